// What a player does and sees.

import { expect } from "@playwright/test";

export const COLD_WARM = "#ladder?top=cold&bottom=warm&rungs=5";
export const CAT_DOG = "#golf?mode=classic&from=cat&to=dog";
export const PHONE = { viewport: { width: 360, height: 660 }, hasTouch: true, isMobile: true };

export const status = (page) => page.locator("#game-status");
export const textbox = (page, name) => page.getByRole("textbox", { name, exact: true });
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const tab = (page, name) => page.getByRole("navigation", { name: "Games" }).getByRole("link", { name });
export const rungs = (page) => page.getByRole("list", { name: "The ladder", exact: true }).getByRole("listitem");
export const result = (page) => page.locator(".result");

/** Opens a link, and waits for its puzzle or its result. */
export async function open(page, link) {
  await page.goto(link);
  await expect(page.locator("#stage .rungs, .result")).toBeVisible();
}

export async function enter(page, label, word) {
  await textbox(page, label).fill(word);
  await textbox(page, label).press("Enter");
}

/** Types words into the selected rung, and waits for the engine's answer to each. */
export async function play(page, words) {
  for (const word of words.split(" ")) {
    await page.keyboard.type(`${word}\n`);
    await settled(page);
  }
}

export async function settled(page) {
  await page.waitForFunction(() => !document.querySelector(".busy, .pending"), null, { polling: 10 });
}

/** The page gives the focus back on the dialog's `close` event, which comes some time after the click. */
export async function confirm(page, action) {
  const dialog = page.getByRole("alertdialog");
  const closing = await dialog.evaluateHandle((element) => ({
    done: new Promise((resolve) => element.addEventListener("close", () => resolve(), { once: true })),
  }));
  await dialog.getByRole("button", { name: action }).click();
  await closing.evaluate(({ done }) => done);
}

export async function giveUp(page) {
  await button(page, "Give up").click();
  await confirm(page, "Give up");
  await expect(result(page)).toContainText("You gave up");
}

/** Fills the dialog for a new puzzle, and presses Start. */
export async function startNew(page, { words = {}, menus = {} } = {}) {
  await button(page, "New").click();
  for (const [label, word] of Object.entries(words)) await textbox(page, label).fill(word);
  for (const [name, value] of Object.entries(menus)) await page.getByRole("combobox", { name }).selectOption(value);
  await button(page, "Start").click();
}

/** Starts a new puzzle, and waits until it is on the screen. */
export async function dealNew(page, choices) {
  await startNew(page, choices);
  await expect(page.getByRole("dialog")).toBeHidden();
}

/** The parameters in the address bar. */
export async function link(page) {
  return Object.fromEntries(new URLSearchParams((await page.evaluate(() => location.hash)).split("?")[1]));
}

/** The words after the first of a best ladder for the puzzle on the screen. */
export async function answer(page) {
  const { top, bottom, from = top, to = bottom } = await link(page);
  const reply = await page.evaluate(async (body) => {
    const { send } = await import("./transport.js");
    return send("solve", body, new AbortController().signal);
  }, JSON.stringify({ from, to }));
  return JSON.parse(reply)
    .ladder.slice(1)
    .map(({ word }) => word);
}

export async function solveGolf(page) {
  await page.getByRole("textbox", { name: "Stroke" }).focus();
  await play(page, (await answer(page)).join(" "));
  await expect(result(page)).toContainText("Par");
}

/** The figures of a game in the dialog of statistics, as one text. */
export async function expectStatistics(page, game, figures) {
  await button(page, "Statistics").click();
  await expect(page.getByRole("region", { name: `${game} statistics` })).toContainText(figures);
  await button(page, "Close").click();
}

/** Opens the page anew at a time, as a player does from a bookmark, and waits for the daily of a date. */
export async function visitGolf(page, time, date) {
  await page.clock.setFixedTime(time);
  await page.goto("about:blank");
  await open(page, "#golf");
  expect((await link(page)).date).toBe(date);
}

export function clipboard(page) {
  return page.evaluate(() => navigator.clipboard.readText());
}

export function denyClipboard(page) {
  return page.addInitScript(() => {
    navigator.clipboard.writeText = () => Promise.reject(new DOMException("denied", "NotAllowedError"));
  });
}
