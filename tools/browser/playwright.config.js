import { execSync } from "node:child_process";

import { defineConfig } from "@playwright/test";

// The browsers inherit this. Playwright's own option would keep a test from changing the zone as it goes.
process.env.TZ = "UTC";

const installed = (program) => execSync(`command -v ${program} || true`, { encoding: "utf8" }).trim() || program;

export const chromium = {
  permissions: ["clipboard-read", "clipboard-write"],
  launchOptions: {
    executablePath: process.env.CHROMIUM ?? installed("chromium"),
    args: ["--disable-gpu", "--disable-quic"],
  },
};

// This channel drives an unpatched Firefox through WebDriver BiDi.
const firefox = {
  browserName: "firefox",
  channel: "moz-firefox",
  launchOptions: { executablePath: process.env.FIREFOX ?? installed("firefox-esr") },
};

export default defineConfig({
  workers: 1,
  reporter: "list",
  // The first request under a rule may have to build its index, on a machine that is busy with other work.
  expect: { timeout: 30_000 },
  timeout: 120_000,
  projects: [
    { name: "chromium", use: chromium },
    { name: "firefox", use: firefox, grep: /@firefox/ },
  ],
});
