import { execSync } from "node:child_process";

import { defineConfig } from "@playwright/test";

const executablePath = process.env.CHROMIUM ?? execSync("command -v chromium", { encoding: "utf8" }).trim();

export default defineConfig({
  workers: 1,
  reporter: "list",
  use: {
    permissions: ["clipboard-read", "clipboard-write"],
    launchOptions: { executablePath, args: ["--disable-gpu", "--disable-quic"] },
  },
});
