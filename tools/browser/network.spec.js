// What the player sees while the engine is slow or cannot be reached. tools/browser/state tests what is saved.

import { expect } from "@playwright/test";

import { test } from "./fixtures.js";
import { CAT_DOG, COLD_WARM, button, confirm, enter, giveUp, open, play, result, rungs, settled, status, tab, textbox } from "./player.js";

test.use({ viewport: { width: 390, height: 800 } });

test("offline, a typo is shown and taken back, and the next word waits its turn", async ({ page, faults }) => {
  await open(page, CAT_DOG);
  await play(page, "cot");
  faults.fail("golf");
  await page.keyboard.type("dxt\n");
  await expect(status(page)).toContainText('Your move ("dxt") is saved');
  await button(page, "Words that can come next").click({ force: true });
  await expect(page.locator(".choices")).toBeHidden();
  await button(page, "Give up").click();
  await expect(page.getByRole("alertdialog")).toBeHidden();
  await button(page, "Undo").click();
  await expect(status(page)).toBeEmpty();

  await page.keyboard.type("dot\ndog\n");
  await expect(page.locator(".pending .unseen")).toHaveText(["dot"]);
  await expect(textbox(page, "Stroke 2")).toHaveValue("dog");
  faults.clear();
  await expect(result(page)).toContainText("par (3 strokes, par 3)");
});

test("a waiting Undo or Give up is named, and can be taken back", async ({ page, faults }) => {
  await open(page, CAT_DOG);
  await play(page, "cot");
  faults.hold("golf");
  await button(page, "Undo").click();
  await expect(status(page)).toContainText("Waiting for the answer to your move: Undo");
  await button(page, "Take it back").click();
  faults.fail("golf");
  await button(page, "Give up").click();
  await confirm(page, "Give up");
  await expect(status(page)).toContainText("Your move (Give up) is saved");
  await button(page, "Take it back").click();
  faults.clear();
  await play(page, "dot dog");
  await expect(result(page)).toContainText("Par!");
});

test("words entered behind a waiting one are played after it, unless it is refused", async ({ page, faults }) => {
  await open(page, CAT_DOG);
  let release = faults.hold("golf");
  await page.keyboard.type("cxt\ncot\n");
  release();
  await expect(status(page)).toContainText('"cxt" is not in the word list');
  await expect(textbox(page, "Stroke 1")).toHaveValue("cot");

  for (const link of [COLD_WARM, "#clues?top=cold&bottom=warm&rungs=5"]) {
    await open(page, link);
    await expect(textbox(page, "Rung 2")).toBeFocused();
    const words = await page.evaluate(async () => {
      const { ask } = await import("./browser.js");
      return (await ask("deal-board", { from: "cold", to: "warm", clues: true })).state.answer.slice(1, -1);
    });
    release = faults.hold("board");
    await page.keyboard.type(`${words.join("\n")}\n`);
    await expect(page.locator(".entry.pending")).toHaveCount(1);
    release();
    await expect(result(page)).toContainText("Solved!");
  }
});

test("a refusal is explained only in the tab that made the move", async ({ page, context, faults }) => {
  await open(page, COLD_WARM);
  const second = await context.newPage();
  await open(second, COLD_WARM);
  await play(second, "cord");
  await expect(textbox(page, "Rung 2")).toHaveValue("cord");
  faults.hold("board");
  await enter(page, "Rung 3", "cxrd");
  await expect(second.locator(".entry.pending")).toHaveCount(1);
  await second.evaluate(() => dispatchEvent(new Event("online")));
  await expect(second.locator(".entry.pending")).toHaveCount(0);
  await page.clock.fastForward(21_000);
  await expect(status(page)).toContainText('"cxrd" is not in the word list');
  await expect(status(second)).toBeEmpty();
});

test("a waiting move outlasts a reload, and is sent when the page opens on any game", async ({ page, faults }) => {
  await open(page, CAT_DOG);
  await play(page, "cot dot");
  faults.fail("golf");
  await page.keyboard.type("dog\n");
  await page.reload();
  await expect(page.locator("#no-puzzle")).toContainText("Your move is saved");
  await tab(page, "Ladder").click();
  faults.clear();
  await page.reload();
  await button(page, "Statistics").click();
  await expect(page.getByRole("region", { name: "Golf statistics" })).toContainText("Played1Solved1");
});

test("after Start again or Play again, what is typed at once goes to the first rung", async ({ page, faults }) => {
  await open(page, COLD_WARM);
  await play(page, "cord card");
  for (const opener of ["Start again", "Play again"]) {
    await button(page, opener).click();
    const release = faults.hold("board");
    await page.locator("#confirm-yes").click();
    await page.keyboard.type("bol");
    release();
    await settled(page);
    await expect(textbox(page, "Rung 2")).toBeFocused();
    await expect(rungs(page)).toHaveText([/COLD/, /^BOL/, /^\W*$/, /^\W*$/, /WARM/]);
    await giveUp(page);
  }
});

test("a failed first request can be tried again", async ({ page, faults }) => {
  faults.fail("about");
  await page.goto("");
  await expect(page.locator("#starting")).toContainText("no answer");
  faults.clear();
  await button(page, "Try again").click();
  await expect(textbox(page, "Rung 2")).toBeVisible();
});
