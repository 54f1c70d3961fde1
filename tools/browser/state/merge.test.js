// Merging copies of games, and the file that carries them between devices.

import assert from "node:assert/strict";
import { test } from "node:test";

import fc from "fast-check";

import { exportGames, importGames } from "../../../page/state/backup.js";
import { mergeGame } from "../../../page/state/merge.js";
import { Saves, countsForStreak } from "../../../page/state/saves.js";
import { Store } from "../../../page/state/store.js";
import { CAT_DOG, COLD_WARM, Device, FakeStorage, RULES, engine, place, sample, wordsOf } from "./device.js";

const english = await engine();
const DAILY = "#golf?date=2026-06-15";

/** A copy of one of a few games. Its state says which result belongs to it. */
const copies = (ends) =>
  fc
    .record({
      to: fc.constantFrom(...ends),
      date: fc.constantFrom("2026-06-14", "2026-06-15"),
      bar: fc.constantFrom(undefined, 1, 2, 5),
      touched: fc.nat(4),
      begun: fc.option(fc.nat(3), { nil: undefined }),
      word: fc.constantFrom("cot", "bat"),
    })
    .map(({ to, date, bar, touched, begun, word }) => ({
      puzzle: { game: "golf", mode: "classic", from: "cat", to, date },
      state: { word, bar },
      status: bar ? (bar < 5 ? "solved" : "gave-up") : "playing",
      pending: [],
      touched,
      onTime: begun === undefined ? undefined : { time: begun, offset: 0 },
      result: bar && { solved: bar < 5, bar },
    }));

function merged(games) {
  const storage = new FakeStorage();
  const saves = new Saves(new Store(() => storage), "list", RULES);
  for (const saved of games) mergeGame(saves, saved);
  return saves;
}

const contentOf = (saves) => Object.fromEntries(saves.all().map((saved) => [saves.keyOf(saved.puzzle), saved]));

test("copies merge to the same games in any order", () => {
  const orders = fc.array(copies(["dog"])).chain((games) => fc.tuple(fc.constant(games), fc.shuffledSubarray(games, { minLength: games.length })));
  fc.assert(
    fc.property(orders, ([one, other]) => assert.deepEqual(contentOf(merged(one)), contentOf(merged(other)))),
    { seed: 2, numRuns: 500 },
  );
});

test("merging keeps each result with its ladder, each solved puzzle and each day of a streak", () => {
  const property = fc.property(fc.array(copies(["dog", "pig"])), (games) => {
    const saves = merged(games);
    for (const { state, result } of saves.all()) assert.equal(state.bar, result?.bar);
    for (const copy of games) {
      if (countsForStreak(copy)) assert.ok(countsForStreak(saves.load(copy.puzzle)));
      if (copy.result?.solved) {
        assert.ok(saves.load(copy.puzzle).result.solved);
        assert.ok(saves.all().some(({ puzzle, result }) => puzzle.to === copy.puzzle.to && result?.solved));
      }
    }
    for (const saved of saves.all()) assert.equal(mergeGame(saves, saved), false);
  });
  fc.assert(property, { seed: 3, numRuns: 500 });
});

test("a day that is solved on one device and given up later on another opens as solved on both", async () => {
  const tabs = [await new Device(english).visit(), await new Device(english, "2026-06-15T18:00Z").visit()];
  const solved = await tabs[0].solveGolf(DAILY);
  const givenUp = await tabs[1].open(DAILY);
  await tabs[1].play(givenUp, "/giveup");
  const files = tabs.map(({ context }) => exportGames(context)).reverse();
  for (const [place, tab] of tabs.entries()) {
    assert.equal(await importGames(tab.context, files[place]), place);
    assert.equal(await importGames(tab.context, files[place]), 0);
    assert.deepEqual((await tab.open(DAILY)).view, solved.view);
    assert.deepEqual(tab.figures("golf"), { played: 1, solved: 1, streak: 1, best: 1 });
  }
});

test("a winning move that is still waiting is not lost to a later copy", async () => {
  const [device, later] = [new Device(english), await new Device(english, "2026-06-16T12:00Z").visit()];
  await later.play(await later.open(CAT_DOG), "bat");
  const tab = await device.visit();
  const round = await tab.open(CAT_DOG);
  await tab.play(round, "cot", "dot");
  round.play(["dog"]);
  device.isOnline = false;
  await assert.rejects(importGames(tab.context, exportGames(later.context)), { reason: "no-answer" });
  device.isOnline = true;
  await importGames(tab.context, exportGames(later.context));
  assert.equal(round.saved.status, "solved");
});

test("a damaged file changes nothing", async () => {
  const [source, device] = [await new Device(english, "2026-06-16T12:00Z").visit(), new Device(english)];
  await source.solveGolf(CAT_DOG);
  await source.play(await source.open(COLD_WARM), place(1, "bold"), place(2, "bond"));
  const tab = await device.visit();
  await tab.play(await tab.open(COLD_WARM), place(1, "cord"));

  const [text, old] = [exportGames(source.context), await sample("export-2.0")];
  const changed = (file, fields) => JSON.stringify({ ...JSON.parse(file), ...fields });
  const before = { ...device.storage };
  for (const [file, code] of [
    [text.replace("bond", "b0nd"), "import-not-games"],
    [text.replace("bond", "band"), "import-not-games"],
    [changed(text, { checksum: undefined }).replace("bond", "b0nd"), "import-not-games"],
    [old.replace('"gold"', '"gild"'), "import-not-games"],
    [old.replace('"to":"warm"', '"to":"ward"'), "import-not-games"],
    [old.replace('"touched":', '"touched":1e300,"was":'), "import-not-games"],
    [old.slice(0, -20), "import-not-games"],
    ["null", "import-not-games"],
    [changed(old, { version: 2 }), "import-too-new"],
    [changed(old, { list: { english: false, rule: "change1", fingerprint: [] } }), "import-other-list"],
  ]) {
    await assert.rejects(importGames(tab.context, file), { code });
    assert.deepEqual({ ...device.storage }, before);
  }
  assert.equal(await importGames(tab.context, JSON.stringify(JSON.parse(text), null, 2)), 2);
  assert.equal(wordsOf(await tab.open(COLD_WARM)), "cold bold bond _ warm");
});
