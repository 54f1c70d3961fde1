// Ladder, Clues and Golf: what they deal, what they say, and what keeps a player coming back.

import { expect } from "@playwright/test";

import { test } from "./fixtures.js";
import {
  CAT_DOG,
  COLD_WARM,
  answer,
  button,
  clipboard,
  dealNew,
  denyClipboard,
  enter,
  giveUp,
  link,
  open,
  play,
  result,
  rungs,
  settled,
  solveGolf,
  startNew,
  status,
  tab,
  textbox,
} from "./player.js";

test.describe("on a first visit", () => {
  test.use({ isFirstVisit: true });

  test("the page says how to play, once, and the daily can be won by keyboard alone", async ({ page }) => {
    await page.goto("");
    await expect(page.getByRole("dialog", { name: "How to play" })).toContainText("press Enter");
    await expect(rungs(page).first()).toBeAttached();
    await page.keyboard.press("Escape");
    await expect(textbox(page, "Rung 2")).toBeFocused();
    await play(page, (await answer(page)).slice(0, -1).join(" "));
    await expect(result(page)).toContainText("Streak: 1 day");
    await page.reload();
    await expect(result(page)).toContainText("Solved!");
    await expect(page.getByRole("dialog")).toBeHidden();
  });
});

test("the rungs that two words need agree with the board and its picture", async ({ page }) => {
  const both = "8 rungs in everyday words, and 6 with rare ones";
  await open(page, COLD_WARM);
  await startNew(page, { words: { "First word": "four", "Last word": "five" }, menus: { Rungs: "5" } });
  await expect(page.locator("#new-status")).toContainText("needs at least 6 rungs");
  await button(page, "Use 8 rungs").click();
  await expect(rungs(page)).toHaveCount(8);
  await expect(page.locator(".goal")).toContainText(both);
  await giveUp(page);
  await expect(result(page)).toContainText(both);
  await expect(page.locator(".picture .word.best")).toHaveCount(6);
});

test("a first word gets an end that uses every rung, and then another", async ({ page }) => {
  await open(page, COLD_WARM);
  await startNew(page, { words: { "First word": "Stonne" }, menus: { Rungs: "7" } });
  await button(page, "stone").click();
  await expect(rungs(page)).toHaveCount(7);
  const first = await link(page);
  expect(await answer(page)).toHaveLength(6);
  await page.reload();
  await button(page, "Another last word").click();
  await expect.poll(async () => (await link(page)).bottom).not.toBe(first.bottom);
  expect((await link(page)).top).toBe("stone");
});

test("a shortest round is shared all green", async ({ page }) => {
  await open(page, "#golf?from=bark&to=kilo");
  await play(page, "barn karn kirn kiln kilo");
  await button(page, "Share").click();
  await expect
    .poll(() => clipboard(page))
    .toMatch(/^Changeling Golf · Classic\nbark → kilo (🟩){5} par .*\n.*from=bark&to=kilo$/u);
});

test("Hint gives a clue and then the word, and counts once", async ({ page }) => {
  await open(page, "#golf?from=lead&to=gold");
  await button(page, "Hint").click();
  await expect(page.locator(".clue")).toHaveText(/\w+ \w+/);
  await expect(page.locator(".clue")).not.toContainText("load");
  await expect(status(page)).toContainText("A second Hint gives the word");
  await play(page, "/HINT");
  await expect(page.locator(".clue")).toHaveText("Try load");
  await expect(page.locator(".scorecard")).toContainText("Hints1");
});

test("where the clipboard is denied, the line to share is shown", async ({ page }) => {
  await denyClipboard(page);
  await open(page, CAT_DOG);
  await play(page, "cot dot dog");
  await button(page, "Share").click();
  await expect(textbox(page, "Text to copy")).toHaveValue(/cat → dog/);
  await expect(status(page)).not.toContainText("copied");
});

