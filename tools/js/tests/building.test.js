import assert from "node:assert/strict";
import { readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { after, test } from "node:test";

import { Index, onWarning } from "changeling-ladders";

import { scratch } from "./host.js";
import { run } from "./program.js";

const folder = await scratch();
after(() => rm(folder, { recursive: true }));
const warnings = [];
onWarning((message) => warnings.push(message));

const sortedWords = async (words, options) => (await Index.build(words, options)).words().sort();

test("every form of words gives the same list", async () => {
  const counts = { café: 2, cage: 1 };
  const forms = [["Café", "cage"], new Set(["café", "cage"]), counts, new Map(Object.entries(counts)), "café\r\ncage"];
  for (const words of [...forms, Buffer.from("\ufeffcafé\ncage\n", "utf16le")]) {
    assert.deepEqual(await sortedWords(words), ["café", "cage"].sort());
  }
});

test("list options and second lists apply", async () => {
  assert.deepEqual(await sortedWords("1;café\n2;cage\n", { column: 2, foldAccents: true }), ["cafe", "cage"]);
  const dictionary = { dic: Buffer.from("1\ncat/S\n"), aff: Buffer.from("SFX S Y 1\nSFX S 0 s .\n") };
  assert.deepEqual(await sortedWords(dictionary, { inflect: true }), ["cat", "cats"]);

  const words = ["cat", "cot", "cog", "dot", "dog"];
  for (const options of [{ frequencies: { dot: 9, cog: 1 } }, { offensive: ["cog"] }, { frequencies: ["dot"] }]) {
    assert.equal((await Index.build(words, options)).ladder("cat", "dog", { vocabulary: "all" })[2], "dot");
  }
});

test("what is skipped is told, and what cannot be read is refused", async () => {
  warnings.length = 0;
  assert.deepEqual(await sortedWords(["cat", "ice cream"]), ["cat"]);
  assert.match(warnings.join(), /ice cream/);
  for (const words of [[], [1, 2], { cat: "many" }]) await assert.rejects(Index.build(words), { reason: "bad-list" });
  await assert.rejects(Index.build(), TypeError);
});

test("an index is the same file here as from the program", async () => {
  const [list, theirs, ours] = ["words.txt", "theirs.idx", "ours.idx"].map((name) => join(folder, name));
  const words = (await Index.english()).words().filter((word) => word.length < 5);
  await writeFile(list, [...words, "naïve", "кот", "кит"].join("\n"));
  run(["build-index", list, "--output", theirs, "--rule", "edit2+anagram"]);
  await (await Index.build(await readFile(list), { rule: "edit2+anagram" })).save(ours);
  assert.ok((await readFile(ours)).equals(await readFile(theirs)));
  assert.deepEqual((await Index.open(theirs)).ladder("КОТ", "кит"), ["кот", "кит"]);
});

test("saving replaces a file that is not an index only when forced", async () => {
  const [file, index] = [join(folder, "mine.txt"), await Index.build(["cat", "cot"])];
  await writeFile(file, "my words");
  await assert.rejects(index.save(file), /force/);
  assert.equal(await readFile(file, "utf8"), "my words");
  await index.save(file, { force: true });
  await index.save(file);
  assert.deepEqual((await Index.open(file)).words(), ["cat", "cot"]);
});

test("an index of the first format opens", async () => {
  const file = new URL("../../../tests/format-1/counted.idx", import.meta.url);
  const { words, edges } = JSON.parse(run(["stats", "--json", "--index", file.pathname]).stdout);
  const stats = (await Index.open(file)).stats();
  assert.deepEqual([stats.words, stats.edges], [words, edges]);
});

test("bytes may lie anywhere in a buffer, and damaged ones are refused", async () => {
  const bytes = (await Index.build(["cat", "cot"])).toBytes();
  assert.equal((await Index.fromBytes(Uint8Array.of(0, ...bytes).subarray(1))).size, 2);
  assert.equal((await Index.fromBytes(bytes.buffer)).size, 2);
  const flipped = bytes.with(-9, bytes.at(-9) ^ 1);
  for (const damaged of [flipped, bytes.subarray(0, 100), Buffer.from("cat\ncot\n"), new Uint8Array()]) {
    await assert.rejects(Index.fromBytes(damaged), { reason: "bad-index" });
  }
});
