import { execSync } from "node:child_process";

import { defineConfig } from "@playwright/test";

// The browsers inherit this. Playwright's own option would keep a test from changing the zone as it goes.
process.env.TZ = "UTC";

const executablePath = process.env.CHROMIUM ?? execSync("command -v chromium", { encoding: "utf8" }).trim();

export default defineConfig({
  testMatch: "*.spec.js",
  workers: 2,
  reporter: "list",
  // The first request under a rule may have to build its index, on a machine that is busy with other work.
  expect: { timeout: 30_000 },
  timeout: 120_000,
  use: {
    // A click waits until its target has stopped moving.
    reducedMotion: "reduce",
    permissions: ["clipboard-read", "clipboard-write"],
    launchOptions: { executablePath, args: ["--disable-gpu", "--disable-quic"] },
  },
});
