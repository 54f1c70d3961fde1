import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { fileURLToPath } from "node:url";

import { test as base, expect } from "@playwright/test";

const target = fileURLToPath(new URL("../../target/", import.meta.url));

export const test = base.extend({
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const env = { ...process.env, CHANGELING_CACHE_DIR: `${target}tmp/cache` };
      const program = process.env.CHANGELING ?? `${target}debug/changeling`;
      const child = spawn(program, ["serve", "--listen", "127.0.0.1:0"], { env, stdio: ["ignore", "pipe", "inherit"] });
      const [url] = await once(createInterface(child.stdout), "line");
      await use(url);
      child.kill();
    },
    { scope: "worker" },
  ],
  baseURL: ({ server }, use) => use(server),
  // Every test also fails on a script error or a breach of the Content-Security-Policy.
  page: async ({ page }, use) => {
    const faults = [];
    page.on("pageerror", (error) => faults.push(error.message));
    page.on("console", (message) => /Content.Security.Policy/.test(message.text()) && faults.push(message.text()));
    await use(page);
    expect(faults).toEqual([]);
  },
});

export async function enter(page, label, word) {
  const input = page.getByRole("textbox", { name: label, exact: true });
  await input.fill(word);
  await input.press("Enter");
}

export function link(page) {
  return Object.fromEntries(new URLSearchParams(page.url().split("?")[1]));
}

export async function bestLadder(page, from, to, options = {}) {
  const response = await page.request.get("/api/v1/query", { params: { from, to, ...options } });
  return (await response.json()).ladder;
}
