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
  giveUp,
  link,
  open,
  play,
  result,
  rungs,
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

test("a slow hint in an older tab cannot overwrite a result", async ({ page, context, faults }) => {
  await open(page, CAT_DOG);
  const release = faults.hold("golf");
  await button(page, "Hint").click();
  const second = await context.newPage();
  await open(second, CAT_DOG);
  await play(second, "cot dot dog");
  release();
  await expect(result(page)).toContainText("par (3 strokes, par 3)");
  await second.reload();
  await expect(result(second).locator(".summary")).toHaveText(/par 3\)$/);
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
  await expect(textbox(page, "Rung 2")).toHaveValue("");
  release();
  await expect(textbox(page, "Rung 2")).toHaveValue("cord");
});

test("yesterday's tab tells of today's puzzle, and Golf opens that", async ({ page }) => {
  await page.clock.setFixedTime("2027-03-28T23:30:00Z");
  await open(page, "#golf");
  await button(page, "Hint").click();
  await expect(page.locator(".scorecard")).toContainText("Hints1");
  await page.clock.setFixedTime("2027-03-29T08:00:00Z");
  await page.reload();
  await expect(page.getByText("This is the puzzle of 28 March 2027")).toBeVisible();
  await tab(page, "Solver").click();
  await tab(page, "Golf").click();
  await expect(page.getByRole("heading", { name: "Daily, 29 Mar" })).toBeVisible();
  await button(page, "Past").click();
  await page.getByRole("link", { name: "28 March 2027, begun" }).click();
  await expect(page.locator(".scorecard")).toContainText("Hints1");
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

test("the address is always a link to what is on show", async ({ page }) => {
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

test("the saved games and links of release 1.0 open", async ({ page }) => {
  await page.addInitScript(() => {
    const board = { rungs: ["cold", "bold", "card", "ward", "warm"], everyday: false };
    localStorage.setItem("changeling.ladder", JSON.stringify({ board, hints: 0, revealed: false }));
    const round = { mode: "classic", from: "cat", to: "dog", history: ["bat", "/undo", "cot"] };
    localStorage.setItem("changeling.golf", JSON.stringify([round]));
  });
  await open(page, "");
  await expect(textbox(page, "Rung 3")).toHaveValue("card");
  await expect(status(page)).toContainText('"bold" and "card" do not join yet');
  await page.goto(`${CAT_DOG}&date=2026-11-30`);
  await expect(rungs(page).nth(1)).toContainText("cot");
  await expect(page.getByRole("heading", { name: "Free play" })).toBeVisible();
});
