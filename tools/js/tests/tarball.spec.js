// The packed tarball, installed outside the checkout, in each place that it is meant to work.

import { spawnSync } from "node:child_process";
import { cp, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";

import { build, createServer } from "vite";

import { expect, test as base } from "../../browser/fixtures.js";
import { Index } from "../lib/index.js";
import { host, npm, scratch } from "./host.js";
import { run } from "./program.js";

const PACKAGE = join(import.meta.dirname, "..");

const test = base.extend({
  baseURL: "about:blank",
  project: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const folder = await scratch();
      await cp(join(PACKAGE, "tests/consumer"), folder, { recursive: true });
      await writeFile(join(folder, "package.json"), '{"type":"module"}');
      const tarball = npm(PACKAGE, "pack", "--ignore-scripts", "--pack-destination", folder);
      npm(folder, "install", "--offline", `./${tarball}`);
      await use(folder);
      await rm(folder, { recursive: true });
    },
    { scope: "worker" },
  ],
});

async function expectLadders(page, url) {
  await page.goto(url);
  await expect(page.locator("#page")).toHaveText("lead load goad gold");
  await expect(page.locator("#worker")).toHaveText("cat cot dot");
}

/** The manual's blocks of JavaScript. */
async function examples() {
  const manual = await readFile(join(PACKAGE, "../../docs/javascript.md"), "utf8");
  return Array.from(manual.matchAll(/^```js\n(.*?)^```/gms), ([, code]) => code);
}

async function runInNode(project, code, input) {
  await writeFile(join(project, "example.js"), code);
  return spawnSync(process.execPath, ["example.js"], { cwd: project, encoding: "utf8", input });
}

test("in Node.js, the manual's examples give what their comments say", async ({ project }) => {
  const lines = (await examples()).slice(0, -1).join("");
  const checked = lines.replace(/^(.+); +\/\/ => (.+)$/gm, "assert.deepEqual($1, $2);");
  expect(checked).toContain("assert.deepEqual");
  const outcome = await runInNode(project, `import assert from "node:assert/strict";\n${checked}`);
  expect(outcome).toMatchObject({ status: 0, stderr: "" });
});

test("the manual's game can be won", async ({ project }) => {
  const english = await Index.english();
  const { ladder, target } = english.golf({ date: new Date() }).view;
  const moves = ["zzz", "/hint", ...english.ladder(ladder[0].word, target.word).slice(1)];
  const outcome = await runInNode(project, (await examples()).at(-1), `${moves.join("\n")}\n`);
  expect(outcome).toMatchObject({ status: 0, stdout: expect.stringMatching(/zzz.*Hint: .*🟩/s) });
});

test("its types accept right calls and refuse wrong ones", ({ project }) => {
  const flags = ["--noEmit", "--strict", "--module", "nodenext", "--target", "esnext", "typed.mts"];
  const tsc = spawnSync(join(PACKAGE, "node_modules/.bin/tsc"), flags, { cwd: project, encoding: "utf8" });
  expect(tsc).toMatchObject({ status: 0, stdout: "" });
});

test("it has the program's version, its notices and changeling-site", async ({ project }) => {
  const installed = (file) => readFile(join(project, "node_modules/changeling-ladders", file), "utf8");
  expect(run(["--version"]).stdout.trim()).toBe(`changeling ${JSON.parse(await installed("package.json")).version}`);
  expect(await installed("NOTICES.txt")).toMatch(/Apache License.*Kevin Atkinson.*wasm-bindgen/s);
  npm(project, "exec", "--offline", "changeling-site", "site");
  expect(await readFile(join(project, "site/index.html"), "utf8")).toContain("manifest.json");
});

test("in a browser and a worker, with no bundler", async ({ page, project }) => {
  const { url, stop } = await host(project);
  await expectLadders(page, url).finally(stop);
});

test("built by Vite", async ({ page, project }) => {
  await build({ root: project, logLevel: "error" });
  const { url, stop } = await host(join(project, "dist"));
  await expectLadders(page, url).finally(stop);
});

test("under Vite's development server", async ({ page, project }) => {
  const server = await createServer({ root: project, logLevel: "error", server: { host: "127.0.0.1", port: 0 } });
  await server.listen();
  await expectLadders(page, server.resolvedUrls.local[0]).finally(() => server.close());
});

test("with its module at a URL that the caller gives", async ({ page, project }) => {
  const moved = join(project, "moved");
  await cp(join(project, "node_modules/changeling-ladders/lib"), moved, { recursive: true });
  await rm(join(moved, "engine_bg.wasm"));
  await writeFile(join(moved, "blank.html"), "<!doctype html>");
  const { url, stop } = await host(project);
  await page.goto(`${url}moved/blank.html`);
  const attempts = page.evaluate(async () => {
    const { Index, isMove, load } = await import("./index.js");
    const failure = await Index.english().catch(({ message }) => message);
    await load("../node_modules/changeling-ladders/lib/engine_bg.wasm");
    return [failure, await isMove("cat", "cot")];
  });
  expect(await attempts.finally(stop)).toEqual([expect.stringContaining("status 404"), true]);
});
