// What only the static site does. The page's own tests run against it too, as the project "static".

import { spawnSync } from "node:child_process";
import { readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { gzipSync } from "node:zlib";

import { expect, test as base } from "../../browser/fixtures.js";
import { COLD_WARM, expectStatistics, link, open, play, result, rungs, solveGolf, status } from "../../browser/player.js";
import { Index } from "../lib/index.js";
import { CLUE_FILES, LONG_WORDS } from "../site/browser/download.js";
import { SUB_PATH, host, scratch, start } from "./host.js";

const CLI = fileURLToPath(new URL("../site/cli.js", import.meta.url));
const MOST_GZIPPED_BYTES = 1_500_000;
const MOST_FIRST_BYTES = 800_000;

const test = base.extend({
  baseURL: "about:blank",
  // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  folder: async ({}, use) => {
    const folder = await scratch();
    await use(folder);
    await rm(folder, { recursive: true });
  },
  // eslint-disable-next-line no-empty-pattern
  hosted: async ({}, use) => {
    const site = await start(undefined, [], SUB_PATH, 10);
    await use(site);
    await site.stop();
  },
});

const changelingSite = (...flags) => spawnSync(process.execPath, [CLI, ...flags], { encoding: "utf8" });
const keptOffline = (page) => page.waitForFunction(() => navigator.serviceWorker.controller?.state === "activated");

async function filesOf(folder) {
  const entries = await readdir(folder, { recursive: true, withFileTypes: true });
  return entries.filter((entry) => entry.isFile()).map((entry) => join(entry.parentPath, entry.name));
}

async function indexFile(folder, words) {
  const file = join(folder, "mine.idx");
  await (await Index.build(words.split(" "))).save(file);
  return file;
}

test("under a sub-path it plays, and asks for nothing outside it", async ({ page, context, hosted }) => {
  const strays = [];
  context.on(
    "response",
    (response) => (response.ok() && response.url().startsWith(hosted.url)) || strays.push(response.url()),
  );
  await open(page, hosted.url + COLD_WARM);
  await play(page, "cord card ward");
  await expect(result(page)).toBeVisible();
  await keptOffline(page);
  expect(strays).toEqual([]);
});

test("a first visit takes at most 800 KB, gzipped, before a word gets its answer", async ({ page, hosted }) => {
  hosted.withhold([...CLUE_FILES, LONG_WORDS]);
  await open(page, hosted.url);
  const word = "q".repeat((await link(page)).top.length);
  await play(page, word);
  await expect(status(page)).toContainText(`"${word}" is not`);
  const files = hosted.sent.map((file) => join(hosted.folder, file));
  let bytes = 0;
  for (const file of files) bytes += gzipSync(await readFile(file)).length;
  console.log(`a first visit is ${bytes} bytes, gzipped, in ${files.length} files`);
  expect(bytes).toBeLessThanOrEqual(MOST_FIRST_BYTES);
});

test("a move that needs a later file waits for it, and holds up no other game", async ({ page, hosted }) => {
  const release = hosted.withhold([...CLUE_FILES, LONG_WORDS]);
  await open(page, `${hosted.url}#golf?mode=classic&from=stone&to=money`);
  await page.keyboard.type("stonx\n");
  await expect(status(page)).toContainText("Waiting");
  await open(page, hosted.url + COLD_WARM);
  await play(page, "cord card");
  // The result has the clue of each word.
  await page.keyboard.type("ward\n");
  await expect(status(page)).toContainText("Waiting");
  release();
  await expect(page.locator(".meanings .with-clue")).toHaveCount(5);
  await page.goBack();
  await expect(status(page)).toContainText('"stonx" is not');
});

test("after one visit it works with no host", async ({ page, context, hosted }) => {
  await open(page, hosted.url);
  await keptOffline(page);
  await page.close();
  hosted.goOffline();

  const later = await context.newPage();
  await (await context.newCDPSession(later)).send("Network.clearBrowserCache");
  await open(later, `${hosted.url}index.html?from=home#golf?mode=classic&from=lead&to=gold`);
  await play(later, "load goad gold");
  await expect(result(later)).toContainText("Par");
  await later.goto(`${hosted.url}notices.txt`);
  await expect(later.locator("body")).toContainText("J Ross Beresford");
});

test("it installs on a host with no folder index or one that redirects, and with line ends that Git has changed", async ({
  context,
  folder,
}) => {
  const site = join(folder, "site");
  await writeFile(join(folder, "icon.svg"), '<svg xmlns="http://www.w3.org/2000/svg">\r\n</svg>\r\n');
  await writeFile(join(folder, "site.json"), '{"icon": "icon.svg"}');
  expect(changelingSite(site, "--site", join(folder, "site.json")).status).toBe(0);
  for (const [index, lineEnd] of [["none", "\r\n"], ["redirect", "\n"]]) {
    for (const file of ["icon.svg", "main.js", "english-short.txt", "language-clues.txt"].map((name) => join(site, name))) {
      await writeFile(file, (await readFile(file, "utf8")).replace(/\r?\n/g, lineEnd));
    }
    const [page, { url, stop }] = [await context.newPage(), await host(site, "/", 10, index)];
    await open(page, `${url}index.html`);
    await keptOffline(page);
    stop();
    await page.goto("about:blank");
    await open(page, url + COLD_WARM);
    await play(page, "cord card ward");
    await expect(result(page)).toContainText("Solved!");
  }
});

