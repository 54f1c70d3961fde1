// Typing, and the buttons around it.

import { expect } from "@playwright/test";

import { test } from "./fixtures.js";
import {
  CAT_DOG,
  COLD_WARM,
  button,
  confirm,
  enter,
  open,
  play,
  result,
  rungs,
  settled,
  status,
  tab,
  textbox,
} from "./player.js";

test("a typed word outlasts a click elsewhere, and a whole one is played", async ({ page }) => {
  await open(page, COLD_WARM);
  await page.keyboard.type("co");
  await page.locator(".goal").click();
  await page.keyboard.type("rd");
  await page.locator(".goal").click();
  await expect(rungs(page).nth(1).locator(".changed")).toHaveText("R");

  await open(page, CAT_DOG);
  await textbox(page, "Stroke 1").fill("cot");
  await page.locator(".goal").click();
  await button(page, "Play this word").click();
  await expect(textbox(page, "Stroke 2")).toHaveValue("");
});

test("a refused word is replaced by typing, and corrected by Backspace", async ({ page }) => {
  for (const [link, label] of [
    ["#ladder?top=stone&bottom=shore&rungs=4", "Rung 2"],
    ["#golf?from=stone&to=shore", "Stroke 1"],
  ]) {
    await page.goto(link);
    await enter(page, label, "stonx");
    await expect(status(page)).toContainText('"stonx" is not in the word list');
    await textbox(page, label).click();
    await page.keyboard.type("storx");
    await expect(textbox(page, label)).toHaveValue("storx");
    await page.keyboard.press("Enter");
    await expect(status(page)).toContainText('"storx" is not in the word list');
    await page.keyboard.press("Backspace");
    await page.keyboard.type("e");
    await expect(textbox(page, label)).toHaveValue("store");
  }
});

test("what a player types stays text", async ({ page }) => {
  await open(page, COLD_WARM);
  await play(page, "<b>x");
  await expect(status(page)).toContainText('"<b>x" is not in the word list');
});

test("a refused word, or half of one, does not hide the word that was played", async ({ page }) => {
  await open(page, COLD_WARM);
  await play(page, "cord");
  await enter(page, "Rung 2", "cxrd");
  await expect(status(page)).toContainText('"cxrd" is not in the word list');
  await expect(textbox(page, "Rung 2")).toHaveValue("cord");
  await textbox(page, "Rung 2").pressSequentially("bo");
  await textbox(page, "Rung 4").click();
  await expect(textbox(page, "Rung 2")).toHaveValue("cord");
});

test("a hung request ends, is sent again, and holds up nothing else", async ({ page, faults }) => {
  await page.clock.install();
  await open(page, CAT_DOG);
  faults.hold("golf");
  await enter(page, "Stroke 1", "cot");
  await expect(status(page)).toHaveClass(/busy/);
  await page.clock.fastForward(21_000);
  await expect(textbox(page, "Stroke 2")).toBeVisible();
  faults.hold("golf");
  await button(page, "Hint").click();
  await tab(page, "Ladder").click();
  await expect(textbox(page, "Rung 2")).toBeVisible();
});

test("a double click on Hint shows the clue, and not the word", async ({ page }) => {
  await open(page, "#golf?from=lead&to=gold");
  await button(page, "Hint").dblclick({ delay: 100 });
  await settled(page);
  await expect(page.locator(".clue")).toHaveText(/\w+ \w+ \w+/);
});

test("/giveup asks first, and typing goes on after a click on Cancel", async ({ page }) => {
  await open(page, CAT_DOG);
  await page.keyboard.type("/giveup\n");
  await confirm(page, "Cancel");
  await play(page, "cot");
  await button(page, "Start again").click();
  await confirm(page, "Cancel");
  await play(page, "dot");
  await button(page, "Give up").click();
  await page.locator("#confirm-text").click();
  await confirm(page, "Cancel");
  await play(page, "dug");
  await expect(status(page)).toContainText('"dug" is not one move from "dot"');
});

