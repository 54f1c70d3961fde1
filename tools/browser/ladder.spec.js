import { expect } from "@playwright/test";

import { bestLadder, enter, link, test } from "./fixtures.js";

const status = (page) => page.locator("#board-status");

async function startWith(page, rungs, top, bottom = "") {
  await page.goto("/#ladder?top=ape&bottom=man&rungs=6");
  await expect(page.locator("#board-goal")).toContainText("ape");
  await page.getByLabel("Rungs").selectOption(rungs);
  await expect(page.locator("#board > li")).toHaveCount(Number(rungs));
  await page.locator("#ladder").getByText("Use your own words").click();
  await page.getByLabel("Bottom word").fill(bottom);
  await enter(page, "Top word", top);
}

test("a new puzzle can be won with the keyboard alone", async ({ page }) => {
  await page.goto("/");
  await expect(page.getByLabel("Rung 2")).toBeFocused();
  const first = page.url();
  await page.getByRole("button", { name: "New puzzle" }).click();
  await expect(page).not.toHaveURL(first);
  const ladder = await bestLadder(page, link(page).top, link(page).bottom);
  expect(ladder).toHaveLength(5);
  for (const [place, word] of ladder.slice(1, -1).entries()) {
    await expect(page.getByLabel(`Rung ${place + 2}`)).toBeFocused();
    await page.keyboard.type(`${word}\n`);
  }
  await expect(status(page)).toHaveText("Solved in 4 steps.");
  await expect(page.locator("#board-ending svg")).toContainText(ladder[2]);
});

test("a top word gets an end that uses every rung, and Enter gives another", async ({ page }) => {
  await startWith(page, "7", "Stone");
  await expect(page).toHaveURL(/top=stone/);
  const first = link(page).bottom;
  expect(await bestLadder(page, "stone", first, { vocabulary: "all" })).toHaveLength(7);
  await page.keyboard.press("Enter");
  await expect.poll(() => link(page).bottom).not.toBe(first);
});

test("two typed ends shrink the ladder, or say what it needs", async ({ page }) => {
  await startWith(page, "8", "lead", "gold");
  await expect(page.locator("#board > li")).toHaveCount(4);
  await page.getByLabel("Top word").fill("stone");
  await enter(page, "Bottom word", "money");
  await expect(status(page)).toContainText("needs 10 rungs");
});

test("words go in from either end, are refused with a reason, and can change", async ({ page }) => {
  await page.goto("/#ladder?top=cold&bottom=warm&rungs=5");
  await expect(page.getByLabel("Rung 2")).toBeVisible();
  await expect(page.getByLabel("Rung 3")).toHaveCount(0);
  await enter(page, "Rung 2", "<b>x");
  await expect(status(page)).toContainText('"<b>x" is not in the word list');
  await enter(page, "Rung 2", "word");
  await expect(status(page)).toContainText("not one move");
  await enter(page, "Rung 4", "ward");
  await expect(page.getByLabel("Rung 3")).toBeFocused();
  await enter(page, "Rung 2", "bold");
  await expect(page.locator("#board > li").nth(1).locator(".changed")).toHaveText("b");
  await page.reload();
  await expect(page.getByLabel("Rung 2")).toHaveValue("bold");
  await enter(page, "Rung 2", "cord");
  await page.getByRole("button", { name: "List neighbours of cord" }).click();
  await page.getByRole("button", { name: "card", exact: true }).click();
  await expect(status(page)).toHaveText("Solved in 4 steps.");
});

test("there is a hint and a solution", async ({ page }) => {
  await page.goto("/#ladder?top=cold&bottom=warm&rungs=5");
  await expect(page.getByLabel("Rung 2")).toBeVisible();
  await page.getByRole("button", { name: "Hint" }).click();
  await expect(page.getByLabel("Rung 2")).toHaveValue("cord");
  await page.getByRole("button", { name: "Show solution" }).click();
  await expect(status(page)).toContainText("A solution: cold, cord,");
});

test("a size with no fair puzzle is played with everyday words, and fits a phone", async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto("/");
  await expect(page.getByLabel("Rung 2")).toBeVisible();
  await page.getByRole("combobox", { name: "Letters" }).selectOption("3");
  await expect(page.locator("#board > li").first().locator(".tile")).toHaveCount(3);
  await page.getByLabel("Rungs").selectOption("12");
  await expect(page.locator("#board-goal")).toContainText("everyday words only");
  await page.getByRole("combobox", { name: "Letters" }).selectOption("5");
  await expect(page.locator("#board > li").first().locator(".tile")).toHaveCount(5);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(320);
});