test("a first visit during an upload starts by itself once the upload has ended", async ({ page, hosted }) => {
  const file = join(hosted.folder, "main.js");
  const whole = await readFile(file);
  await writeFile(file, "// The script of an earlier release, which the browser will keep for ten minutes.");
  await page.goto(hosted.url + COLD_WARM);
  await page.evaluate(async () => {
    const { installing } = await navigator.serviceWorker.register("service-worker.js");
    if (installing) await new Promise((resolve) => installing.addEventListener("statechange", resolve));
  });
  await writeFile(file, whole);
  await expect(rungs(page)).toHaveCount(5);
});

test("it installs a new release, here one with the user's words, and drops the old", async ({
  page,
  hosted,
  folder,
}) => {
  await open(page, hosted.url + COLD_WARM);
  await keptOffline(page);
  const caches = () => page.evaluate(() => self.caches.keys());
  const [old] = await caches();

  const file = await indexFile(folder, "кот кит кип тип");
  expect(changelingSite(hosted.folder, "--index", file).status).toBe(0);
  await page.reload();
  await page.waitForEvent("load");
  await open(page, `${hosted.url}#golf?mode=classic&from=кот&to=тип`);
  await play(page, "кит кип тип");
  await expect(result(page)).toContainText("Par");
  expect(await caches()).toEqual([expect.not.stringContaining(old)]);
});

/** Resolves to the state that a new service worker reaches: "installed", or "redundant" if it failed. */
function lookForRelease(page) {
  return page.evaluate(async () => {
    const { installing } = await (await navigator.serviceWorker.ready).update();
    await new Promise((resolve) => installing.addEventListener("statechange", resolve));
    return installing.state;
  });
}

test("a release with a missing, old or short file is not installed", async ({ page, hosted, folder }) => {
  await open(page, hosted.url + COLD_WARM);
  await keptOffline(page);
  const read = (name) => readFile(join(hosted.folder, name));
  const [oldWords, oldPage] = [await read("words.js"), await read("index.html")];
  changelingSite(hosted.folder, "--index", await indexFile(folder, "cat cot"));
  const shortIndex = (await read("words.idx")).subarray(0, 100);
  const faults = [
    ["words.idx", null],
    ["words.idx", shortIndex],
    ["words.js", oldWords],
    ["index.html", oldPage],
  ];
  for (const [name, content] of faults) {
    const [file, whole] = [join(hosted.folder, name), await read(name)];
    await (content ? writeFile(file, content) : rm(file));
    expect(await lookForRelease(page), name).toBe("redundant");
    await writeFile(file, whole);
  }
  await expect(rungs(page)).toHaveCount(5);
  expect(await page.evaluate(() => self.caches.keys())).toHaveLength(1);
});

test("an update that failed is tried again, and an edited index keeps the games", async ({ page, hosted, folder }) => {
  const words = "gato pato pata rata rama cama";
  changelingSite(hosted.folder, "--index", await indexFile(folder, words));
  await page.clock.install();
  await open(page, `${hosted.url}#golf`);
  await solveGolf(page);
  await keptOffline(page);

  const file = join(hosted.folder, "words.idx");
  const oldIndex = await readFile(file);
  changelingSite(hosted.folder, "--index", await indexFile(folder, `${words} casa`));
  const newIndex = await readFile(file);
  await writeFile(file, oldIndex);
  await page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    document.dispatchEvent(new Event("visibilitychange"));
    await new Promise((resolve) => registration.addEventListener("updatefound", resolve));
    await new Promise((resolve) => registration.installing.addEventListener("statechange", resolve));
  });
  await writeFile(file, newIndex);
  await Promise.all([page.waitForEvent("load"), page.clock.fastForward("02:00")]);
  await expect(result(page)).toContainText("Streak: 1 day");
  await open(page, `${hosted.url}#golf?from=rama&to=casa`);
  await expectStatistics(page, "Golf", "Played1Solved1Streak1");
});

test("a word list that is mostly English gets English clues", async ({ page, hosted, folder }) => {
  const list = join(folder, "words.txt");
  await writeFile(list, (await Index.english()).words().filter((word) => word.length === 4).join("\n"));
  expect(changelingSite(hosted.folder, "--index", list).status).toBe(0);
  await open(page, `${hosted.url}#clues?top=cold&bottom=warm`);
  await expect(page.locator("#tabs [aria-current]")).toHaveText("Clues");
  await expect(rungs(page)).toHaveCount(5);
});

