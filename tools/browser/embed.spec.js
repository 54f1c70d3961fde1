// A puzzle in an iframe on another site's page.

import { once } from "node:events";
import { createServer } from "node:http";

import AxeBuilder from "@axe-core/playwright";
import { expect } from "@playwright/test";

import { test as base } from "./fixtures.js";
import { CAT_DOG, COLD_WARM, button, clipboard, giveUp, open, result, rungs, settled, tab, textbox } from "./player.js";
import { serve } from "./serve.js";

const SANDBOX = 'sandbox="allow-scripts allow-same-origin"';

const test = base.extend({
  isFirstVisit: true,

  /** A blog with a column of 300 px. Its host is not the games', so the browser blocks or partitions their storage. */
  blog: async ({ page, english }, use) => {
    let post = "";
    const server = createServer((_, response) => {
      response.writeHead(200, { "content-type": "text/html; charset=utf-8" });
      response.end(`<!doctype html><title>Blog</title><div style="width: 300px">${post}</div>`);
    });
    await once(server.listen(0, "127.0.0.1"), "listening");
    const blog = {
      origin: `http://localhost:${server.address().port}`,
      async paste(html) {
        post = html;
        await page.goto(blog.origin);
      },
      async show(link, attributes = "") {
        await blog.paste(`<iframe src="${english}?embed=1${link}" width="300" height="640" ${attributes}></iframe>`);
        const [frame] = page.mainFrame().childFrames();
        await expect(frame.locator("#stage > *, .result")).toBeVisible();
        return frame;
      },
    };
    await use(blog);
    server.close();
    server.closeAllConnections();
  },
});

async function play(frame, field, words) {
  await textbox(frame, field).click();
  for (const word of words.split(" ")) {
    await frame.page().keyboard.type(`${word}\n`);
    await settled(frame);
  }
}

const title = (frame) => frame.locator("#game-title");

/** The page, or those of its buttons, whose content is too wide. */
function overflowing(frame) {
  const tooWide = (elements) => elements.filter((it) => it.scrollWidth > it.clientWidth).map((it) => it.id || it.tagName);
  return frame.locator("html, #actions button, .result button").evaluateAll(tooWide);
}

test("each game's daily stands alone in a sandboxed column, with instructions", async ({ page, blog }) => {
  await open(page, COLD_WARM);
  const links = await page.locator("#tabs a").evaluateAll((tabs) => tabs.map(({ hash, text }) => [hash, text]));
  const games = links.filter(([hash]) => hash !== "#solver");
  expect(games.length).toBeGreaterThan(2);
  for (const [hash, name] of games) {
    const frame = await blog.show(hash, SANDBOX);
    await expect(title(frame)).toHaveText(new RegExp(`^${name} .*Daily, 15 Jun$`));
    await expect(frame.locator("#instructions")).toBeVisible();
    await expect(frame.getByRole("navigation").or(frame.getByRole("dialog"))).toHaveCount(0);
    await expect(frame.getByRole("button", { name: /^(Today|Past|New|Statistics|Settings|Embed)$/ })).toHaveCount(0);
    expect(await overflowing(frame)).toEqual([]);
    await giveUp(frame);
    await expect(button(frame, "Next puzzle")).toHaveCount(0);
    expect(await overflowing(frame)).toEqual([]);
  }
  await expect(title(await blog.show("#solver"))).toContainText("Ladder");
});

test("in a sandbox, dialogs close, and what cannot be opened or copied is shown", async ({ blog, english }) => {
  const frame = await blog.show(COLD_WARM, SANDBOX);
  for (const [opener, closer, text] of [
    [button(frame, "How to play"), "Play"],
    [button(frame, "Give up"), "Cancel"],
    [frame.getByRole("link", { name: "More puzzles at Changeling" }), "Close", english],
  ]) {
    await opener.click();
    if (text) await expect(textbox(frame, "Text to copy")).toHaveValue(text);
    await button(frame, closer).click();
    await expect(frame.locator("dialog[open]")).toHaveCount(0);
  }
  await play(frame, "Rung 2", "cord card ward");
  await button(frame, "Share").click();
  expect((await textbox(frame, "Text to copy").inputValue()).split("\n").at(-1)).toBe(english + COLD_WARM);
});

