// The main flows in Debian's Firefox. Playwright drives only its own build of Firefox, so these tests use Puppeteer.

import { execSync } from "node:child_process";
import { readFile, writeFile } from "node:fs/promises";

import { expect } from "@playwright/test";
import puppeteer from "puppeteer-core";

import { test as base } from "./fixtures.js";
import { CAT_DOG, COLD_WARM } from "./player.js";

const test = base.extend({
  firefox: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const executablePath = process.env.FIREFOX ?? execSync("command -v firefox-esr", { encoding: "utf8" }).trim();
      const browser = await puppeteer.launch({ browser: "firefox", executablePath, timeout: 120_000 });
      await use(browser);
      await browser.close();
    },
    { scope: "worker", timeout: 120_000 },
  ],
  player: async ({ firefox, english }, use) => {
    const context = await firefox.createBrowserContext();
    const page = await context.newPage();
    const errors = [];
    page.on("pageerror", (error) => errors.push(error.message));
    await use(new Player(page, english));
    await context.close();
    expect(errors).toEqual([]);
  },
});

class Player {
  constructor(page, url) {
    this.page = page;
    this.url = url;
  }

  /** Arrives for the first time, and closes the help. */
  async arrive(link) {
    await this.page.goto(this.url + link);
    await this.sees("#help[open]", "Get from one word to another");
    await this.sees("#stage .goal", "A move replaces one letter");
    await this.page.keyboard.press("Escape");
  }

  async open(link, goal) {
    await this.page.goto(this.url + link);
    await this.sees("#stage .goal", goal);
  }

  sees(selector, text) {
    const found = () => this.page.evaluate((css) => document.querySelector(css)?.textContent ?? "", selector);
    return expect.poll(found, selector).toContain(text);
  }

  click(selector) {
    return this.page.locator(selector).click();
  }

  async play(words) {
    await this.page.waitForSelector("#stage input:focus");
    await this.page.keyboard.type(`${words.replaceAll(" ", "\n")}\n`);
    await this.page.waitForSelector(".busy, .pending", { hidden: true });
  }
}

test("a board is played, corrected, reloaded and finished", async ({ player }) => {
  await player.arrive(COLD_WARM);
  await player.play("cxrd");
  await player.sees("#game-status", '"cxrd" is not in the word list');
  await player.play("cord");
  await player.page.reload();
  await player.sees("#stage .matches", "R");
  await player.play("card ward");
  await player.sees(".result", "cold → warm 🟩🟩🟩 4 steps");
  await player.sees(".picture", "cord");
});

test("Golf remembers a hint, asks before it gives up, and goes on after Cancel", async ({ player }) => {
  await player.arrive(CAT_DOG);
  await player.click("#hint");
  await player.sees(".scorecard", "Hints1");
  await player.play("bat /giveup");
  await player.click("#confirm button:not(.primary)");
  await player.play("bag");
  await player.sees(".scorecard", "Strokes2");
  await player.click("#restart");
  await player.click("#confirm-yes");
  await player.sees(".scorecard", "Strokes0");
  await player.play("cot dot dog");
  await player.sees(".result", "par (3 strokes, par 3), 1 hint");
});

test("the daily of Clues makes a streak, and the solver answers", async ({ player }) => {
  await player.arrive("#clues");
  const rungs = (await player.page.$$("#stage input")).length;
  for (let rung = 0; rung < rungs; rung++) {
    await player.page.waitForSelector(".busy", { hidden: true });
    await player.page.focus("#hint");
    await player.page.keyboard.press("Enter");
  }
  await player.sees(".result", "Streak: 1 day");
  await player.page.goto(`${player.url}#solver?from=lead&to=gold`);
  await player.sees("#solver-status", "3 steps");
});

test("the games of release 1.1 open, and an exported file merges into them", async ({ player }, testInfo) => {
  const sample = (name) => readFile(new URL(`../../tests/saved-games/${name}.json`, import.meta.url), "utf8");
  await player.arrive(CAT_DOG);
  await player.page.evaluate(
    (entries) => Object.assign(localStorage, entries) && null,
    JSON.parse(await sample("page-1.1")),
  );
  await player.page.reload();
  await player.open(COLD_WARM, "Join cold to warm");
  await player.sees("#stage .matches", "R");

  const file = testInfo.outputPath("games.json");
  await writeFile(file, await sample("export-2.0"));
  await player.click("#open-statistics");
  await (await player.page.$("#import-file")).uploadFile(file);
  await player.sees("#backup-status", "2 games were added or updated");
  await player.sees("#statistics section:last-child", "Played5Solved4");
});