test("a Spanish list gets Spanish clues and their credit, and no other language", async ({ page, hosted, folder }) => {
  const list = join(folder, "words.txt");
  const graded = await readFile(new URL("../../../data/languages/es/words.tsv", import.meta.url), "utf8");
  await writeFile(list, graded.replace(/\t.*/g, ""));
  expect(changelingSite(hosted.folder, "--index", list).status).toBe(0);
  await open(page, `${hosted.url}#clues`);
  await expect(page.locator("#tabs [aria-current]")).toHaveText("Pistas");
  await expect(page.locator("footer")).toContainText("modelo de IA", { useInnerText: true });

  const contents = await Promise.all((await filesOf(hosted.folder)).map((file) => readFile(file)));
  for (const language of ["de", "en", "es", "fr", "pt"]) {
    const clues = await readFile(new URL(`../../../data/languages/${language}/clues.tsv`, import.meta.url));
    expect(contents.some((content) => content.includes(clues.subarray(0, 200))), language).toBe(language === "es");
  }
});

test("a site of one's own plays its schedule, and an edit keeps the game in progress", async ({ page, hosted, folder }) => {
  const write = (name, text) => writeFile(join(folder, name), text);
  const publish = async (name, row) => {
    await write("site.json", JSON.stringify({ id: "mia", name, language: "es", accent: "#b3261e", puzzles: "days.csv" }));
    await write("days.csv", `from,to,date,ladder,clue1,clue2,clue3\n,,2026-06-15,${row}\n`);
    const flags = ["--index", join(folder, "words.txt"), "--site", join(folder, "site.json")];
    expect(changelingSite(hosted.folder, ...flags)).toMatchObject({ status: 0 });
  };
  await write("words.txt", "gato\npato\npata\nrata\nrama\ncama\n");
  await publish("La <Escalera>", "gato pato pata rata rama,Dice cua,Pie de mesa,Roedor");
  await open(page, hosted.url);
  await expect(page).toHaveTitle("Pistas · La <Escalera>");
  await expect(page.locator("#help .primary")).toHaveCSS("background-color", "rgb(179, 38, 30)");
  await play(page, "pato");
  await keptOffline(page);

  await publish("Peldaños", "pato pata rata rama cama,Pie,Roedor,Brazo de árbol");
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(page.locator("h1")).toHaveText("Peldaños");
  await expect(page.locator("#stage")).toContainText("Pie de mesa");
  await play(page, "pata rata");
  await expect(result(page)).toBeVisible();
});

test("edits by hand reach returning players after --rehash", async ({ page, hosted }) => {
  await open(page, hosted.url + COLD_WARM);
  await keptOffline(page);
  await writeFile(join(hosted.folder, "style.css"), "h1 { color: rgb(1, 2, 3) }", { flag: "a" });
  expect(changelingSite(hosted.folder, "--rehash").status).toBe(0);
  await page.evaluate(() => document.dispatchEvent(new Event("visibilitychange")));
  await expect(page.locator("h1")).toHaveCSS("color", "rgb(1, 2, 3)");
});

test("the browser would install it", async ({ playwright, launchOptions, hosted, folder }) => {
  // Chromium installs nothing from a private window, which is what a test usually has.
  const context = await playwright.chromium.launchPersistentContext(folder, launchOptions);
  const page = await context.newPage();
  await page.goto(hosted.url);
  await keptOffline(page);
  const session = await context.newCDPSession(page);
  const { errors, manifest } = await session.send("Page.getAppManifest");
  const { installabilityErrors } = await session.send("Page.getInstallabilityErrors");
  await context.close();
  expect([errors, installabilityErrors, manifest.startUrl]).toEqual([[], [], hosted.url]);
});

test("all of it fits in 1.5 MB, gzipped", async ({ hosted }) => {
  let bytes = 0;
  for (const file of await filesOf(hosted.folder)) bytes += gzipSync(await readFile(file)).length;
  console.log(`the site is ${bytes} bytes, gzipped`);
  expect(bytes).toBeLessThanOrEqual(MOST_GZIPPED_BYTES);
});

test("bad arguments are named, and nothing is written", async ({ folder }) => {
  const [site, file] = [join(folder, "site"), join(folder, "site.json")];
  await writeFile(file, '{"clues": "none.tsv"}');
  const cases = [
    [[], "name one folder"],
    [[site, "--rehash"], "has no site"],
    [[site, "--colour"], "--colour"],
    [[site, "--index", "none.idx"], "none.idx: cannot be read"],
    [[site, "--site", file], "site.json: none.tsv: cannot be read"],
  ];
  for (const [flags, message] of cases) {
    expect(changelingSite(...flags)).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
  }
  expect(await readdir(folder)).toEqual(["site.json"]);
});

test("an embedded puzzle does not install the site", async ({ page, hosted }) => {
  await page.addInitScript(() => (navigator.serviceWorker.register = () => new Promise(() => (window.installs = true))));
  for (const [query, installs] of [["", true], ["?embed=1", undefined]]) {
    await open(page, hosted.url + query + COLD_WARM);
    await page.evaluate(() => import("./transport.js").then(({ downloads }) => downloads));
    expect(await page.evaluate(() => window.installs)).toBe(installs);
  }
});