test("it leaves the blog its focus and its history, and keeps its own game", async ({ page, context, blog, english }) => {
  // On the games' own host, the frame has storage whatever the browser's settings.
  blog.origin = blog.origin.replace("localhost", "127.0.0.1");
  let frame = await blog.show(COLD_WARM);
  const focused = () => page.evaluate(() => document.activeElement.tagName);
  const entries = await page.evaluate(() => history.length);
  expect(await focused()).toBe("BODY");
  await play(frame, "Rung 2", "cord card ward");
  await expect(result(frame)).toBeVisible();
  expect(await page.evaluate(() => history.length)).toBe(entries);

  frame = await blog.show(COLD_WARM);
  await expect(result(frame)).toContainText("Solved!");
  expect(await focused()).toBe("BODY");
  const opened = context.waitForEvent("page");
  await frame.getByRole("link", { name: "More puzzles at Changeling" }).click();
  const site = await opened;
  await expect(site.getByRole("dialog", { name: "How to play" })).toBeVisible();
  expect(await site.evaluate(() => [location.href.split("#")[0], window.opener, document.referrer])).toEqual([english, null, ""]);
});

test("it plays where storage is blocked", async ({ context, blog }) => {
  await context.addInitScript(() => {
    const refuse = () => {
      throw new DOMException("Access is denied", "SecurityError");
    };
    Object.defineProperty(window, "localStorage", { get: refuse });
  });
  const frame = await blog.show(CAT_DOG, SANDBOX);
  await play(frame, "Stroke 1", "cot dot dog");
  await expect(result(frame)).toContainText("Par");
  await expect(frame.getByText("not storing your games")).toBeVisible();
});

test("an embedded daily is the link's, whatever the player did on the whole site", async ({ page }) => {
  await open(page, COLD_WARM);
  await page.evaluate(() => localStorage.setItem("changeling.easy", "true"));
  await open(page, "?embed=1#ladder");
  await expect(title(page)).toHaveText("Ladder · Daily, 15 Jun");
  const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
  expect(violations).toEqual([]);
  await open(page, "/#ladder");
  await expect(rungs(page).first()).toContainText(/cold/i);
  await page.evaluate(() => localStorage.removeItem("changeling.easy"));
  await open(page, "?embed=1#golf?mode=classic&easy=true");
  await expect(title(page)).toHaveText("Golf · Classic · easy · Daily, 15 Jun");
});

test("the copied HTML shows each day's puzzle, or one for good", async ({ page, blog }) => {
  await open(page, "#golf?mode=wild");
  await button(page, "Play").click();
  await button(page, "Embed").click();
  const copied = [];
  for (const label of ["A new puzzle each day", "This puzzle"]) {
    await page.getByRole("combobox", { name: "What to show" }).selectOption({ label });
    await button(page, "Copy the HTML").click();
    await expect(page.getByRole("dialog")).toContainText("The HTML is copied.");
    copied.push(await clipboard(page));
  }
  await button(page, "Close").click();
  await tab(page, "Solver").click();
  await expect(button(page, "Embed")).toBeHidden();

  await blog.paste(copied.join(""));
  const frames = [0, 1].map((place) => page.locator("iframe").nth(place).contentFrame());
  for (const frame of frames) await expect(title(frame)).toHaveText("Golf · Wild · Daily, 15 Jun");
  await page.clock.setSystemTime("2026-06-16T12:00:00Z");
  for (const frame of frames) await frame.locator("body").dispatchEvent("visibilitychange", { bubbles: true });
  await expect(title(frames[0])).toContainText("16 Jun");
  await expect(title(frames[1])).toContainText("15 Jun");
});

test("the server is framed only by the origins of --embed-in, and offers the HTML only then", async ({ page, blog }) => {
  for (const origin of [undefined, "https://other.example", blog.origin]) {
    const { url, stop } = await serve(undefined, [], origin ? ["--embed-in", origin] : []);
    // The shared fixture takes a refusal to frame for a fault, so this has a context of its own.
    const reader = await page.context().browser().newPage();
    try {
      await open(reader, url + COLD_WARM);
      await expect(reader.locator("#open-embed")).toBeVisible({ visible: Boolean(origin) });
      await reader.goto(blog.origin);
      await reader.setContent(`<iframe src="${url}?embed=1"></iframe>`);
      await expect(reader.locator("iframe").contentFrame().locator("#game")).toHaveCount(origin === blog.origin ? 1 : 0);
    } finally {
      await reader.close();
      stop();
    }
  }
});
