// Nothing that was played is lost, except by the player's clear choice.

import { expect } from "@playwright/test";

import { test } from "./fixtures.js";
import {
  CAT_DOG,
  COLD_WARM,
  button,
  confirm,
  dealNew,
  enter,
  expectStatistics,
  giveUp,
  link,
  open,
  play,
  result,
  rungs,
  settled,
  solveGolf,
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

test("a friend's link in a second tab leaves the first game alone", async ({ page, context }) => {
  await open(page, COLD_WARM);
  await play(page, "cord");
  const second = await context.newPage();
  await open(second, "#ladder?top=lead&bottom=gold&rungs=4");
  await play(second, "load");
  await page.reload();
  await expect(textbox(page, "Rung 2")).toHaveValue("cord");
});

test("a slow hint in an older tab counts once, and cannot overwrite a result", async ({ page, context, faults }) => {
  await open(page, CAT_DOG);
  const release = faults.hold("golf");
  await button(page, "Hint").click();
  const second = await context.newPage();
  await open(second, CAT_DOG);
  await play(second, "cot dot dog");
  release();
  await expect(result(page)).toContainText("par (3 strokes, par 3)");
  await second.reload();
  await expect(result(second).locator(".summary")).toHaveText(/par 3\), 1 hint$/);
});

test("two tabs on one puzzle show each other's moves", async ({ page, context }) => {
  await open(page, COLD_WARM);
  const second = await context.newPage();
  await open(second, COLD_WARM);
  await play(second, "cord");
  await expect(textbox(page, "Rung 2")).toHaveValue("cord");
});

test("a finished daily stays finished, however many rounds follow", async ({ page }) => {
  test.slow();
  await open(page, "#golf");
  await solveGolf(page);
  for (let round = 0; round < 21; round++) {
    await dealNew(page);
    await button(page, "Hint").click();
    await expect(page.locator(".scorecard")).toContainText("Hints1");
  }
  await button(page, "Today").click();
  await expect(result(page)).toContainText("Par");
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

test("a move that is under way is saved after the player has left", async ({ page, faults }) => {
  await open(page, COLD_WARM);
  const release = faults.hold("board");
  await enter(page, "Rung 2", "cord");
  await tab(page, "Golf").click();
  await expect(textbox(page, "Stroke 1")).toBeVisible();
  await tab(page, "Ladder").click();
  await expect(rungs(page).nth(1).locator(".changed")).toHaveText("R");
  release();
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

test("any puzzle can be started again, and its first result stands", async ({ page }) => {
  await open(page, CAT_DOG);
  await play(page, "cot");
  await button(page, "Start again").click();
  await confirm(page, "Start again");
  await expect(textbox(page, "Stroke 1")).toBeVisible();
  await giveUp(page);
  await page.reload();
  await button(page, "Play again").click();
  await confirm(page, "Start again");
  await solveGolf(page);
  await button(page, "Statistics").click();
  await expect(page.getByRole("region", { name: "Golf statistics" })).toContainText("Played1Solved0");
});

test("a saved game with a word that has left the list is kept until the player starts again", async ({ page }) => {
  await open(page, CAT_DOG);
  await play(page, "cot");
  await page.evaluate(() => {
    for (const [key, value] of Object.entries(localStorage)) localStorage.setItem(key, value.replace('"cot"', '"cxt"'));
  });
  await page.reload();
  await expect(page.locator("#no-puzzle")).toContainText('"cxt" is not in the word list');
  await button(page, "Start again").click();
  await expect(textbox(page, "Stroke 1")).toBeVisible();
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

test("words entered while the engine hangs are kept, shown as pending, and sent after a reload", async ({
  page,
  faults,
}) => {
  await open(page, CAT_DOG);
  faults.hold("golf");
  await page.keyboard.type("cot\ndot\ndog\n");
  await expect(page.locator(".pending .unseen")).toHaveText(["cot", "dot", "dog"]);
  faults.fail("golf");
  await page.reload();
  await expect(page.locator("#no-puzzle")).toContainText("Your 3 moves are saved");
  faults.clear();
  await button(page, "Try again").click();
  await expect(result(page)).toContainText("par (3 strokes, par 3)");
});

test("a word that got no answer does not look played, and is sent again by itself", async ({ page, faults }) => {
  await open(page, COLD_WARM);
  faults.fail("board");
  await page.keyboard.type("cord\ncard\nward\n");
  await expect(status(page)).toContainText("Your 3 moves are saved, and will be sent again");
  await expect(page.locator(".entry.pending")).toHaveCount(3);
  faults.clear();
  await expect(result(page)).toContainText("Solved!");
});

test("hints are remembered after Start again", async ({ page }) => {
  for (const [link, game, words] of [
    [COLD_WARM, "Ladder", "cord card ward"],
    [CAT_DOG, "Golf", "cot dot dog"],
  ]) {
    await page.goto(link);
    await expect(page).toHaveTitle(new RegExp(game));
    await button(page, "Hint").click();
    await button(page, "Start again").click();
    await confirm(page, "Start again");
    await settled(page);
    await play(page, words);
    await expect(result(page)).toContainText(", 1 hint");
  }
  await expectStatistics(page, "Ladder", "No hints01 hint1");
});

test("the first move asks the browser to keep the storage", async ({ page }) => {
  await open(page, COLD_WARM);
  await page.evaluate(() => (navigator.storage.persist = async () => (window.wasAsked = true)));
  await play(page, "cord");
  expect(await page.evaluate(() => window.wasAsked)).toBe(true);
});
