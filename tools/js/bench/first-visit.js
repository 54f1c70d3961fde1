// A first visit to a static site over a slow link: the time and the bytes until a typed word has had its answer.
//
// usage: npm run bench:site -- [FOLDER...] [--visits N] [--megabits N] [--round-trip MS] [--files]
//
// Each FOLDER is a site of release 2.0 or later, and they take turns. The default is this build's, with built-in
// English. --files lists what the last visit downloaded. It uses the Playwright of tools/browser, after `npm ci` there.

import { rm } from "node:fs/promises";
import { loadavg } from "node:os";
import { parseArgs } from "node:util";

import { chromium } from "../../browser/node_modules/@playwright/test/index.mjs";
import config from "../../browser/playwright.config.js";
import { writeSite } from "../site/write.js";
import { scratch } from "../tests/host.js";
import { slowHost } from "./link.js";

const { values, positionals } = parseArgs({
  options: {
    visits: { type: "string", default: "5" },
    // The defaults are those of Lighthouse's slow 4G.
    megabits: { type: "string", default: "1.6" },
    "round-trip": { type: "string", default: "150" },
    files: { type: "boolean" },
  },
  allowPositionals: true,
});

/**
 * Runs in the page, so that the delays of driving the browser do not count. As soon as there is a puzzle, it closes
 * the help and enters a word that is not listed, which only the engine can know.
 */
function playOneWord() {
  const now = () => performance.timeOrigin + performance.now();
  const until = (test) =>
    new Promise((resolve) => {
      const observer = new MutationObserver(() => test() && (observer.disconnect(), resolve(now())));
      observer.observe(document, { childList: true, subtree: true, characterData: true });
    });
  async function play() {
    const puzzle = await until(() => document.querySelector("#stage .rungs input"));
    await new Promise((resume) => setTimeout(resume));
    document.querySelector("dialog[open]")?.close();
    const link = new URLSearchParams(location.hash.split("?")[1]);
    const [first, input] = [link.get("top") ?? link.get("from"), document.querySelector("#stage .rungs input")];
    const word = first[0].repeat(first.length);
    const answered = until(() => document.getElementById("game-status").textContent.toLowerCase().includes(`${word}" is not`));
    input.focus();
    document.execCommand("insertText", false, word);
    input.dispatchEvent(new KeyboardEvent("keydown", { key: "Enter", bubbles: true, cancelable: true }));
    return { start: performance.timeOrigin, puzzle, answer: await answered };
  }
  const offline = new Promise((resolve) => navigator.serviceWorker.addEventListener("controllerchange", () => resolve(now())));
  globalThis.visit = play().then(async (times) => ({ ...times, offline: await offline }));
}

async function visit(browser, folder) {
  const host = await slowHost(folder, { megabits: Number(values.megabits), roundTripMs: Number(values["round-trip"]) });
  const page = await browser.newPage();
  await page.addInitScript(playOneWord);
  await page.goto(host.url, { waitUntil: "commit" });
  const { start, puzzle, answer, offline } = await page.evaluate("visit");
  await page.close();
  host.stop();
  const kilobytes = (chunks) => chunks.reduce((sum, { bytes }) => sum + bytes, 0) / 1000;
  const figures = {
    "puzzle, ms": puzzle - start,
    "answer, ms": answer - start,
    "KB by then": kilobytes(host.sent.filter(({ time }) => time <= answer)),
    "offline, ms": offline - start,
    "KB in all": kilobytes(host.sent),
  };
  const files = {};
  for (const { name, bytes, time } of host.sent.filter(({ time }) => time <= answer)) {
    files[name] ??= { bytes: 0, "from, ms": Math.round(time - start) };
    Object.assign(files[name], { bytes: files[name].bytes + bytes, "to, ms": Math.round(time - start) });
  }
  return { figures, files };
}

function medians(visits) {
  const median = (name) => visits.map(({ figures }) => figures[name]).sort((a, b) => a - b)[visits.length >> 1];
  return Object.fromEntries(Object.keys(visits[0].figures).map((name) => [name, Math.round(median(name))]));
}

const folders = positionals.length > 0 ? positionals : [await scratch()];
if (positionals.length === 0) await writeSite(folders[0]);
const browser = await chromium.launch(config.use?.launchOptions);
const visits = folders.map(() => []);
for (let round = 0; round < Number(values.visits); round++) {
  for (const [place, folder] of folders.entries()) visits[place].push(await visit(browser, folder));
}
if (values.files) for (const ofFolder of visits) console.table(ofFolder.at(-1).files);
console.table(Object.fromEntries(folders.map((folder, place) => [folder, medians(visits[place])])));
console.log(`Medians of ${values.visits} visits in Chromium ${browser.version()}, with a load average of ${loadavg()[0]}`);
await browser.close();
if (positionals.length === 0) await rm(folders[0], { recursive: true });
