import assert from "node:assert/strict";
import { test } from "node:test";

import { ChangelingError, Index, UnknownWordError, isMove } from "changeling-ladders";

const english = await Index.english();
const square = await Index.build(["cat", "cot", "cog", "dot", "dog", "elf"]);

test("a ladder, a no and an unknown word", () => {
  assert.deepEqual(english.ladder("LEAD", "gold"), ["lead", "load", "goad", "gold"]);
  assert.equal(english.ladder("cat", "lion"), null);
  assert.throws(
    () => english.ladder("silvr", "money"),
    (error) => error instanceof UnknownWordError && error.word === "silvr" && error.suggestions.includes("silver"),
  );
});

test("one call's options do not reach the next", () => {
  assert.deepEqual(square.ladder("cat", "dog", { avoid: new Set(["cog"]) }), ["cat", "cot", "dot", "dog"]);
  assert.deepEqual(square.ladder("cat", "dog", { avoidFile: "DOT\r\n" }), ["cat", "cot", "cog", "dog"]);
  assert.equal(square.ladder("cat", "dog", { avoid: ["cot"], timeLimit: Infinity, length: [3, 4] }), null);
  assert.equal(square.count("cat", "dog"), 2);
});

test("many ladders", () => {
  const all = ["cat cot cog dog", "cat cot dot dog"].map((ladder) => ladder.split(" "));
  assert.deepEqual([...square.ladders("cat", "dog")], all);
  assert.deepEqual(square.disjoint("cot", "dog"), { ladders: all.map((ladder) => ladder.slice(1)), maximum: true });
  assert.deepEqual(square.batch([["cat", "elf"], ["cat", "cot"]]), [null, ["cat", "cot"]]);
  assert.deepEqual([[...square.ladders("cat", "elf")], square.count("cat", "elf"), square.batch([])], [[], 0, []]);
  const [first] = english.ladders("cat", "dog", { steps: 20 });
  assert.equal(first.length, 21);
});

test("a count past 2^53 is exact", async () => {
  // Each of 19 letters must change, in any order, so there are 19! ladders. That takes 2^19 words.
  const letters = 19;
  const spell = (number) => number.toString(2).padStart(letters, "0").replaceAll("0", "a").replaceAll("1", "b");
  const cube = await Index.build(Array.from({ length: 2 ** letters }, (_, number) => spell(number)));
  assert.equal(cube.count(spell(0), spell(2 ** letters - 1), { timeLimit: 600 }), 121645100408832000n);
  cube.free();
});

test("the graph", async () => {
  const [words, { offsets, neighbors }] = [square.words(), square.csr()];
  const cot = words.indexOf("cot");
  const row = Array.from(neighbors.subarray(offsets[cot], offsets[cot + 1]), (id) => words[id]);
  assert.deepEqual([row.sort(), square.neighbors("cot")], [["cat", "cog", "dot"], ["cat", "cog", "dot"]]);
  assert.deepEqual([square.size, square.rule, square.has("CAT"), square.has("cut")], [6, "change1", true, false]);
  assert.deepEqual([...square.distances("cat", { within: 1 })], [["cat", 0], ["cot", 1]]);
  assert.equal(square.stats({ longest: true }).diameter, 3);
  assert.deepEqual([square.isMove("abc", "abd"), await isMove("infer", "miner", { rule: "edit2" })], [true, true]);
  assert.deepEqual(square.verify(["cat", "cot"]), { valid: true, steps: 1, shortest: 1 });
  assert.equal(square.verify(["cat cot"]).valid, false);
});

test("puzzles", () => {
  assert.equal(english.puzzles(3, { seed: 1n }).length, 3);
  assert.deepEqual(english.puzzles({ date: new Date(2027, 0, 2) }), english.puzzles(1, { date: "2027-01-02" }));
  assert.deepEqual(english.puzzles(2, { length: 3, steps: 40 }), []);
  assert.match(english.puzzles({ daily: true })[0].date, /^\d{4}-\d\d-\d\d$/);
  const [random] = english.puzzles();
  assert.deepEqual(english.puzzles({ seed: random.seed }), [random]);
  assert.notDeepEqual(english.puzzles(1, { seed: random.seed, exclude: [random] }), [random]);
});

test("the time limit holds", () => {
  assert.throws(() => english.count("cat", "dog", { steps: 30, timeLimit: 0.05 }), { reason: "out-of-time" });
});

test("messages word options as JavaScript does", () => {
  assert.match(english.ask("query", { from: "cat", to: "lion" }).message, /; { rule: "edit1" } lets the length change$/);
  assert.throws(() => english.ladder("cat", "dog", { timeLimit: 0 }), { reason: "bad-option", message: /`timeLimit`/ });
});

test("a wrong argument throws, and leaves the index working", async () => {
  for (const options of [{ colour: 1 }, { all: true }, { steps: {} }, { vocabulary: "huge" }, { avoid: ["\ud800"] }]) {
    assert.throws(() => square.ladder("cat", "dog", options), ChangelingError);
  }
  const mistyped = [() => square.ladder("cat"), () => square.ladder(1, 2), () => square.ladder("cat", "dog", "common")];
  for (const call of [...mistyped, () => square.verify("cat cot"), () => square.has(null), () => new Index()]) {
    assert.throws(call, TypeError);
  }
  assert.throws(() => square.batch(["cat", "dog"]), { reason: "bad-option" });
  assert.throws(() => square.ask("dance"), { reason: "bad-option" });
  await assert.rejects(Index.english({ rule: "edit9" }), { reason: "bad-option" });
  await assert.rejects(Index.english({ vocabulary: "common" }), TypeError);
  assert.equal(square.ladder("cat", "dog").length, 4);
});
