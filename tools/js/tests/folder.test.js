// changeling-site loses none of its owner's files.

import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { appendFile, mkdir, readdir, readFile, rm, symlink, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";
import { fileURLToPath } from "node:url";

import { scratch } from "./host.js";

const CLI = fileURLToPath(new URL("../site/cli.js", import.meta.url));
const WORDS = ["--index", "words.txt"];

/** A folder with a small word list, and ways to run the program and to see the site `k` in it. */
async function workplace(context) {
  const folder = await scratch();
  context.after(() => rm(folder, { recursive: true }));
  const at = (path) => join(folder, path);
  await writeFile(at("words.txt"), "cat\ncot\ncog\ndog\n");
  const run = (...flags) => spawnSync(process.execPath, [CLI, "k", ...flags], { cwd: folder, encoding: "utf8" });
  async function snapshot() {
    const paths = await readdir(at("k"), { recursive: true });
    return Promise.all(paths.sort().map(async (path) => [path, await readFile(at(`k/${path}`)).catch(() => null)]));
  }
  async function assertRefused(flags, cause) {
    const before = await snapshot();
    const { status, stderr } = run(...flags);
    assert.equal(status, 2);
    assert.match(stderr, cause);
    assert.deepEqual(await snapshot(), before);
  }
  function assertDone(...flags) {
    const { status, stderr } = run(...flags);
    assert.equal(status, 0, stderr);
    return stderr;
  }
  return { at, assertRefused, assertDone };
}

test("an input is never replaced or deleted, even with --force or through a link", async (context) => {
  const { at, assertRefused, assertDone } = await workplace(context);
  assertDone(...WORDS);
  await writeFile(at("k/notices.txt"), "cat\ncot\n");
  await symlink(at("k/notices.txt"), at("link.txt"));
  await assertRefused(["--index", "link.txt", "--force"], /notices.txt is an input.* would replace it/);
  assertDone(...WORDS, "--force");

  await writeFile(at("k/words.idx"), "cat\n");
  await writeFile(at("site.json"), '{"avoid": "k/words.idx"}');
  await assertRefused(["--site", "site.json", "--force"], /words.idx is an input.* would delete it/);
});

test("an edited file is kept until --force, even after --rehash", async (context) => {
  const { at, assertRefused, assertDone } = await workplace(context);
  assertDone(...WORDS);
  assertDone("--rehash");
  assertDone(...WORDS);
  for (const name of ["index.html", "icon.svg", "service-worker.js"]) {
    await appendFile(at(`k/${name}`), "\n/* mine */");
    await assertRefused(WORDS, new RegExp(`${name}\n.*--force`));
    assertDone("--rehash");
    await assertRefused(WORDS, new RegExp(`${name}\n.*--force`));
    assertDone(...WORDS, "--force");
    assert.doesNotMatch(await readFile(at(`k/${name}`), "utf8"), /mine \*/);
  }
});

test("a missing file, or line ends that Git changed, are no edits", async (context) => {
  const { at, assertDone } = await workplace(context);
  assertDone(...WORDS);
  await rm(at("k/index.html"));
  for (const file of [at("k/words.js"), at("k/service-worker.js")]) {
    await writeFile(file, (await readFile(file, "utf8")).replaceAll("\n", "\r\n"));
  }
  assertDone(...WORDS);
});

test("files that it did not write stay, even with --force", async (context) => {
  const { at, assertRefused, assertDone } = await workplace(context);
  await mkdir(at("k"));
  await writeFile(at("k/index.html"), "my home page");
  await assertRefused([...WORDS, "--force"], /index.html is in the way/);
  await rm(at("k/index.html"));

  await writeFile(at("k/CNAME"), "example.org");
  await writeFile(at("k/icon.svg"), "<svg/>");
  await writeFile(at("k/site.json"), '{"icon": "icon.svg"}');
  assertDone(...WORDS, "--site", "k/site.json");
  await assertRefused(WORDS, /icon.svg\n.*--force/);
  assertDone("--force");
  const names = await readdir(at("k"));
  assert.deepEqual([names.includes("CNAME"), names.includes("words.idx")], [true, false]);
});

test("a schedule may be a workbook, and the advice on encodings works", async (context) => {
  const { at, assertRefused, assertDone } = await workplace(context);
  const workbook = fileURLToPath(new URL("../../../tests/tables/schedule.xlsx", import.meta.url));
  const site = { puzzles: workbook, clues: "clues.csv" };
  await writeFile(at("site.json"), JSON.stringify(site));
  await writeFile(at("clues.csv"), Buffer.from("word,clue\ncot,Lit de bébé\ncgo,Typo\n", "latin1"));
  await mkdir(at("k"));
  await assertRefused([...WORDS, "--site", "site.json"], /"encoding": "latin1"/);
  assertDone(...WORDS, "--site", "site.json", "--encoding", "latin1");
  await writeFile(at("site.json"), JSON.stringify({ ...site, encoding: "latin1" }));
  assert.match(assertDone(...WORDS, "--site", "site.json"), /"cgo" is not in the word list; did you mean cog/);
  assert.match(await readFile(at("k/site-data.json"), "utf8"), /Lit de bébé.*2026-03-01.*Tooth on a wheel/);
});

test("a site.json with no end is refused", { skip: process.platform === "win32" }, async (context) => {
  const { at, assertRefused } = await workplace(context);
  await mkdir(at("k"));
  await assertRefused([...WORDS, "--site", "/dev/zero"], /limit of 16 MiB/);
});
