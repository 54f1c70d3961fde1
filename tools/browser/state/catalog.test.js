// Every message that the page can show is in each catalogue.

import assert from "node:assert/strict";
import { readFile, readdir } from "node:fs/promises";
import { join } from "node:path";
import { test } from "node:test";

import { RULES, engine } from "./device.js";

const ROOT = join(import.meta.dirname, "../../..");
const source = (path) => readFile(join(ROOT, path), "utf8");

async function pathsIn(folder, extension) {
  const names = await readdir(join(ROOT, folder), { recursive: true });
  return names.filter((name) => name.endsWith(extension)).map((name) => join(folder, name));
}

async function matchesIn(folder, extension, pattern) {
  const texts = await Promise.all((await pathsIn(folder, extension)).map(source));
  return texts.flatMap((text) => Array.from(text.matchAll(pattern), (match) => match[1]));
}

async function assertInEachCatalog(ids) {
  const paths = await pathsIn("data", ".ftl");
  assert.ok(paths.length >= 5);
  for (const path of paths) {
    const catalog = await source(path);
    assert.deepEqual([...new Set(ids)].filter((id) => !catalog.includes(`\n${id} = `)), [], path);
  }
}

test("each catalogue has every message that the page names, and every code of the games", async () => {
  const codesIn = (folder) => matchesIn(folder, ".rs", /message!\(\s*"([\w-]+)"/g);
  // The page never gives golf options, and always has a site.
  const codes = [...(await codesIn("src/game")), ...(await codesIn("src/api/page"))];
  const named = [
    ...(await matchesIn("page", ".js", /\b(?:t|parts)\("([\w-]+)"/g)),
    ...(await matchesIn("page", ".html", /data-(?:text|label)="([\w-]+)"/g)),
    ...RULES.flatMap(({ name }) => [`game-${name}`, `help-${name}`]),
    ...codes.filter((code) => !["golf-options", "no-site"].includes(code)).map((code) => `engine-${code}`),
  ];
  assert.ok(named.length > 150);
  await assertInEachCatalog(named);
});

test("the text that index.html holds is the catalogue's", async () => {
  const { catalog } = JSON.parse(await (await engine())("about", "{}"));
  for (const [, id, text] of (await source("page/index.html")).matchAll(/data-text="([\w-]+)"[^>]*>([^<]+)</g)) {
    assert.deepEqual(catalog.entries[id], [text]);
  }
});

test("each catalogue has the code of whatever a link, a field or a damaged game can cause", async () => {
  const words = ["", "cat", "dog", "cot", "lion", "pin", "xyz", "c t", "_", "/x", "<b>", "a".repeat(256)];
  const odd = (name, values) => values.map((value) => ({ [name]: value }));
  const ends = words.flatMap((from) => words.map((to) => ({ from: from || undefined, to: to || undefined })));
  const deals = [
    ...odd("mode", ["x", "double", "wild"]),
    ...odd("spelling", ["x"]),
    ...odd("date", ["0001-01-01", "9999-12-31"]),
    ...odd("rungs", [1, 3, 12, 999]),
    ...odd("letters", [9]),
    ...odd("easy", [true]),
    ...odd("clues", [true]),
  ];
  const questions = [
    ...odd("rule", ["x", "edit1"]),
    ...odd("vocabulary", ["x", "basic"]),
    ...odd("avoid", words),
    ...odd("rungs", [...words, "cot,cot", "dot,cot", "cot,z__", "_,_,_,_,_,_", Array(300).fill("_").join()]),
    { avoid: "cot", rungs: "cot,_" },
  ];
  const [golf, board] = [{ ladder: ["cat"], to: "dog" }, { rungs: ["cat", "", "", "dog"] }];
  const requests = [
    ...["deal-golf", "deal-board", "solve", "count", "ways"].flatMap((route) => ends.map((body) => [route, body])),
    ...["deal-golf", "deal-board"].flatMap((route) =>
      deals.flatMap((deal) => [{}, { from: "cat" }, { from: "cat", to: "dog" }].map((given) => [route, { ...given, ...deal }])),
    ),
    ...["solve", "count", "ways"].flatMap((route) => questions.map((body) => [route, { from: "cat", to: "dog", ...body }])),
    ...words.map((word) => ["golf", { state: golf, actions: [word] }]),
    ...words.map((word) => ["board", { state: board, actions: [{ kind: "place", rung: 1, word }] }]),
    ...[{}, { ladder: 7, rungs: 7 }, { rule: "edit2" }].flatMap((state) => [["golf", { state }], ["board", { state }]]),
  ];
  const send = await engine("cat cot dot dog dig lion loon pin");
  const codes = new Set();
  for (const [route, body] of requests) {
    const reply = JSON.parse(await send(route, JSON.stringify(body)));
    for (const code of [reply.code, reply.outcome?.code, reply.view?.note?.code]) if (code) codes.add(`engine-${code}`);
  }
  assert.ok(codes.size > 25, [...codes].join());
  await assertInEachCatalog(codes);
});
