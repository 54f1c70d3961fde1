import assert from "node:assert/strict";
import { readFile } from "node:fs/promises";
import { test } from "node:test";

import { Index } from "changeling-ladders";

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

test("a game takes the caller's ladder, clues and words to avoid, and keeps them when it is saved", async () => {
  const spanish = await Index.build(["gato", "pato", "pata", "gata", "rata"]);
  const clues = { pato: "Dice cua", Pata: "Pie de mesa" };
  const board = spanish.board(throughStorage(spanish.board({ ladder: ["gato", "pato", "pata", "rata"], clues })));
  assert.deepEqual(
    board.view.rows.map(({ clue }) => clue),
    [null, "Dice cua", "Pie de mesa", null],
  );
  assert.equal(board.place(1, "gata").code, "good-move-wrong-clue");
  assert.throws(() => spanish.board({ ladder: ["gato", "gata", "rata"], clues }), { code: "missing-clue" });
  assert.throws(() => spanish.board({ ladder: ["gato", "pata", "rata"] }), /pata/);

  const round = spanish.golf(throughStorage(spanish.golf({ from: "gato", to: "rata", avoid: ["gata"], clues })));
  assert.deepEqual([round.view.par, round.view.hint.clue], [3, "Dice cua"]);
  const free = spanish.board(throughStorage(spanish.board({ from: "gato", to: "rata", avoid: ["gata"] })));
  free.hint();
  assert.equal(free.view.rows[1].word, "pato");
});

test("a mode brings its own rule", () => {
  assert.equal(english.golf({ mode: "double", seed: 1 }).view.rule, "edit2");
});

test("a game that cannot be dealt throws", () => {
  assert.throws(() => english.golf({ from: "silvr", to: "money" }), { name: "UnknownWordError", word: "silvr" });
  assert.throws(() => english.board({ from: "cat", to: "lion" }), { reason: "different-lengths" });
  assert.throws(() => english.golf({ colour: "red" }), { reason: "bad-option" });
});

test("a restart keeps the hints, and a refusal has a code", () => {
  for (const game of [english.golf({ from: "lead", to: "gold" }), english.board({ from: "lead", to: "gold" })]) {
    game.hint();
    assert.equal(game.restart().kind, "accepted");
    assert.equal(game.view.hints, 1);
  }
  const round = english.golf({ from: "lead", to: "gold" });
  assert.deepEqual([round.play("gold").code, round.play("gold").args.word], ["not-one-move", "gold"]);
  assert.equal(round.play("/dance").kind, "refused");
});

test("a game of Shuffle is played through, and can be saved halfway", () => {
  let game = english.shuffle({ ladder: ["cold", "cord", "card", "ward", "warm"], link: "Two feels" });
  for (let words = 0; words < 3; words++) game.hint("word");
  game = english.shuffle(JSON.parse(JSON.stringify(game)));
  const numberOf = (word) => game.view.rows.find((row) => row.word === word).number;
  assert.equal(game.place(0, "warm").code, "ends-locked");
  game.arrange(["ward", "card", "cord"].map(numberOf));
  assert.equal(game.view.link, "Two feels");
  game.place(0, "warm");
  game.place(4, "cold", 30);
  assert.deepEqual([game.view.status, game.view.hints, game.view.seconds], ["solved", 3, 30]);
});

test("the states that release 1.1 saved resume", async () => {
  // The page and the package saved the same states.
  const storage = JSON.parse(
    await readFile(new URL("../../../tests/saved-games/page-1.1.json", import.meta.url), "utf8"),
  );
  const games = Object.values(storage)
    .map((text) => JSON.parse(text))
    .filter(({ state }) => state);
  assert.equal(games.length, 7);
  for (const { puzzle, state, status } of games) {
    const { view } = puzzle.game === "golf" ? english.golf({ state }) : english.board({ state });
    assert.deepEqual([view.status, view.hints], [status, state.hinted.length]);
  }
});
