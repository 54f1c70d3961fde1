// Shuffle, by keyboard, by touch and by dragging.

import { readFile } from "node:fs/promises";

import { expect } from "@playwright/test";

import { test } from "./fixtures.js";
import { button, clipboard, dealNew, enter, link, open, play, result, rungs, settled, status, textbox } from "./player.js";

const lines = async (path) => (await readFile(new URL(`../../data/${path}`, import.meta.url), "utf8")).trim().split("\n");
const DAYS = (await lines("dailies-shuffle.txt")).map((line) => line.split(" "));
const CLUES = new Map((await lines("languages/en/clues.tsv")).map((line) => line.split("\t")));
const SMALL_PHONE = { viewport: { width: 320, height: 568 }, hasTouch: true, isMobile: true };

/** Opens a stored daily on its own day, and gives its ladder. */
async function openDay(page, day = 0) {
  await page.clock.setSystemTime(Date.UTC(2027, 0, 4 + day, 12));
  await page.goto("about:blank");
  await open(page, "#shuffle");
  return DAYS[day];
}

/** The answers of the middle rungs as they stand, going by their clues. */
async function shown(page, ladder) {
  const clues = (await page.locator(".shuffled .clue").allTextContents()).slice(1, -1);
  return clues.map((clue) => ladder.find((word) => clue.startsWith(CLUES.get(word))));
}

/** Puts the middle in an order, with a function that moves a rung up by one place. */
async function sort(page, ladder, moveUp) {
  for (const [place, word] of ladder.slice(1, -1).entries()) {
    for (let now; (now = (await shown(page, ladder)).indexOf(word)) > place; ) await moveUp(now + 2);
  }
}

test("a daily is solved by keyboard alone, and its address gives no word away", async ({ page }) => {
  const ladder = await openDay(page);
  await expect(textbox(page, "Rung 1")).toBeDisabled();
  await play(page, (await shown(page, ladder)).join(" "));
  await expect(status(page)).toContainText("Now put the rungs in order");
  await sort(page, ladder, async (number) => {
    while (!(await textbox(page, `Rung ${number}`).evaluate((input) => input.matches(":focus")))) {
      const label = await page.locator(":focus").getAttribute("aria-label");
      await page.keyboard.press(Number(label.split(" ")[1]) > number ? "ArrowUp" : "ArrowDown");
    }
    await page.keyboard.press("Shift+ArrowUp");
  });
  await expect(textbox(page, "Rung 1")).toBeFocused();
  for (const end of [ladder[0], ladder[6]]) expect(page.url()).not.toContain(end);
  await play(page, `${ladder[6]} ${ladder[0]}`);
  await expect(result(page)).toContainText(/solved in \d:\d\d.*The ends: .*Streak: 1 day/);
  await button(page, "Share").click();
  expect(await clipboard(page)).toMatch(/^Changeling Shuffle · 4 Jan 2027\n🟩🟩🟩🟩🟩🟩🟩 solved in 0:\d\d\nhttp/u);
});

test.describe("on a small phone", () => {
  test.use(SMALL_PHONE);

  test("a daily is solved upside down by touch, with no sideways scrolling", async ({ page }) => {
    const ladder = (await openDay(page, 1)).toReversed();
    const type = async (number, word) => {
      await textbox(page, `Rung ${number}`).tap();
      for (const key of [...word.toUpperCase(), "Enter"]) await page.locator("#keyboard").getByRole("button", { name: key, exact: true }).tap();
      await settled(page);
    };
    await sort(page, ladder, (number) => button(page, `Move rung ${number} up`).tap());
    for (const place of [1, 2, 3, 4, 5]) await type(place + 1, ladder[place]);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(320);
    await type(1, ladder[0]);
    await type(7, ladder[6]);
    await expect(result(page)).toContainText("Solved!");
  });
});

