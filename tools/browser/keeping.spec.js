// Nothing that was played is lost, except by the player's clear choice.

import { readFile } from "node:fs/promises";

import { expect } from "@playwright/test";

import { test } from "./fixtures.js";
import {
  CAT_DOG,
  COLD_WARM,
  button,
  clipboard,
  confirm,
  dealNew,
  giveUp,
  link,
  open,
  play,
  result,
  rungs,
  status,
  tab,
  textbox,
} from "./player.js";

test("Back leads to the puzzle before, with its words", async ({ page }) => {
  await open(page, COLD_WARM);
  await play(page, "cord card");
  await dealNew(page);
  await page.goBack();
  await expect(textbox(page, "Rung 3")).toHaveValue("card");

  await open(page, CAT_DOG);
  await play(page, "cot");
  await page.getByRole("link", { name: "Double" }).click();
  await expect(page.locator(".goal")).toContainText("in words of 5 letters");
  await page.goBack();
  await expect(rungs(page).nth(1)).toContainText("cot");
});

test("a reload while a request fails keeps the address and the game", async ({ page, faults }) => {
  await open(page, COLD_WARM);
  await play(page, "cord");
  faults.fail("board");
  await page.reload();
  await expect(page.locator("#no-puzzle")).toContainText("no answer");
  faults.clear();
  await button(page, "Try again").click();
  await expect(textbox(page, "Rung 2")).toHaveValue("cord");
});

test("a hint at a dead end asks before it takes a word back", async ({ page }) => {
  await open(page, COLD_WARM);
  await play(page, "bold");
  await button(page, "Hint").click();
  await expect(status(page)).toContainText('With "bold", this ladder cannot be finished');
  await expect(textbox(page, "Rung 2")).toHaveValue("bold");
  await button(page, "Take it back").click();
  await expect(textbox(page, "Rung 2")).toHaveAccessibleDescription(/\w+/);
  await button(page, "Hint").click();
  await expect(textbox(page, "Rung 2")).toHaveValue("cord");
});

test("the address is always a link to what is on the screen", async ({ page }) => {
  await page.goto("#solver?from=lead&to=gold");
  await expect(page.locator("#solver-status")).toContainText("3 steps");
  await tab(page, "Golf").click();
  await tab(page, "Solver").click();
  await expect.poll(() => link(page)).toMatchObject({ from: "lead", to: "gold" });

  await open(page, COLD_WARM);
  await play(page, "cord");
  await page.goto("#ladder?top=cold&bottom=warm&rungs=7");
  await expect(rungs(page)).toHaveCount(7);
  await expect(page.locator(".goal")).toContainText("It needs only 5 rungs");
  await button(page, "Past").click();
  await page.getByRole("link", { name: "cold to warm" }).click();
  await expect(textbox(page, "Rung 2")).toHaveValue("cord");
});

test("without storage the games go on, and say that they are not kept", async ({ page }) => {
  await open(page, COLD_WARM);
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("full", "QuotaExceededError");
    };
  });
  await play(page, "cord");
  await expect(page.getByText("not storing your games")).toBeVisible();
  await dealNew(page);
  await page.goBack();
  await expect(textbox(page, "Rung 2")).toHaveValue("cord");
});

test("a second tab shows the latest ending", async ({ page, context, faults }) => {
  await open(page, CAT_DOG);
  await giveUp(page);
  const second = await context.newPage();
  await open(second, CAT_DOG);
  await button(page, "Play again").click();
  await confirm(page, "Start again");
  await expect(textbox(page, "Stroke 1")).toBeFocused();
  faults.delay("golf", 200);
  await play(page, "cot dot dog");
  await expect(result(second)).toContainText("Par!");
});

test("the first move asks the browser to keep the storage", async ({ page }) => {
  await open(page, COLD_WARM);
  await page.evaluate(() => (navigator.storage.persist = async () => (window.wasAsked = true)));
  await play(page, "cord");
  expect(await page.evaluate(() => window.wasAsked)).toBe(true);
});

test("a saved game that the engine will not open is kept until the player starts again", async ({ page }) => {
  await open(page, CAT_DOG);
  await play(page, "cot");
  await page.evaluate(() => {
    for (const [key, value] of Object.entries(localStorage)) localStorage.setItem(key, value.replace('"cot"', '"c0t"'));
  });
  await page.reload();
  await expect(page.locator("#no-puzzle")).toContainText('"c0t" is not in the word list');
  await button(page, "Start again").click();
  await expect(textbox(page, "Stroke 1")).toBeVisible();
});

test("an import that replaces the daily on the screen changes the address and the shared link", async ({ page }) => {
  const importText = (text) =>
    page.locator("#import-file").setInputFiles({ name: "games.json", mimeType: "application/json", buffer: Buffer.from(text) });
  const sample = await readFile(new URL("../../tests/saved-games/export-2.0.json", import.meta.url), "utf8");
  await open(page, "#golf?date=2026-06-14");
  await giveUp(page);
  await button(page, "Statistics").click();
  await importText(sample.replace("gold", "g0ld"));
  await expect(page.locator("#backup-status")).toContainText("it is damaged, so nothing was changed");
  await importText(sample.replace("2026-06-15", "2026-06-14"));
  await expect(page.locator("#backup-status")).toHaveText("2 games were added or updated.");
  const [download] = await Promise.all([page.waitForEvent("download"), button(page, "Export").click()]);
  expect(JSON.parse(await readFile(await download.path(), "utf8")).games).toHaveLength(3);
  await button(page, "Close").click();
  await button(page, "Share").click();
  await expect.poll(() => clipboard(page)).toMatch(/golf → cart .*\n.*from=golf&to=cart&date=2026-06-14$/);
});
