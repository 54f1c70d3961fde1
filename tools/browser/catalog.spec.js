// All the games' text comes from the catalogue.

import { expect } from "@playwright/test";

import { test } from "./fixtures.js";
import { open, play } from "./player.js";

/** Turns the letters of the catalogue into Hebrew ones, and its direction with them. */
const TRANSLATING_TRANSPORT = `
  import { send as real } from "./transport.js?real";
  const translated = (part) =>
    typeof part === "string" ? part.replace(/[a-z]/gi, "א")
    : part.variants ? { ...part, variants: each(part.variants) } : part;
  const each = (messages) => Object.fromEntries(Object.entries(messages).map(([id, parts]) => [id, parts.map(translated)]));
  export async function send(route, body, signal) {
    const reply = JSON.parse(await real(route, body, signal));
    if (route === "about") reply.catalog = { language: "he", entries: { ...each(reply.catalog.entries), locale: ["fa"], direction: ["rtl"] } };
    return JSON.stringify(reply);
  }`;

test("with another catalogue no English is left in the games, and the page runs in its direction", async ({
  page,
  context,
  withWords,
}) => {
  await context.route("**/transport.js", (route) =>
    route.fulfill({ contentType: "text/javascript", body: TRANSLATING_TRANSPORT }),
  );
  const englishLeft = () =>
    page.evaluate(() => {
      const copy = document.body.cloneNode(true);
      for (const element of copy.querySelectorAll("h1, noscript, .example, .picture, #solver option")) element.remove();
      const labels = Array.from(copy.querySelectorAll("[aria-label]"), (element) => element.getAttribute("aria-label"));
      return [copy.textContent, ...labels].join(" ").match(/[a-z]+/gi);
    });
  const url = await withWords("кот кит кип тип");
  for (const [link, words] of [
    ["#ladder?top=кот&bottom=тип", "кит кип"],
    ["#golf?from=кот&to=тип", "кит кип тип"],
  ]) {
    await page.goto("about:blank");
    await open(page, url + link);
    await play(page, "кип");
    for (const id of ["game-past", "game-new", "open-statistics", "give-up"]) {
      await page.locator(`#${id}`).click();
      await page.keyboard.press("Escape");
    }
    expect(await englishLeft()).toBeNull();
    await page.locator("#stage input").first().focus();
    await play(page, words);
    await expect(page.locator(".result")).toBeVisible();
    expect(await englishLeft()).toBeNull();
  }
  // June, and not the Persian calendar's Khordad.
  await expect(page.locator("#calendar-month")).toContainText("ژوئن");
  await expect(page.locator("html")).toHaveAttribute("dir", "rtl");
  await expect(page.locator("html")).toHaveAttribute("lang", "he");
});

test("a French list gets a French page, keyboard, example and dictionary", async ({ page, withWords }) => {
  await page.addInitScript(() => localStorage.setItem("changeling.keyboard", "true"));
  const words = "mer fer feu jeu été abcdefghijklm nopqrstuvwxyz";
  await open(page, `${await withWords(words, ["--language", "fr"])}#golf?from=mer&to=jeu`);
  await expect(page.locator("#keyboard div")).toHaveText(["É", "AZERTYUIOP", "QSDFGHJKLM", /WXCVBN/]);
  await expect(page.locator("#help-example .unseen")).toHaveText(["mer", "fer", "feu", "jeu"]);
  await play(page, "/aide");
  await expect(page.locator("#game-status")).toHaveText(/^[^"]*commande.*aide/);
  await play(page, "fer feu jeu");
  await expect(page.getByRole("link", { name: "feu" })).toHaveAttribute("href", "https://fr.wiktionary.org/wiki/feu");
  await expect(page.locator("html")).toHaveAttribute("lang", "fr");
});
