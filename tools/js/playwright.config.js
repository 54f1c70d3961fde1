// Run by the Playwright of tools/browser, since two copies of it cannot meet in one process.

import shared from "../browser/playwright.config.js";
import { start } from "./tests/host.js";

export default {
  ...shared,
  projects: [
    { name: "package", testDir: "tests", testMatch: "*.spec.js" },
    // The page's own tests. They put their own code in place of transport.js, which a service worker would hide.
    { name: "static", testDir: "../browser", use: { site: { start }, serviceWorkers: "block" } },
  ],
};
