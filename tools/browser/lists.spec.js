// The page on a user's own words.

import { expect } from "@playwright/test";

import { test } from "./fixtures.js";
import {
  button,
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

const LISTS = {
  "six letters": "better batter patter potter",
  Hindi: "कमल कमर अमर असर",
  Hebrew: "ילד ילק חלק חלב",
};

for (const [name, words] of Object.entries(LISTS)) {
  test(`Ladder and Golf deal from a list of ${name}`, async ({ page, withWords }) => {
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

test("nothing is shown that belongs to English", async ({ page, withWords }) => {
  await open(page, `${await withWords("gato pato pata rata")}#golf`);
  await button(page, "Hint").click();
  await expect(page.locator(".clue")).toHaveText(/^Try /);
  await expect(page.getByRole("link")).toHaveText(["Ladder", "Golf", "Solver", "Notices"]);
  await expect(page.getByText("SCOWL")).toBeHidden();
  await button(page, "Settings").click();
  await expect(page.getByRole("combobox")).toHaveCount(1);
  await expect(page.getByRole("checkbox", { name: "Easy words" })).toBeHidden();
  await button(page, "Close").click();
  await tab(page, "Solver").click();
  await expect(textbox(page, "From")).toHaveJSProperty("placeholder", "");
  await expect(page.getByRole("combobox")).toHaveAccessibleName("Rungs between the ends");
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

test("a user's English list has Clues", async ({ page, withWords }) => {
  await open(page, await withWords("cold cord card ward warm word worm"));
  await tab(page, "Clues").click();
  await expect(page.locator(".clued .clue").first()).toHaveText(/\w+ \w+/);
});

test("Next puzzle passes over those that were played, and Another last word says when there is none", async ({
  page,
  withWords,
}) => {
  await open(page, `${await withWords("gato pato pata rata")}#ladder`);
  for (let round = 0; round < 2; round++) {
    await giveUp(page);
    await button(page, "Next puzzle").click();
    await expect(textbox(page, "Rung 2")).toBeVisible();
  }
  await page.goto(page.url().replace(/#.*/, "#ladder?top=gato&bottom=pata&rungs=3&another=true"));
  await button(page, "Another last word").click();
  await expect(status(page)).toContainText("no other puzzle of this size");
});

test("a letter of several characters has one tile and one key", async ({ page, withWords }) => {
  await page.addInitScript(() => localStorage.setItem("changeling.keyboard", "true"));
  await open(page, `${await withWords("llan tan tad", ["--language", "cy"])}#golf?from=tad&to=llan`);
  await play(page, "tan");
  await page.keyboard.type("llan");
  await expect(page.locator(".entry .tile")).toHaveText(["LL", "A", "N"]);
  await page.keyboard.press("Escape");
  for (const key of ["LL", "A", "N", "Enter"]) await button(page, key).click();
  await expect(result(page)).toContainText("Par!");
});

test("no two Greek keys look alike, and Tamil letters stay inside their tiles", async ({ page, withWords }) => {
  await page.addInitScript(() => localStorage.setItem("changeling.keyboard", "true"));
  await open(page, await withWords("σώμα κώμα κόμα κόμη νόμος", ["--language", "el"]));
  const faces = await page.locator("#keyboard button").allTextContents();
  expect(faces.filter((face) => /[Σσς]/.test(face)).sort()).toEqual(["Σ", "ς"]);

  await open(page, `${await withWords("கௌரி கோரி கோழி")}#ladder?top=கௌரி&bottom=கோழி&rungs=3`);
  const spilt = await page.locator("#stage .tile:not(:empty)").evaluateAll(
    (tiles) =>
      tiles.filter((tile) => {
        const text = document.createRange();
        text.selectNodeContents(tile);
        return text.getBoundingClientRect().width > tile.clientWidth;
      }).length,
  );
  expect(spilt).toBe(0);
});
