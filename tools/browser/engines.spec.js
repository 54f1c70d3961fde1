// Typing, and one game of each kind, in Firefox and in WebKit, which is Safari's engine.

import { expect } from "@playwright/test";

import * as engines from "./engines.js";
import { test as base } from "./fixtures.js";
import { CAT_DOG, COLD_WARM } from "./player.js";

class Player {
  constructor(browser, url) {
    this.browser = browser;
    this.url = url;
  }

  /** Loads the page anew, and waits for a puzzle or a result. */
  async open(link, ready = "#stage input:focus, .result") {
    await this.browser.goto("about:blank");
    await this.browser.goto(this.url + link);
    await this.browser.evaluate(() => {
      window.errors = [];
      addEventListener("error", ({ message }) => window.errors.push(message));
      addEventListener("unhandledrejection", ({ reason }) => window.errors.push(String(reason)));
    });
    await this.finds(ready);
  }

  count(selector) {
    return this.browser.evaluate((css) => document.querySelectorAll(css).length, selector);
  }

  finds(selector) {
    return expect.poll(() => this.count(selector), { message: selector, intervals: [30] }).toBeGreaterThan(0);
  }

  sees(selector, text) {
    const found = () => this.browser.evaluate((css) => document.querySelector(css)?.textContent ?? "", selector);
    return expect.poll(found, { message: selector, intervals: [30] }).toContain(text);
  }

  settled() {
    return expect.poll(() => this.count(".busy, .pending"), { intervals: [30] }).toBe(0);
  }

  async click(selector) {
    await this.browser.click(selector);
    await this.settled();
  }

  async play(words) {
    for (const word of words.split(" ")) {
      await this.browser.type(`${word}\n`);
      await this.settled();
    }
  }

  /** Types, and gives the text of the selected field. */
  async type(text) {
    await this.browser.type(text);
    return this.browser.evaluate(() => document.activeElement.value);
  }
}

for (const [name, launch] of Object.entries(engines)) {
  const test = base.extend({
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    other: [async ({}, use) => launch().then((browser) => use(browser).finally(browser.close)), { scope: "worker", timeout: 120_000 }],
    player: async ({ other, english }, use) => {
      await other.goto(`${english}icon.svg`);
      await other.evaluate(() => {
        localStorage.clear();
        localStorage.setItem("changeling.has-seen-help", "true");
      });
      await use(new Player(other, english));
      expect(await other.evaluate(() => window.errors)).toEqual([]);
    },
  });

  test.describe(name, () => {
    test("a refused or played word is replaced by typing, and corrected by Backspace", async ({ player }) => {
      for (const link of ["#golf?from=cold&to=warm", COLD_WARM]) {
        await player.open(link);
        await player.play("cxrd");
        await player.sees("#game-status", '"cxrd" is not in the word list');
        expect(await player.type("corx")).toBe("corx");
        await player.play("");
        expect(await player.type("\bd")).toBe("cord");
        await player.play("");
      }
      await player.click("#stage input");
      expect(await player.type("bold")).toBe("bold");
    });

    test("a board is played, reloaded and finished", async ({ player }) => {
      await player.open(COLD_WARM);
      await player.play("cord");
      await player.open(COLD_WARM);
      await player.sees("#stage .matches", "R");
      await player.play("card ward");
      await player.sees(".result", "cold → warm 🟩🟩🟩 4 steps");
      await player.sees(".picture", "cord");
    });

    test("Golf remembers a hint, asks before it gives up, and goes on after Cancel", async ({ player }) => {
      await player.open(CAT_DOG);
      await player.click("#hint");
      await player.play("bat /giveup");
      await player.click("#confirm button:not(.primary)");
      await player.finds("#stage input:focus");
      await player.play("bag");
      await player.sees(".scorecard", "Strokes2");
      await player.click("#restart");
      await player.click("#confirm-yes");
      await player.play("cot dot dog");
      await player.sees(".result", "par (3 strokes, par 3), 1 hint");
    });

    test("the daily of Clues makes a streak", async ({ player }) => {
      await player.open("#clues");
      for (let rungs = await player.count("#stage input"); rungs > 0; rungs--) {
        await player.browser.evaluate(() => document.getElementById("hint").click());
        await player.settled();
      }
      await player.sees(".result", "Streak: 1 day");
    });

    test("Shuffle's rungs are filled and moved, and its ends unlock", async ({ player }) => {
      await player.open(`#shuffle?code=${btoa('"cold,cord,card,ward,warm"').replaceAll("=", "")}`);
      const answers = { string: "cord", hospital: "ward" };
      const order = async () => {
        const clues = await player.browser.evaluate(() => [...document.querySelectorAll(".movable .clue")].map((p) => p.textContent));
        return clues.map((clue) => answers[/string|hospital/i.exec(clue)?.[0].toLowerCase()] ?? "card");
      };
      await player.play((await order()).join(" "));
      // The middle word is dealt first or last.
      const [isFirst, arrow] = [(await order())[0] === "card", (rung, side) => `.rung:nth-child(${rung}) .arrows button:${side}-child`];
      await player.click(isFirst ? arrow(2, "last") : arrow(4, "first"));
      await player.finds(".rung:first-child input:focus");
      await player.play("warm cold");
      await player.sees(".result", "🟩🟩🟩🟩🟩 solved in");
    });

    test("the solver's tiles take words and patterns", async ({ player }) => {
      await player.open("#solver?from=cold&to=warm&rungs=bold,_,_", "#solver-status.wrong");
      await player.browser.evaluate(() => document.querySelector(".patterns input").focus());
      await player.type("cord a\n\n\n");
      await player.sees("#solver-result .rungs", "card");
    });
  });
}