test("in Clues each rung takes the word of its clue, and a link gives the same clues", async ({ page, browser }) => {
  await open(page, "#clues");
  const friend = await browser.newPage();
  await open(friend, page.url());
  await expect(friend.locator(".clue")).toHaveText(await page.locator(".clue").allTextContents());
  await expect(friend.getByRole("heading", { name: "Daily", includeHidden: true })).toBeAttached();
  await friend.close();

  await page.goto("#clues?top=lead&bottom=gold&rungs=4");
  await expect(rungs(page).first()).toContainText("lead");
  const reasons = { cat: "takes a word of 4 letters", fish: 'not one move from "lead"', lend: "a good move, but not" };
  for (const [word, reason] of Object.entries(reasons)) {
    await enter(page, "Rung 2", word);
    await expect(status(page)).toContainText(reason);
  }
  await textbox(page, "Rung 3").click();
  await button(page, "Hint").click();
  await expect(textbox(page, "Rung 3")).toHaveValue("goad");
  await enter(page, "Rung 2", "load");
  await expect(result(page)).toContainText("🟩🟨 3 steps, 1 hint");
});

test("dailies on their days make a streak, a chart and a dated line to share", async ({ page }) => {
  const statistics = page.getByRole("region", { name: "Golf statistics" });
  for (const day of ["27", "28"]) {
    await page.clock.setFixedTime(`2027-03-${day}T12:00:00Z`);
    await page.goto("#golf");
    await expect(page).toHaveURL(new RegExp(`date=2027-03-${day}`));
    await solveGolf(page);
  }
  await expect(result(page)).toContainText("Streak: 2 days. The next daily puzzle is in 12 h 0 min.");
  await button(page, "Share").click();
  await expect.poll(() => clipboard(page)).toMatch(/^Changeling Golf · Classic · 28 Mar 2027\n/);

  // A day that was missed can be played, but does not restore the streak.
  await page.clock.setFixedTime("2027-03-30T12:00:00Z");
  await button(page, "Past").click();
  await page.getByRole("link", { name: "29 March 2027" }).click();
  await expect(page).toHaveURL(/from=.*date=2027-03-29/);
  await solveGolf(page);
  await button(page, "Statistics").click();
  await expect(statistics).toContainText("Played3Solved3Streak0Best streak2");
  await expect(statistics.getByRole("row", { name: "Par 3" })).toBeVisible();
});

test("the settings choose easy words, a spelling and a theme, and are kept", async ({ page }) => {
  const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor);
  await open(page, "#ladder");
  const light = await background();
  await button(page, "Settings").click();
  await page.getByRole("checkbox", { name: "Easy words" }).check();
  await page.getByRole("combobox", { name: "Spelling" }).selectOption("british");
  await page.getByRole("combobox", { name: "Theme" }).selectOption("dark");
  await button(page, "Close").click();
  await expect(page.getByRole("heading", { name: "Daily" })).toContainText("easy");
  await page.reload();
  await tab(page, "Clues").click();
  await expect.poll(() => link(page)).toMatchObject({ easy: "true", spelling: "british" });
  expect(await background()).not.toBe(light);
});

test("the settings choose the style of clue, which a game keeps once it is begun", async ({ page }) => {
  const choose = async (/** @type {string} */ style) => {
    await button(page, "Settings").click();
    await page.getByRole("combobox", { name: /^Clues/ }).selectOption(style);
    await button(page, "Close").click();
  };
  const clue = page.locator("#clue-1");
  await open(page, "#clues");
  await expect(clue).not.toBeEmpty();
  const [plain, puzzle] = [await clue.innerText(), await link(page)];
  await choose("crossword");
  await expect(clue).not.toHaveText(plain);
  expect(await link(page)).toEqual(puzzle);
  const last = page.locator(".rungs .clue").last();
  const crossword = await last.innerText();
  await button(page, "Hint").click();
  await settled(page);
  await choose("plain");
  await page.reload();
  await expect(last).toHaveText(crossword);
});

test("a first word with no puzzle of a size gets a size that works, and a failed deal changes no setting", async ({
  page,
}) => {
  await open(page, COLD_WARM);
  await button(page, "New").click();
  await textbox(page, "First word").fill("zebra");
  await page.getByRole("checkbox", { name: "Easy words" }).check();
  await button(page, "Start").click();
  await expect(page.locator("#new-status")).toContainText('Everyday words make no puzzle from "zebra"');
  await button(page, "Close").click();

  await startNew(page, { words: { "First word": "apple" }, menus: { Rungs: "5" } });
  await expect(page.getByRole("checkbox", { name: "Easy words" })).not.toBeChecked();
  await page.getByRole("button", { name: /^Use \d+ rungs$/ }).click();
  await expect(rungs(page).first()).toContainText("apple");
});

