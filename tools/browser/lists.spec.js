// The page on a user's own words.

import { expect } from "@playwright/test";

import { test } from "./fixtures.js";
import { button, giveUp, link, open, play, result, rungs, solveGolf, tab, textbox } from "./player.js";

const LISTS = {
  "three letters": "cat cot dot dog",
  "six letters": "better batter patter potter",
  Chinese: "中国 中文 英文 英语",
  Hindi: "कमल कमर अमर असर",
  Hebrew: "ילד ילק חלק חלב",
};

for (const [name, words] of Object.entries(LISTS)) {
  test(`both games deal from a list of ${name}`, async ({ page, withWords }) => {
    await open(page, await withWords(words));
    expect(words.split(" ")).toContain((await link(page)).top);
    await button(page, "New").click();
    await expect(page.getByRole("combobox", { name: "Letters" }).getByRole("option")).toHaveCount(1);
    await expect(page.getByRole("combobox", { name: "Rungs" }).getByRole("option")).toHaveText(["Any", "3", "4"]);
    await button(page, "Start").click();
    await giveUp(page);
    await tab(page, "Golf").click();
    await expect(textbox(page, "Stroke 1")).toBeVisible();
    await solveGolf(page);
  });
}

test("nothing is on show that belongs to English", async ({ page, withWords }) => {
  await open(page, `${await withWords("pain bain bail rail")}#golf`);
  await button(page, "Hint").click();
  await expect(page.locator(".clue")).toHaveText(/^Try /);
  await expect(page.getByRole("link")).toHaveText(["Ladder", "Golf", "Solver"]);
  await expect(page.getByText("SCOWL")).toBeHidden();
  await button(page, "Settings").click();
  await expect(page.getByRole("combobox")).toHaveCount(1);
  await expect(page.getByRole("checkbox", { name: "Easy words" })).toBeHidden();
  await button(page, "Close").click();
  await tab(page, "Solver").click();
  await expect(textbox(page, "From")).not.toHaveAttribute("placeholder");
  await expect(page.getByRole("combobox")).toHaveCount(0);
});

test("a list that does not link up is told so", async ({ page, withWords }) => {
  await page.goto(await withWords("cat emu yak"));
  for (const game of ["Golf", "Ladder"]) {
    await tab(page, game).click();
    await expect(page.locator("#no-puzzle")).toContainText("do not link up");
    await expect(button(page, "New")).toBeHidden();
  }
});

test("the solver offers another word where no rule can help", async ({ page, withWords }) => {
  await page.goto(`${await withWords("cat cot dot dog dig pin pun")}#solver?from=cat&to=pin`);
  await button(page, "Go to dig: 4 steps").click();
  await expect(page.getByRole("list", { name: "The best ladder" })).toContainText("dig");
});

test("right-to-left words run right to left, even before a letter is typed", async ({ page, withWords }) => {
  await open(page, `${await withWords(LISTS.Hebrew)}#ladder?top=ילד&bottom=חלב&rungs=4`);
  for (const rung of [0, 1]) {
    const tiles = rungs(page).nth(rung).locator(".tile");
    expect((await tiles.first().boundingBox()).x).toBeGreaterThan((await tiles.last().boundingBox()).x);
  }
  await play(page, "ילק חלק");
  await expect(result(page)).toContainText("Solved!");
});

test("capitals follow the list's language, as they are typed and once they are played", async ({ page, withWords }) => {
  await open(page, `${await withWords("kır kir bir biz", ["--language", "tr"])}#golf?from=kır&to=biz`);
  await expect(rungs(page).first().locator(".tile")).toHaveText(["K", "I", "R"]);
  await page.keyboard.type("kir");
  await expect(rungs(page).nth(1).locator(".tile")).toHaveText(["K", "İ", "R"]);
  await page.keyboard.press("Enter");
  await expect(rungs(page).nth(1).locator(".changed")).toHaveText("İ");
});
