// A game needs only its own folder, a row in the table, and its messages. This one is made up, and hides its ends.

import { expect } from "@playwright/test";

import { test } from "./fixtures.js";
import { button, dealNew, giveUp, link, open, play, result, settled, tab } from "./player.js";

const TABLE = `
  import { GAMES as others } from "./table.js?real";
  import { ladder } from "./board/game.js";
  const secret = {
    ...ladder,
    name: "secret",
    toLink: ({ from, to, rungs }) => ({ code: from && btoa([from, to, rungs]) }),
    fromLink(parameters) {
      const [from, to, rungs] = atob(parameters.get("code") ?? "").split(",");
      return from ? { from, to, rungs: Number(rungs) } : {};
    },
    labelOf: () => ["A secret"],
    sizes: () => [],
    takesEnds: false,
    switches: ["secret-switch"],
    resultOf: (view) => ladder.resultOf(view) && { ...ladder.resultOf(view), seconds: 42 },
    figures: (results) => ({ "secret-time": results.map(({ seconds }) => seconds + " s").join() }),
    screen: (controls) => Object.assign(ladder.screen(controls), { close: () => (window.wasClosed = true) }),
  };
  export const GAMES = [...others, secret];`;

const TRANSPORT = `
  import { send as real } from "./transport.js?real";
  const messages = { "game-secret": "Secret", "help-secret": "Tell no one.", "secret-switch": "Timer", "secret-time": "Time" };
  export async function send(route, body, signal) {
    const reply = JSON.parse(await real(route, body, signal));
    if (route === "about") {
      reply.tabs.push("secret");
      for (const [id, text] of Object.entries(messages)) reply.catalog.entries[id] = [text];
    }
    return JSON.stringify(reply);
  }`;

test("a fourth game gets a tab, help, links, saving, a calendar, statistics and settings", async ({ page, context }) => {
  for (const [path, body] of [["**/games/table.js", TABLE], ["**/transport.js", TRANSPORT]]) {
    await context.route(path, (route) => route.fulfill({ contentType: "text/javascript", body }));
  }
  await open(page, `#secret?code=${btoa("cold,warm,5")}`);
  await play(page, "cord");
  await tab(page, "Golf").click();
  await expect.poll(() => page.evaluate(() => window.wasClosed)).toBe(true);
  await tab(page, "Secret").click();
  await settled(page);
  await dealNew(page);
  await button(page, "Today").click();
  await expect.poll(async () => Object.keys(await link(page))).toEqual(["code", "date"]);
  await giveUp(page);
  await page.reload();
  await expect(result(page)).toContainText("You gave up");
  for (const [opener, text] of [
    ["How to play", "SecretTell no one."],
    ["Statistics", "Time42 s"],
    ["Settings", "Timer"],
    ["Past", "A secret"],
  ]) {
    await button(page, opener).click();
    await expect(page.getByRole("dialog")).toContainText(text);
    await page.keyboard.press("Escape");
  }
});