test("Easy words reach a game's tab that was opened before, and the theme reaches a second window", async ({
  page,
  context,
}) => {
  await open(page, "#golf");
  await tab(page, "Ladder").click();
  const second = await context.newPage();
  await open(second, "#clues");
  await button(page, "Settings").click();
  await page.getByRole("checkbox", { name: "Easy words" }).check();
  await page.getByRole("combobox", { name: "Theme" }).selectOption("dark");
  await button(page, "Close").click();
  await tab(page, "Golf").click();
  await expect(page).toHaveURL(/#golf.*easy=true/);
  await expect(second).toHaveURL(/#clues.*easy=true/);
  await expect(second.locator("html")).toHaveCSS("color-scheme", "dark");
});

test("letters that match the last word are marked", async ({ page }) => {
  await open(page, COLD_WARM);
  await play(page, "cord card");
  await expect(rungs(page).nth(2).locator(".matches")).toHaveText(["A", "R"]);
  await open(page, CAT_DOG);
  await play(page, "cot");
  await expect(rungs(page).nth(1).locator(".matches")).toHaveText(["O"]);
});

test("the calendar names its series and has a key", async ({ page }) => {
  await open(page, "#golf");
  await button(page, "Past").click();
  await expect(page.getByRole("dialog")).toContainText(/Golf · Classic.*June 2026.*MonTue.*solved\s*begun\s*given up/s);
});

test("New keeps the chosen size, and Next puzzle finds an easy one once easy words are on", async ({ page }) => {
  await open(page, COLD_WARM);
  await dealNew(page, { menus: { Letters: "5", Rungs: "12" } });
  await dealNew(page, { words: { "First word": "cat", "Last word": "dog" } });
  await page.reload();
  await button(page, "New").click();
  await expect(page.getByRole("combobox", { name: "Rungs" })).toHaveValue("12");
  await button(page, "Close").click();
  await giveUp(page);
  await button(page, "Settings").click();
  await page.getByRole("checkbox", { name: "Easy words" }).check();
  await button(page, "Close").click();
  await button(page, "Next puzzle").click();
  await expect(page.getByRole("heading", { name: "Free play" })).toContainText("easy");
});

test("a first word that everyday words lead nowhere from gets a last word that works", async ({ page }) => {
  await open(page, COLD_WARM);
  await startNew(page, { words: { "First word": "table" } });
  await expect(page.locator("#new-status")).toContainText('Everyday words make no puzzle from "table"');
  await page.getByRole("button", { name: "End at" }).click();
  await expect(rungs(page).first()).toContainText("table");
});

test("after a game, each word has its clue and a link to a dictionary, and nothing is fetched", async ({ page, baseURL }) => {
  const strays = [];
  page.on("request", (request) => request.url().startsWith(baseURL) || strays.push(request.url()));
  await open(page, CAT_DOG);
  await play(page, "bat bag bog dog");
  await expect(page.locator(".meanings li")).toHaveText(["cat", "bat", "bag", "bog", "dog", "cot", "dot"].map((word) => new RegExp(`^${word} .`)));
  await expect(page.getByRole("link", { name: "bog" })).toHaveAttribute("href", "https://en.wiktionary.org/wiki/bog");
  await expect(page.locator(".picture svg")).toBeVisible();
  expect(strays).toEqual([]);
  expect(await page.locator(".tile, .meanings a, .picture div, #keyboard [lang]").evaluateAll((all) => all.filter(({ translate }) => translate).length)).toBe(0);
});

test("results have their own colours and marks, and the colour-blind setting changes the shared squares", async ({ page }) => {
  const looks = () =>
    page.locator(".square").evaluateAll((squares) => ({
      colours: [...new Set(squares.map((square) => getComputedStyle(square).backgroundColor))],
      marks: new Set(squares.map((square) => getComputedStyle(square, "::after").content)).size,
    }));
  await open(page, CAT_DOG);
  await play(page, "bat cat cot cat cot dot dog");
  const usual = await looks();
  expect([usual.colours.length, usual.marks]).toEqual([3, 3]);
  await page.evaluate(() => document.documentElement.style.setProperty("--accent-light", "#b3261e"));
  expect(await looks()).toEqual(usual);
  await button(page, "Settings").click();
  await page.getByRole("checkbox", { name: "Colour-blind" }).check();
  await button(page, "Close").click();
  expect(new Set([...usual.colours, ...(await looks()).colours]).size).toBe(6);
  await button(page, "Share").click();
  await expect.poll(() => clipboard(page)).toContain("🔶🔶🟦❌🟦🟦🟦");
});
