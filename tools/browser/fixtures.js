// The tests reach the engine only through the page's transport, so they run against any site that has the page.

import { writeFile } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";

import { test as base, expect } from "@playwright/test";

import { serve } from "./serve.js";

/** Takes the place of transport.js, and asks the test before it hands on each request. */
const WRAPPED_TRANSPORT = `
  import { send as real } from "./transport.js?real";
  export async function send(route, body, signal) {
    if (await interfere(route)) throw new Error("the test failed this request");
    return real(route, body, signal);
  }`;

/** Each test starts at this time, so that it has the same dailies on any day, and never runs into midnight. */
const START_TIME = "2026-06-15T12:00:00Z";

/** Delays and failures, for one route or for "*". */
class Faults {
  #rules = new Map();

  delay(route, milliseconds) {
    this.#rules.set(route, () => sleep(milliseconds, false));
  }

  fail(route) {
    this.#rules.set(route, () => true);
  }

  /** Holds back the next request to a route, until the function that it returns is called. */
  hold(route) {
    let release;
    const released = new Promise((resolve) => (release = () => resolve(false)));
    this.#rules.set(route, () => this.#rules.delete(route) && released);
    return release;
  }

  clear() {
    this.#rules.clear();
  }

  /** Resolves, when a request may go on, to whether it fails. */
  interfere(route) {
    return (this.#rules.get(route) ?? this.#rules.get("*"))?.();
  }
}

export const test = base.extend({
  // `site.start(file, flags)` puts up the page with built-in English or a word list, and gives `{ url, stop }`.
  site: [{ start: serve }, { scope: "worker", option: true }],
  isFirstVisit: [false, { option: true }],

  english: [
    async ({ site }, use) => {
      const { url, stop } = await site.start();
      await use(url);
      await stop();
    },
    { scope: "worker" },
  ],
  baseURL: ({ english }, use) => use(english),

  /** Puts up the page with words of the test's own, and gives its URL. */
  withWords: async ({ site }, use, testInfo) => {
    const started = [];
    let lists = 0;
    const listOf = async (words) => {
      const file = testInfo.outputPath(`words-${lists++}.txt`);
      await writeFile(file, words.replaceAll(" ", "\n"));
      return file;
    };
    const start = async (words, flags = []) => {
      started.push(await site.start(await listOf(words), flags));
      return started.at(-1).url;
    };
    await use(start);
    for (const { stop } of started) await stop();
  },

  faults: async ({ context }, use) => {
    const faults = new Faults();
    await context.exposeFunction("interfere", (route) => faults.interfere(route));
    await context.route("**/transport.js", (route) =>
      route.fulfill({ contentType: "text/javascript", body: WRAPPED_TRANSPORT }),
    );
    await use(faults);
  },

  // Every test also fails on a script error or a breach of the Content-Security-Policy, in any tab.
  context: async ({ context, isFirstVisit }, use) => {
    const errors = [];
    context.on("weberror", (error) => errors.push(error.error().stack));
    context.on("console", (message) => /Content.Security.Policy/.test(message.text()) && errors.push(message.text()));
    await context.clock.setSystemTime(START_TIME);
    if (!isFirstVisit) {
      await context.addInitScript(() => location.host && localStorage.setItem("changeling.has-seen-help", "true"));
    }
    await use(context);
    expect(errors).toEqual([]);
  },
});

export { expect };
