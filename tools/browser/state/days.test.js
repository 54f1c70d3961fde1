// A daily belongs to its date, and a streak follows the player's own days.

import assert from "node:assert/strict";
import { test } from "node:test";

import fc from "fast-check";

import { DAY_MS, HOUR_MS, addDays, isDay, timeUntilTomorrow } from "../../../page/state/days.js";
import { linkedPuzzle, parseLink, puzzleLink } from "../../../page/state/links.js";
import { Round } from "../../../page/state/round.js";
import { streaks } from "../../../page/state/streaks.js";
import { Device, RULES, engine } from "./device.js";

const english = await engine();

async function solveDailyAt(device, time) {
  device.setTime(time);
  const tab = await device.visit();
  await tab.solveGolf(`#golf?date=${time.slice(0, 10)}`);
  return tab.figures("golf");
}

test("streaks agree with counting the days of a calendar", () => {
  // Each day up to today: S solved on time, L solved late, B begun on time, G given up, or - not played.
  const calendar = fc.array(fc.constantFrom(..."SSSSLBG-"), { minLength: 1, maxLength: 25 });
  const offset = fc.integer({ min: -48, max: 56 }).map((quarters) => 15 * quarters);
  const property = fc.property(calendar, offset, fc.nat(DAY_MS - 1), (days, offset, timeOfDay) => {
    const dateOf = (place) => addDays("2027-02-20", place);
    const momentOf = (place) => ({ time: Date.parse(dateOf(place)) + timeOfDay - offset * 60_000, offset });
    const games = days.map((day, place) => ({
      puzzle: { date: dateOf(place) },
      onTime: "SBG".includes(day) ? momentOf(place) : undefined,
      result: "SLG".includes(day) ? { solved: day !== "G" } : undefined,
    }));
    const text = days.join("");
    const best = Math.max(...text.split(/[^S]/).map((run) => run.length));
    const current = /(S+)B*[^S]?$/.exec(text)?.[1].length ?? 0;
    assert.deepEqual(streaks(games.reverse(), momentOf(days.length - 1)), { current, best });
  });
  fc.assert(property, { seed: 4, numRuns: 1000 });
});

test("just after midnight, a streak stands while yesterday's daily is in play", async () => {
  const device = new Device(english);
  await solveDailyAt(device, "2027-03-27T12:00-04:00");
  device.setTime("2027-03-28T23:55-04:00");
  const tab = await device.visit();
  const round = await tab.open("#golf?date=2027-03-28");
  const [first, ...rest] = await tab.solution(round);
  await tab.play(round, first);
  device.setTime("2027-03-29T00:10-04:00");
  assert.equal(tab.figures("golf").streak, 1);
  await tab.play(round, ...rest);
  assert.equal(tab.figures("golf").streak, 2);
});

test("a daily that was seen on its day counts if it is begun within three hours", async () => {
  for (const [hours, streak] of [[2.9, 1], [3.1, 0]]) {
    const device = new Device(english, "2027-03-28T23:58Z");
    const tab = await device.visit();
    const round = await tab.open("#golf?date=2027-03-28");
    round.seenOnItsDay = device.time;
    device.time += hours * HOUR_MS;
    await tab.play(round, ...(await tab.solution(round)));
    assert.equal(tab.figures("golf").streak, streak);
  }
});

test("a change of the clocks or a date that a flight skips breaks no streak, and a day that is missed does", async () => {
  const device = new Device(english);
  for (const [time, streak] of [
    ["2027-03-13T20:30-05:00", 1],
    ["2027-03-14T20:30-04:00", 2],
    ["2027-06-14T09:00-07:00", 1],
    ["2027-06-16T08:00+10:00", 2],
    ["2027-06-17T09:00-07:00", 3],
    ["2027-06-19T09:00-07:00", 1],
  ]) {
    assert.equal((await solveDailyAt(device, time)).streak, streak, time);
  }
});

test("a daily with the same words as an earlier game is a new game", async () => {
  // This list has one puzzle, either way round, so three days must repeat it.
  const device = new Device(await engine("gato pato pata"));
  for (const ends of ["from=gato&to=pata", "from=pata&to=gato"]) await (await device.visit()).solveGolf(`#golf?${ends}`);
  for (const day of [27, 28]) await solveDailyAt(device, `2027-03-${day}T12:00Z`);
  assert.deepEqual(await solveDailyAt(device, "2027-03-29T12:00Z"), { played: 5, solved: 5, streak: 3, best: 3 });
});

test("each game has its own daily, whose link opens it on its day and as free play the day before", async () => {
  const [ahead, behind] = ["2027-03-29T09:00Z", "2027-03-28T09:00Z"].map((time) => new Device(english, time));
  const ends = new Set();
  for (const game of RULES) {
    const { context } = await ahead.visit();
    const daily = await Round.deal(context, game, { mode: game.defaultMode, date: "2027-03-29" });
    const link = puzzleLink(game, daily.puzzle);
    const linked = linkedPuzzle(game, parseLink(link).parameters);
    assert.equal(puzzleLink(game, linked), link);
    assert.equal((await Round.open(context, linked)).puzzle.date, "2027-03-29");
    const early = await (await behind.visit()).open(link);
    assert.deepEqual([early.puzzle.date, early.view], [undefined, daily.view]);
    ends.add([daily.puzzle.from, daily.puzzle.to].sort().join());
  }
  assert.equal(ends.size, RULES.length);
});

test("the time until tomorrow allows for a change of the clocks", () => {
  const change = Date.parse("2027-03-14T07:00Z");
  const clock = { now: () => Date.parse("2027-03-14T00:30-05:00"), offsetAt: (time) => (time < change ? -300 : -240) };
  assert.deepEqual(timeUntilTomorrow(clock), { hours: 22, minutes: 30 });
});

test("a day is one that the calendar has", () => {
  assert.deepEqual(["2028-02-29", "2027-02-29", "2027-13-01", "2027-3-1"].map(isDay), [true, false, false, false]);
});
