// The solver says only what is so, and gives a next step with each "no".

import { expect } from "@playwright/test";

import { test } from "./fixtures.js";
import { button, enter, textbox } from "./player.js";

const status = (page) => page.locator("#solver-status");
const result = (page) => page.locator("#solver-result");
const best = (page) => page.getByRole("list", { name: "The best ladder" });

test("it shows the best ladder, the count and the picture, and Back goes to the question before", async ({ page }) => {
  await page.goto("#solver");
  await textbox(page, "From").fill("lead");
  await enter(page, "To", "gold");
  await expect(status(page)).toContainText("3 steps");
  await expect(result(page)).toContainText("It is the only one of that length");
  await expect(result(page).locator("svg")).toContainText("goad");
  await enter(page, "To", "tail");
  await expect(best(page)).toContainText("tail");
  await page.goBack();
  await expect(best(page)).toContainText("gold");
});

test("a failed count is told as a failure, and a new question clears the old answer", async ({ page, faults }) => {
  faults.fail("count");
  await page.goto("#solver?from=cat&to=dog");
  await expect(result(page)).toContainText("not counted: the game got no answer");
  faults.clear();
  await button(page, "Try again").click();
  await expect(result(page)).toContainText(/There are \d+ ladders/);

  const release = faults.hold("solve");
  await enter(page, "To", "pig");
  await expect(status(page)).toContainText("Solving…");
  await expect(result(page)).toBeEmpty();
  await enter(page, "To", "cow");
  await expect(best(page)).toContainText("cow");
  release();
  await expect(result(page).locator("svg")).toContainText("cow");
  await expect(best(page)).not.toContainText("pig");
});

test("words to avoid are used, or named", async ({ page }) => {
  await page.goto("#solver?from=lead&to=gold");
  for (const comma of ["，", "،"]) {
    await enter(page, "Words to avoid", `cat${comma}goad`);
    await expect(status(page)).toContainText("4 steps");
  }
  await enter(page, "Words to avoid", "cat, laod");
  await expect(result(page)).toContainText('"laod" is not in the word list');
  await button(page, "load").click();
  await expect(textbox(page, "Words to avoid")).toHaveValue("cat, load");
  await expect(status(page)).toContainText("4 steps");
});

test("a suggestion mends the misspelt end", async ({ page }) => {
  await page.goto("#solver?from=cold&to=Wrm");
  await button(page, "warm").click();
  await expect(best(page)).toContainText("warm");
  await expect(textbox(page, "From")).toHaveValue("cold");
});

test("rare words are marked, and the everyday ladder is on offer", async ({ page }) => {
  await page.goto("#solver?from=four&to=five&vocabulary=all");
  await expect(best(page).getByText("rare").first()).toBeVisible();
  await page.getByRole("button", { name: "In everyday words" }).click();
  await expect(page.getByRole("button", { name: "With rare words: 5 steps" })).toBeVisible();
  await expect(best(page)).not.toContainText("rare");
});

test("each no has a next step that works, and names no flag", async ({ page }) => {
  test.slow();
  const steps = {
    "from=earth&to=ocean": "Use the rule",
    "from=lead&to=silver": "Use the rule that adds",
    "from=stone&to=money&vocabulary=basic": "Allow",
  };
  for (const [question, step] of Object.entries(steps)) {
    await page.goto(`#solver?${question}`);
    await expect(status(page)).toHaveClass(/wrong/);
    await expect(page.locator("#solver")).not.toContainText("--");
    await page.getByRole("button", { name: step }).click();
    await expect(best(page)).toBeVisible();
  }
});