test("Enter during an input method's composition plays nothing", async ({ page, context, withWords }) => {
  await open(page, `${await withWords("中国 中文 英文 英语")}#golf?from=中国&to=英语`);
  const session = await context.newCDPSession(page);
  await session.send("Input.imeSetComposition", { text: "zhongwen", selectionStart: 8, selectionEnd: 8 });
  await session.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "Enter", windowsVirtualKeyCode: 229 });
  await session.send("Input.insertText", { text: "中文" });
  await expect(textbox(page, "Stroke 1")).toHaveValue("中文");
  await page.keyboard.press("Enter");
  await expect(textbox(page, "Stroke 2")).toHaveValue("");

  await enter(page, "Stroke 2", "美国");
  await expect(status(page)).toContainText("not in the word list");
  await session.send("Input.imeSetComposition", { text: "ying", selectionStart: 4, selectionEnd: 4 });
  await session.send("Input.insertText", { text: "英文" });
  await expect(textbox(page, "Stroke 2")).toHaveValue("英文");
});

test("a second Enter does not skip the win", async ({ page }) => {
  await open(page, COLD_WARM);
  await play(page, "cord card ward");
  await expect(page.getByRole("heading", { name: "Solved!" })).toBeFocused();
  await page.keyboard.press("Enter");
  await settled(page);
  await expect(result(page)).toContainText("cold → warm");
});

test("Give up asks first, and Enter then cancels", async ({ page }) => {
  await open(page, CAT_DOG);
  await button(page, "Give up").click();
  await expect(page.getByRole("alertdialog")).toBeVisible();
  await page.keyboard.press("Enter");
  await play(page, "cot");
  await expect(textbox(page, "Stroke 2")).toBeVisible();
});

test("Undo stays under the finger", async ({ page }) => {
  await open(page, CAT_DOG);
  await play(page, "bat bag bog");
  const { x, y } = await button(page, "Undo").boundingBox();
  for (const stroke of [3, 2, 1, 1]) {
    await page.mouse.click(x + 20, y + 20);
    await settled(page);
    await expect(textbox(page, `Stroke ${stroke}`)).toBeVisible();
  }
  await expect(status(page)).toContainText("no move to take back");
  expect(await button(page, "Undo").boundingBox()).toMatchObject({ x, y });
});

test("+ fills its own rung, also when working upward, and lists everyday words first", async ({ page }) => {
  await open(page, COLD_WARM);
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("ArrowDown");
  await play(page, "ward");
  await expect(textbox(page, "Rung 3")).toBeFocused();
  await button(page, "Words for rung 3").click();
  const words = page.getByRole("group", { name: "Words for rung 3" });
  await expect(words).toHaveText(/card.*word.*Less common.*sard/);
  await words.getByRole("button", { name: "card" }).click();
  await expect(textbox(page, "Rung 3")).toHaveValue("card");
  await expect(textbox(page, "Rung 4")).toHaveValue("ward");
});

test("with no puzzle there is a reason and a way on, and no dead button", async ({ page }) => {
  const links = {
    "#ladder?top=cold": "cut short",
    "#golf?from=cat&to=dgo": "not in the word list",
    "#golf?mode=dou": "a setting that the game does not know",
    "#clues?date=2027-13": "cut short",
    "#golf?from=cat&to=lion": "differ in length",
  };
  for (const [link, reason] of Object.entries(links)) {
    await page.goto(link);
    await expect(page.locator("#no-puzzle")).toContainText(reason);
    await expect(page.locator("#no-puzzle")).not.toContainText("--");
    await expect(button(page, "Hint")).toBeHidden();
  }
  await button(page, "Play today’s puzzle").click();
  await expect(textbox(page, "Stroke 1")).toBeVisible();
});

test("+ between two words says which of them each word joins", async ({ page }) => {
  await open(page, COLD_WARM);
  await enter(page, "Rung 3", "card");
  await settled(page);
  await button(page, "Words for rung 2").click();
  await expect(page.getByRole("group", { name: "Words for rung 2" })).toHaveText(
    /^Joining both "cold" and "card"cordJoining only "cold"bold.*Joining only "card".*hard/,
  );
});

test("Hint plays a word that is typed and not entered, and charges nothing for it", async ({ page }) => {
  await open(page, "#clues?top=lead&bottom=gold&rungs=4");
  await page.keyboard.type("load");
  await button(page, "Hint").click();
  await expect(result(page)).toContainText("🟩🟨 3 steps, 1 hint");

  await open(page, CAT_DOG);
  await textbox(page, "Stroke 1").fill("cxt");
  await button(page, "Hint").click();
  await expect(status(page)).toContainText('"cxt" is not in the word list');
  await textbox(page, "Stroke 1").fill("cot");
  await button(page, "Hint").click();
  await expect(page.locator(".scorecard")).toContainText("Strokes1Hints1");
});
