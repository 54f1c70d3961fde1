import assert from "node:assert/strict";
import { test } from "node:test";

import { Index } from "changeling";

const english = await Index.english();
const throughStorage = (game) => JSON.parse(JSON.stringify(game));

test("a round of golf is played, saved and finished", () => {
  const round = english.golf({ from: "lead", to: "gold" });
  const kinds = ["load", "zzzz", "/dance", "x".repeat(99_999)].map((word) => round.play(word).kind);
  assert.deepEqual(kinds, ["accepted", "refused", "refused", "refused"]);
  round.play("road");
  round.undo();

  const resumed = english.golf(throughStorage(round));
  for (const word of ["goad", "gold"]) resumed.play(word);
  assert.deepEqual([resumed.view.status, resumed.view.score.strokes, round.view.status], ["solved", 3, "playing"]);
  round.giveUp();
  assert.equal(round.view.best.length, 4);
});

test("a board is filled in any order, or by hints", () => {
  const board = english.board({ from: "lead", to: "gold" });
  board.place(2, "goad");
  const resumed = english.board(throughStorage(board));
  resumed.place(1, "load");
  assert.equal(resumed.view.status, "solved");

  const clued = english.board({ clues: true, date: new Date(2027, 0, 1) });
  for (const row of clued.view.rows.slice(1, -1)) {
    assert.ok(row.clue);
    clued.hint();
  }
  assert.equal(clued.view.status, "solved");
});

test("a mode brings its own rule", () => {
  assert.equal(english.golf({ mode: "double", seed: 1 }).view.rule, "edit2");
});

test("a game that cannot be dealt throws", () => {
  assert.throws(() => english.golf({ from: "silvr", to: "money" }), { name: "UnknownWordError", word: "silvr" });
  assert.throws(() => english.board({ from: "cat", to: "lion" }), { reason: "different-lengths" });
  assert.throws(() => english.golf({ colour: "red" }), { reason: "bad-option" });
});
