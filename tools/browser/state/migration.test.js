// What earlier releases saved opens whole.
//
// The samples in tests/saved-games were captured from each release, and must not be edited. They hold:
// - page-1.0: Golf's dailies of 13 and 14 June 2026 solved, a round given up, and a round and a board begun with a hint;
// - page-1.1: Golf's dailies of 11 to 13 June (UTC), each solved at 08:00 in Sydney, and four other games;
// - page-1.1-own-words: Golf's daily of 15 June, on OWN_WORDS;
// - page-2.0 and export-2.0: Golf's daily of 15 June solved, and a board with a pending move;
// - page-2.1 and export-2.1: the dailies of 5 January 2027 solved in Golf and Shuffle, and Shuffle's of the 4th and a board,
//   each with a pending move. All have crossword clues.

import assert from "node:assert/strict";
import { test } from "node:test";

import { importGames } from "../../../page/state/backup.js";
import { CAT_DOG, COLD_WARM, Device, engine, place, sample, wordsOf } from "./device.js";

const OWN_WORDS = "gato pato pata rata rama cama";
const english = await engine();

test("the games of release 1.0 open, with their hints, results and streak", async () => {
  const device = await new Device(english).restore("page-1.0");
  const tab = await device.visit();
  const [board, round] = [await tab.open(COLD_WARM), await tab.open(CAT_DOG)];
  await tab.play(board, place(2, "card"), place(3, "ward"));
  assert.deepEqual([board.view.status, board.view.hints], ["solved", 1]);
  assert.deepEqual([wordsOf(round), round.view.hints], ["cat cot", 1]);
  assert.deepEqual((await device.visit()).figures("golf"), { played: 3, solved: 2, streak: 2, best: 2 });
});

test("the games of release 1.1 open, and its streak in UTC goes on in the player's own days", async () => {
  const device = await new Device(english, "2026-06-15T08:00+10:00").restore("page-1.1");
  const tab = await device.visit();
  assert.deepEqual(tab.figures("golf"), { played: 4, solved: 3, streak: 3, best: 3 });
  assert.deepEqual(tab.figures("ladder"), { played: 1, solved: 1, streak: 0, best: 0 });
  await tab.solveGolf("#golf?date=2026-06-15");
  assert.equal((await device.visit()).figures("golf").streak, 4);

  // The day keeps the puzzle that was played on it, whatever today's calendar has.
  const saved = Object.values(JSON.parse(await sample("page-1.1"))).map((text) => JSON.parse(text));
  const { from, to } = saved.find(({ puzzle }) => puzzle?.date === "2026-06-12").puzzle;
  assert.match(wordsOf(await tab.open("#golf?date=2026-06-12")), new RegExp(`^${from} .* ${to}$`));
  assert.match(wordsOf(await tab.open("#clues?date=2026-06-13")), /^[a-z]+ [a-z]+ /);
  assert.equal(wordsOf(await tab.open(COLD_WARM)), "cold cord _ _ warm");
});

test("the games of release 1.1 follow a user's list, even one that was edited, and no other", async () => {
  for (const [words, streak] of [[OWN_WORDS, 1], [`${OWN_WORDS} casa`, 1], ["mesa misa risa rosa cosa coma cima", 0]]) {
    const device = await new Device(await engine(words)).restore("page-1.1-own-words");
    assert.deepEqual((await device.visit()).figures("golf"), { played: streak, solved: streak, streak, best: streak });
  }
});

test("the storage and the exported file of release 2.0 open, with their waiting move", async () => {
  const [stored, imported] = [await (await new Device(english).restore("page-2.0")).visit(), await new Device(english).visit()];
  assert.equal(await importGames(imported.context, await sample("export-2.0")), 2);
  for (const tab of [stored, imported]) {
    assert.equal(wordsOf(await tab.open(COLD_WARM)), "cold cord card _ warm");
    assert.deepEqual(tab.figures("golf"), { played: 1, solved: 1, streak: 1, best: 1 });
  }
});

test("the storage and the exported file of release 2.1 open, with their waiting moves and times", async () => {
  const device = () => new Device(english, "2027-01-05T18:00Z");
  const [stored, imported] = [await (await device().restore("page-2.1")).visit(), await device().visit()];
  assert.equal(await importGames(imported.context, await sample("export-2.1")), 4);
  for (const tab of [stored, imported]) {
    assert.equal(wordsOf(await tab.open(COLD_WARM)), "cold cord card _ warm");
    assert.deepEqual(tab.figures("golf"), { played: 1, solved: 1, streak: 1, best: 1 });
    assert.deepEqual(tab.figures("shuffle"), { played: 1, solved: 1, streak: 1, best: 1 });
    const [begun, solved] = [await tab.open("#shuffle?date=2027-01-04"), await tab.open("#shuffle?date=2027-01-05")];
    assert.deepEqual([wordsOf(solved), solved.saved.result], ["pen den dew sew saw paw pal", { solved: true, bar: 1, seconds: 83 }]);
    const { rows, hints, seconds } = begun.view;
    assert.deepEqual([rows.filter(({ word }) => word).length, rows.filter(({ placed }) => placed).length, hints, seconds], [2, 1, 2, 31]);
  }
});
