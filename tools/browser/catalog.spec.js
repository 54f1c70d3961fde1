// All the games' text comes from the catalogue.

import { readFile, readdir } from "node:fs/promises";

import { expect } from "@playwright/test";

import { test } from "./fixtures.js";
import { open, play } from "./player.js";

const source = (path) => readFile(new URL(`../../${path}`, import.meta.url), "utf8");

async function sourcesIn(folder, extension) {
  const names = await readdir(new URL(`../../${folder}`, import.meta.url), { recursive: true });
  return (
    await Promise.all(names.filter((name) => name.endsWith(extension)).map((name) => source(`${folder}/${name}`)))
  ).join("\n");
}

const firstGroups = (text, pattern) => Array.from(text.matchAll(pattern), (match) => match[1]);

test("the catalogue has every message that the page names, and every code of the games", async () => {
  const catalog = await source("data/languages/en/catalog.ftl");
  const html = await source("page/index.html");
  const codes = firstGroups(await sourcesIn("src/game", ".rs"), /message!\(\s*"([\w-]+)"/g);
  const named = [
    ...firstGroups(await sourcesIn("page", ".js"), /\b(?:t|parts)\("([\w-]+)"/g),
    ...firstGroups(html, /data-(?:text|label)="([\w-]+)"/g),
    // The page never gives golf options.
    ...codes.filter((code) => code !== "golf-options").map((code) => `engine-${code}`),
  ];
  expect(named.length).toBeGreaterThan(150);
  expect(named.filter((id) => !catalog.includes(`\n${id} = `))).toEqual([]);
  for (const [, id, text] of html.matchAll(/data-text="([\w-]+)"[^>]*>([^<]+)</g))
    expect(catalog).toContain(`\n${id} = ${text}\n`);
});

/** Turns the letters of the catalogue into Hebrew ones, and its direction with them. */
const TRANSLATING_TRANSPORT = `
  import { send as real } from "./transport.js?real";
  const translated = (part) =>
    typeof part === "string" ? part.replace(/[a-z]/gi, "א")
    : part.variants ? { ...part, variants: each(part.variants) } : part;
  const each = (messages) => Object.fromEntries(Object.entries(messages).map(([id, parts]) => [id, parts.map(translated)]));
  export async function send(route, body, signal) {
    const reply = JSON.parse(await real(route, body, signal));
    if (route === "about") reply.catalog = { language: "he", entries: { ...each(reply.catalog.entries), locale: ["he"], direction: ["rtl"] } };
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
  await expect(page.locator("html")).toHaveAttribute("dir", "rtl");
  await expect(page.locator("html")).toHaveAttribute("lang", "he");
});

test("the page of a Spanish list has no English left in it", async ({ page, withWords }) => {
  const wordsOf = (text) => text.toLowerCase().match(/\p{L}{3,}/gu) ?? [];
  // What a player reads of a catalogue: no comments, names of entries, variables or keys of variants.
  const prose = async (language) =>
    (await source(`data/languages/${language}/catalog.ftl`)).replace(/^#.*|^[\w-]+ =|\{[^{}\n]*(\}|->)|\[[\w-]+\]/gm, " ");
  const english = new Set(wordsOf(await prose("en")));
  const inBoth = "has use par golf bogey birdie eagle albatross triple total normal min safari firefox chrome javascript";
  const untranslated = "scowl ukacd copyright ross beresford cat cot dot dog ltr json";
  for (const word of wordsOf(`${inBoth} ${untranslated}`)) english.delete(word);
  const expectNoEnglish = async () => {
    const text = await page.evaluate(() => {
      const labels = Array.from(document.querySelectorAll("[aria-label]"), (element) => element.ariaLabel);
      const texts = Array.from(document.body.querySelectorAll(":not(noscript)"), ({ childNodes }) =>
        Array.from(childNodes, (node) => (node instanceof Text ? node.data : "")).join(" "),
      );
      return [document.title, ...texts, ...labels].join(" ");
    });
    expect(wordsOf(text).filter((word) => english.has(word))).toEqual([]);
  };
  expect(wordsOf(await prose("es")).filter((word) => english.has(word))).toEqual([]);

  const url = await withWords("gato pato pata rata rama", ["--language", "es"]);
  for (const [link, words] of [
    ["#ladder?top=gato&bottom=rata", "pato pata"],
    ["#golf?from=gato&to=rata", "pato pata rata"],
  ]) {
    await page.goto("about:blank");
    await open(page, url + link);
    await play(page, "zzzz");
    await expect(page.locator("#game-status")).toContainText("zzzz");
    await expectNoEnglish();
    for (const id of ["game-past", "game-new", "open-statistics", "give-up"]) {
      await page.locator(`#${id}`).click();
      await page.keyboard.press("Escape");
    }
    await page.locator("#stage input").first().focus();
    await play(page, words);
    await expect(page.locator(".result")).toBeVisible();
    await expectNoEnglish();
  }
  await page.goto(`${url}#solver?from=gato&to=rama`);
  await expect(page.locator("#solver-status")).toContainText("4 pasos");
  await expectNoEnglish();
  await expect(page.locator("html")).toHaveAttribute("lang", "es");
});
