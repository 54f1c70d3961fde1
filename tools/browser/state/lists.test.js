// Saved games stay with their site and their word list, through the host's edits.

import assert from "node:assert/strict";
import { test } from "node:test";

import { Round } from "../../../page/state/round.js";
import { Device, engine, place, wordsOf } from "./device.js";

const WORDS = "gato pato pata rata rama cama mesa misa risa rosa";
const without = (word) => engine(WORDS.replace(`${word} `, ""));
const [english, spanish] = await Promise.all([engine(), engine(WORDS)]);
const DAILY = "#golf?date=2026-06-15";

test("games and streaks outlive an edit to the list, and another list at the address has its own", async () => {
  const device = new Device(spanish);
  const { puzzle } = await (await device.visit()).solveGolf(DAILY);
  device.send = await engine("pelo palo malo mano");
  assert.equal((await device.visit()).figures("golf").played, 0);
  device.send = await engine(`${WORDS} casa capa`);
  const tab = await device.visit();
  assert.deepEqual([tab.figures("golf").streak, (await tab.open(DAILY)).puzzle.to], [1, puzzle.to]);
});

test("a game opens and can be finished when any one of its words has left the list", async () => {
  const links = ["#golf?from=gato&to=rama", "#ladder?top=gato&bottom=rama&rungs=5"];
  const moves = [["pato", "pata", "rata", "rama"], ["pato", "pata", "rata"].map((word, at) => place(at + 1, word))];
  for (const edited of await Promise.all(["gato", "pato", "rata", "rama"].map(without))) {
    for (const [game, link] of links.entries()) {
      const [begun, solved, givenUp] = [1, 2, 3].map(() => new Device(spanish));
      const { giveUp } = (await begun.visit()).context.saves.rulesOf({ game: ["golf", "ladder"][game] }).actions;
      for (const [device, actions] of [[begun, moves[game].slice(0, 1)], [solved, moves[game]], [givenUp, [giveUp]]]) {
        const tab = await device.visit();
        const round = await tab.open(link);
        await tab.play(round, ...actions);
        device.send = edited;
        const reopened = await (await device.visit()).open(link);
        assert.deepEqual([wordsOf(reopened), reopened.view.status, reopened.view.par], [wordsOf(round), round.view.status, 4]);
      }
      const tab = await begun.visit();
      const round = await tab.open(link);
      const hint = await tab.play(round, game ? { kind: "hint" } : "/hint");
      await tab.play(round, ...moves[game].slice(1));
      assert.deepEqual([hint.outcome.kind, round.view.status], ["accepted", "solved"]);
    }
  }
});

test("a daily of release 2.0 that no ladder fits any longer can be dealt again, and still counts", async () => {
  const device = new Device(spanish);
  let tab = await device.visit();
  const round = await tab.open("#golf?from=gato&to=rama");
  await tab.play(round, "pato");
  const puzzle = { ...round.puzzle, date: "2026-06-15" };
  const onTime = { time: device.time, offset: 0 };
  tab.context.saves.save({ ...round.saved, puzzle, onTime, state: { ...round.saved.state, best: undefined } });
  device.send = await without("pata");
  tab = await device.visit();
  await assert.rejects(tab.open(DAILY), { isTemporary: false });
  await Round.replace(tab.context, tab.context.saves.load(puzzle));
  await tab.solveGolf(DAILY);
  assert.equal(tab.figures("golf").streak, 1);
});

test("two sites on one host keep their games apart, at any address of their page", async () => {
  const device = new Device(english);
  await (await device.visit("/one/")).solveGolf(DAILY);
  assert.equal((await device.visit("/other/")).figures("golf").played, 0);
  assert.equal((await device.visit("/one/index.html")).figures("golf").played, 1);
});

test("sites that shared their games in release 2.0 each keep those, and share no later one", async () => {
  for (const paths of [["/", "/other/"], ["/other/", "/"]]) {
    const device = await new Device(english, "2026-06-16T09:00Z").restore("page-2.0");
    const first = await device.visit(paths[0]);
    device.setTime("2026-06-16T09:05Z");
    await first.solveGolf("#golf?date=2026-06-16");
    const second = await device.visit(paths[1]);
    assert.deepEqual([first.figures("golf").streak, second.figures("golf").streak], [2, 1]);
    for (const tab of [first, second]) assert.equal(wordsOf(await tab.open("#ladder?top=cold&bottom=warm&rungs=5")), "cold cord card _ warm");
  }
});

test("a site that is given an id keeps the games of its folder, and takes no other's", async () => {
  const device = new Device(english);
  await (await device.visit("/one/")).solveGolf(DAILY);
  const named = (id) => async (route, body) =>
    route === "about" ? JSON.stringify({ ...JSON.parse(await english(route, body)), id }) : english(route, body);
  for (const [id, path, played] of [["b", "/other/", 0], ["a", "/one/", 1], ["a", "/moved/", 1]]) {
    device.send = named(id);
    assert.equal((await device.visit(path)).figures("golf").played, played, path);
  }
});
