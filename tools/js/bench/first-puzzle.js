// The time from opening the static site, on loopback and with nothing cached, to its first puzzle.
//
// usage: npm run bench:site     after `npm ci` in tools/browser, whose Playwright it uses

import { chromium } from "../../browser/node_modules/@playwright/test/index.mjs";
import config from "../../browser/playwright.config.js";
import { start } from "../tests/host.js";

const VISITS = 9;

/** Runs in the page. A timer there leaves out the delays of driving the browser. */
function timeFirstPuzzle() {
  const shown = new Promise((resolve) => {
    const watch = () => document.querySelector("#stage .rungs") && resolve(performance.now());
    new MutationObserver(watch).observe(document, { childList: true, subtree: true });
  });
  Object.assign(globalThis, { shown });
}

const site = await start();
const browser = await chromium.launch(config.use?.launchOptions);
const times = [];
for (let visit = 0; visit < VISITS; visit++) {
  const page = await browser.newPage();
  await page.addInitScript(timeFirstPuzzle);
  await page.goto(site.url);
  times.push(Math.round(await page.evaluate("shown")));
  await page.close();
}
times.sort((a, b) => a - b);
console.log(`${times[VISITS >> 1]} ms is the median of ${times.join(", ")}, in Chromium ${browser.version()}`);
await browser.close();
await site.stop();
