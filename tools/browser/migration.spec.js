// What earlier releases saved opens whole, and games move between browsers as a file.
//
// The samples in tests/saved-games were captured from each release, and must not be edited. They hold:
// - page-1.0: Golf's dailies of 13 and 14 June 2026 solved, a round given up, and a round and a board begun with a hint;
// - page-1.1: Golf's dailies of 11 to 13 June (UTC), each solved at 08:00 in Sydney, and four other games;
// - page-1.1-own-words: Golf's daily of 15 June, on OWN_WORDS;
// - page-2.0 and export-2.0: Golf's daily of 15 June solved, and a board with a pending move.

import { readFile } from "node:fs/promises";

import { expect } from "@playwright/test";

import { test } from "./fixtures.js";
import {
  CAT_DOG,
  COLD_WARM,
  button,
  expectStatistics,
  giveUp,
  open,
  play,
  result,
  rungs,
  solveGolf,
  textbox,
  visitGolf,
} from "./player.js";

const OWN_WORDS = "gato pato pata rata rama cama";

const sample = (name) => readFile(new URL(`../../tests/saved-games/${name}.json`, import.meta.url), "utf8");
const storage = (page) => page.evaluate(() => Object.entries(localStorage).sort());

async function restore(page, name) {
  await page.addInitScript(
    (entries) => {
      if (!location.host || localStorage.getItem("restored")) return;
      for (const [key, value] of Object.entries({ ...entries, restored: "true" })) localStorage.setItem(key, value);
    },
    JSON.parse(await sample(name)),
  );
}

async function importText(page, text) {
  await page
    .locator("#import-file")
    .setInputFiles({ name: "games.json", mimeType: "application/json", buffer: Buffer.from(text) });
  return page.locator("#backup-status");
}

async function exportText(page) {
  await button(page, "Statistics").click();
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export").click()]);
  return readFile(await download.path(), "utf8");
}

test("the games of release 1.0 open, with their hints, results and streak", async ({ page }) => {
  await restore(page, "page-1.0");
  await open(page, COLD_WARM);
  await expect(textbox(page, "Rung 2")).toHaveValue("cord");
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
  await play(page, "card ward");
  await expect(result(page)).toContainText("4 steps, 1 hint");
  await page.goto(CAT_DOG);
  await expect(rungs(page).nth(1)).toContainText("cot");
  await expect(page.locator(".scorecard")).toContainText("Strokes1Hints1");
  await page.reload();
  await expectStatistics(page, "Golf", "Played3Solved2Streak2");
});

test.describe("in Sydney", () => {
  test.use({ timezoneId: "Australia/Sydney" });

  test("the games of release 1.1 open, and its streak in UTC goes on in the player's own days", async ({ page }) => {
    await restore(page, "page-1.1");
    await visitGolf(page, "2026-06-15T08:00+10:00", "2026-06-15");
    await expectStatistics(page, "Golf", "Played4Solved3Streak3Best streak3");
    await expectStatistics(page, "Ladder", "Played1Solved1Streak0Best streak0No hints01 hint1");
    await solveGolf(page);
    await page.reload();
    await expect(result(page)).toContainText("Streak: 4 days");

    // The day keeps the puzzle that was played on it, whatever today's calendar has.
    const saved = Object.values(JSON.parse(await sample("page-1.1"))).map((text) => JSON.parse(text));
    const { from, to } = saved.find(({ puzzle }) => puzzle?.date === "2026-06-12").puzzle;
    await button(page, "Past").click();
    await page.getByRole("link", { name: "12 June 2026, solved" }).click();
    await expect(result(page)).toContainText(`${from} → ${to}`);
    await page.goto("#clues?date=2026-06-13");
    await expect(textbox(page, "Rung 2")).toHaveValue(/\w+/);
    await page.goto(COLD_WARM);
    await expect(textbox(page, "Rung 2")).toHaveValue("cord");
  });
});

test("the games of release 1.1 follow a user's list, even one that was edited, and no other", async ({
  page,
  withWords,
}) => {
  await restore(page, "page-1.1-own-words");
  for (const [words, figures] of [
    [OWN_WORDS, "Played1Solved1Streak1"],
    [`${OWN_WORDS} casa`, "Played1Solved1Streak1"],
    ["mesa misa risa rosa cosa coma cima", "Played0"],
  ]) {
    await open(page, await withWords(words));
    await expectStatistics(page, "Golf", figures);
  }
});

test("the storage and the exported file of release 2.0 open", async ({ page }) => {
  await restore(page, "page-2.0");
  await open(page, COLD_WARM);
  await expect(rungs(page).nth(2).locator(".changed")).toHaveText("A");
  await expectStatistics(page, "Golf", "Played1Solved1Streak1");
  await page.evaluate(() => localStorage.clear());
  await button(page, "Statistics").click();
  await expect(await importText(page, await sample("export-2.0"))).toHaveText("2 games were added or updated.");
});

test("an export merges into another browser's games, and takes no result away", async ({ page }) => {
  await visitGolf(page, "2027-03-28T12:00Z", "2027-03-28");
  await solveGolf(page);
  await page.goto(CAT_DOG);
  await expect(textbox(page, "Stroke 1")).toBeFocused();
  await play(page, "bat");
  const exported = await exportText(page);

  await page.evaluate(() => localStorage.clear());
  await visitGolf(page, "2027-03-29T12:00Z", "2027-03-29");
  await solveGolf(page);
  await page.goto(CAT_DOG);
  await giveUp(page);
  await button(page, "Statistics").click();
  await expect(await importText(page, exported)).toHaveText("1 game was added or updated.");
  await expect(page.getByRole("region", { name: "Golf statistics" })).toContainText("Played3Solved2Streak2");
  await expect(await importText(page, exported)).toContainText("has all the games of that file already");
});

test("a bad file is refused whole", async ({ page }) => {
  await open(page, CAT_DOG);
  await giveUp(page);
  const text = await sample("export-2.0");
  const good = JSON.parse(text);
  const changed = (fields) => JSON.stringify({ ...good, ...fields });
  const before = await storage(page);
  await button(page, "Statistics").click();
  for (const [file, reason] of [
    [text.slice(0, -20), "it is damaged"],
    [changed({ version: 2 }), "a later version"],
    ["null", "it is damaged"],
    [changed({ list: { ...good.list, english: false } }), "another word list"],
    [changed({ games: [good.games[0], { ...good.games[1], touched: 1e300 }] }), "it is damaged"],
  ]) {
    await expect(await importText(page, file)).toContainText(reason);
  }
  expect(await storage(page)).toEqual(before);
});
