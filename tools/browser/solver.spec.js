// The solver says only what is so, and gives a next step with each "no".

import { expect } from "@playwright/test";

import { test } from "./fixtures.js";
import { button, enter, tab, textbox } from "./player.js";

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

test("a suggestion corrects the misspelt end, and keeps the focus in the solver", async ({ page }) => {
  await page.goto("#solver?from=cold&to=Wrm");
  await button(page, "warm").press("Enter");
  await expect(best(page)).toContainText("warm");
  await expect(status(page)).toBeFocused();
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
    "from=lead&to=silver": "Use the rule where a move adds",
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

test("a suggestion goes to the field that was misspelt, where both ends look alike", async ({ page }) => {
  await page.goto("#solver?from=cold&to=cöld");
  await button(page, "cold").click();
  await expect(textbox(page, "To")).toHaveValue("cold");
});

test("a no says what left the words out", async ({ page }) => {
  await page.goto("#solver?from=stone&to=money&vocabulary=basic");
  await expect(status(page)).toContainText("left out by the choice of words");
});

test("the picture is drawn again when the phone is turned", async ({ page }) => {
  const words = page.locator("#solver-result svg .word");
  await page.setViewportSize({ width: 390, height: 844 });
  await page.goto("#solver?from=cat&to=dog&rungs=_,_,_,_");
  await expect(words.first()).toBeVisible();
  const upright = await words.count();
  await page.setViewportSize({ width: 844, height: 390 });
  await expect.poll(() => words.count()).toBeGreaterThan(upright);
});

test("the tiles are typed as a board is, and the address reopens them", async ({ page }) => {
  const rows = page.locator(".patterns .tiles");
  await page.goto("#solver?from=cold&to=warm");
  await page.getByLabel("Rungs between the ends").selectOption("3");
  await textbox(page, "Rung 1").click();
  await page.keyboard.type("CORx");
  await page.keyboard.press("Backspace");
  await page.keyboard.type("dW R\n\n");
  await expect(button(page, "Solve")).toBeFocused();
  await expect(page).not.toHaveURL(/rungs/);
  await page.keyboard.press("Enter");
  await expect(best(page)).toContainText(/cold.*cord.*word.*wa?o?r[dm].*warm/s);
  await expect(page).toHaveURL(/rungs=CORd%2CW_R_%2C_$/);
  await page.reload();
  await expect(rows).toHaveText(["CORD", "WR", ""]);

  const { x, y } = await rows.nth(1).locator(".tile").nth(1).boundingBox();
  await page.mouse.click(x + 10, y + 10);
  await page.keyboard.type("ar");
  await expect(rows.nth(1)).toHaveText("WAR");

  await page.goto("#solver?from=cold&to=warm&rungs=_,cadr,_");
  await button(page, "card").click();
  await expect(rows.nth(1)).toHaveText("CARD");
});

test("a known rung that cannot be right is named, with the changes that give a ladder", async ({ page }) => {
  await page.goto("#solver?from=cold&to=warm&rungs=bold,_,_");
  await expect(status(page)).toContainText('Rung 1 cannot be right: no ladder of this length has "bold" there');
  await expect(result(page).getByRole("button")).toHaveText([/^Clear rung 1/, /^Use 4 rungs/, /^Clear the rungs/]);
  await page.getByRole("button", { name: "Use 4 rungs" }).click();
  await expect(best(page)).toContainText("bold");
});

test("the answer comes one rung at a time, in view, with no picture to spoil it", async ({ page }) => {
  const shown = best(page).locator(".unseen:not(:empty)");
  await page.setViewportSize({ width: 390, height: 400 });
  await page.goto("#solver?from=stone&to=money&stepwise=true");
  await button(page, "Show the next rung").dblclick();
  await expect(shown).toHaveCount(3);
  await expect(best(page).getByRole("listitem").nth(1)).toBeInViewport();
  await button(page, "Show rung 3").click();
  await page.reload();
  await expect(shown).toHaveCount(4);
  await expect(result(page).locator("svg")).toHaveCount(0);
  await button(page, "Show all").click();
  await expect(result(page).locator("svg")).toContainText("money");
});

test("a stuck player gives rungs in no order and no ends, and sees one rung at a time, the ends last", async ({ page }) => {
  const shown = best(page).locator(".unseen:not(:empty)");
  await page.setViewportSize({ width: 320, height: 640 });
  await page.goto("#solver");
  await expect(page.getByLabel("Rungs in any order")).toBeHidden();
  await page.getByLabel("Rungs between the ends").selectOption("3");
  await expect(textbox(page, "From")).toHaveAttribute("placeholder", "Any word");
  await textbox(page, "Rung 1").click();
  await page.keyboard.type("ward\ncord\nca d");
  await page.getByLabel("Rungs in any order").check();
  await page.getByLabel("One rung at a time").check();
  await button(page, "Solve").click();
  await expect(result(page)).toContainText("Its ends are a related pair");
  await expect(result(page)).toContainText(/\d ladders fit/);
  await expect(shown).toHaveCount(0);
  for (let rung = 0; rung < 3; rung++) await button(page, "Show the next rung").press("Enter");
  await expect(shown).toHaveText(["cord", "card", "ward"]);
  await button(page, "Show the last word").click();
  await page.reload();
  await expect(shown).toHaveText(["cord", "card", "ward", "warm"]);
  await expect(textbox(page, "From")).toHaveValue("");
  await expect(page.getByLabel("Rungs in any order")).toBeChecked();
  await button(page, "Show the first word").click();
  await expect(result(page).locator("svg")).toContainText("cold");
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
});

test("with no end to give their length, the rungs take longer words", async ({ page }) => {
  await page.goto("#solver");
  await page.getByLabel("Rungs between the ends").selectOption("2");
  await textbox(page, "Rung 1").click();
  await page.keyboard.type("stone\nshone\n\n");
  await expect(best(page)).toContainText(/stone.*shone/s);
  await enter(page, "To", "ph???");
  await expect(best(page)).toContainText("phone");
});

test("rungs that fit in no order, or only in another, have a next step that works", async ({ page }) => {
  await page.goto("#solver?from=cold&to=warm&rungs=ward,cord,_");
  await page.getByRole("button", { name: "Let the rungs come in any order" }).click();
  await expect(best(page)).toContainText(/cord.*ward/s);

  await page.goto("#solver?from=_&to=_&rungs=ward,fish,cord&any-order=true");
  await expect(status(page)).toContainText("No ladder has these rungs, in any order");
  await page.getByRole("button", { name: "Clear rung 2" }).click();
  await expect(best(page)).toContainText(/cold.*warm/s);

  await page.getByLabel("Rungs between the ends").selectOption("9");
  await button(page, "Solve").click();
  await expect(status(page)).toContainText("At most 8 rungs can come in any order");
});

test("a form that was not sent outlasts a reload and a visit to another tab", async ({ page }) => {
  await page.goto("#solver?from=lead&to=gold");
  await textbox(page, "To").fill("tail");
  await page.getByLabel("Rungs between the ends").selectOption("3");
  await textbox(page, "Rung 2").fill("te");
  await page.reload();
  await expect(textbox(page, "To")).toHaveValue("tail");
  await tab(page, "Golf").click();
  await tab(page, "Solver").click();
  await expect(textbox(page, "Rung 2")).toHaveValue("te");
  await expect(result(page)).toBeEmpty();
});