test("a rung is dragged to another place, which a reload keeps", async ({ page }) => {
  const ladder = await openDay(page);
  const [first, ...others] = await shown(page, ladder);
  const grip = (place) => rungs(page).nth(place).locator(".grip");
  await grip(1).dragTo(grip(4));
  const moved = others.toSpliced(3, 0, first);
  expect(await shown(page, ladder)).toEqual(moved);
  await settled(page);
  await page.reload();
  await expect.poll(() => shown(page, ladder)).toEqual(moved);
});

test("words and moves that are made while the engine is slow are all played", async ({ page, faults }) => {
  const ladder = await openDay(page);
  const words = await shown(page, ladder);
  const release = faults.hold("shuffle");
  await enter(page, "Rung 2", "zzzz");
  for (const [place, word] of words.entries()) if (place > 0) await enter(page, `Rung ${place + 2}`, word);
  await sort(page, ladder, (number) => button(page, `Move rung ${number} up`).click());
  release();
  await expect(page.locator(".shuffled .joined")).not.toHaveCount(0);
  await enter(page, `Rung ${ladder.indexOf(words[0]) + 1}`, words[0]);
  await expect(textbox(page, "Rung 1")).toBeEnabled();
});

test("hints give a letter, a word or a place, and are counted", async ({ page }) => {
  const ladder = await openDay(page);
  const [word] = await shown(page, ladder);
  const hint = async (kind) => {
    await button(page, "Hint").click();
    await button(page, kind).click();
    await settled(page);
  };
  await hint("A letter");
  await expect(rungs(page).nth(1)).toContainText(`Starts with ${word[0].toUpperCase()}.`);
  await hint("Its place");
  await expect(rungs(page).filter({ hasText: CLUES.get(word) })).toContainText("In its place.");
  for (let count = 0; count < 5; count++) await hint("The word");
  while (await textbox(page, "Rung 1").isDisabled()) await hint("Its place");
  await play(page, `${ladder[0]} ${ladder[6]}`);
  await expect(result(page)).toContainText(/🟩🟨🟨🟨🟨🟨🟩 solved in .*, \d+ hints/u);
});

test("the time stops while the page is hidden, survives a reload, and can be turned off", async ({ page }) => {
  await page.clock.install();
  const ladder = await openDay(page);
  const hide = (hidden) =>
    page.evaluate((value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }, hidden);
  await page.clock.fastForward("05:00");
  await hide(true);
  await page.clock.fastForward("30:00");
  await hide(false);
  await page.clock.fastForward("02:00");
  await page.reload();
  await expect(textbox(page, "Rung 2")).toBeFocused();
  await play(page, (await shown(page, ladder)).join(" "));
  await sort(page, ladder, (number) => button(page, `Move rung ${number} up`).click());
  await enter(page, "Rung 1", ladder[0]);
  await enter(page, "Rung 7", ladder[6]);
  await expect(result(page)).toContainText(/solved in 7:\d\d/);
  await button(page, "Statistics").click();
  await expect(page.getByRole("dialog")).toContainText(/Best time7:\d\dMedian time7:\d\d/);
  await page.keyboard.press("Escape");
  await button(page, "Settings").click();
  await page.getByLabel("Show times in Shuffle").uncheck();
  await page.reload();
  await expect(result(page)).toContainText("🟩 solved");
  await expect(result(page)).not.toContainText("solved in");
});

test("a link opens the same puzzle, unless it is cut short", async ({ page, context }) => {
  await openDay(page);
  await dealNew(page, { menus: { Rungs: "8" } });
  await expect(rungs(page)).toHaveCount(8);
  const [other, { code }] = [await context.newPage(), await link(page)];
  await open(other, `#shuffle?code=${code}`);
  expect(await rungs(other).allTextContents()).toEqual(await rungs(page).allTextContents());
  await other.goto(`#shuffle?code=${code.slice(0, -8)}`);
  await expect(other.locator("#no-puzzle")).toContainText("cut short");
});
