// Streaks, worked out from the saved games.

import { addDays, dayOf } from "./days.js";
import { countsForStreak } from "./saves.js";

/** @import { Moment } from "./days.js" */
/** @import { SavedGame } from "./saves.js" */
/** @typedef {Moment & {date: string}} Daily */

/**
 * Runs of daily puzzles that were begun on their day and solved. The last run is current while it can be continued:
 * that is, while every day since has a daily that will count once it is solved.
 * @param {Pick<SavedGame, "puzzle" | "onTime" | "result">[]} games of one game
 * @param {Moment} now
 */
export function streaks(games, now) {
  const solved = inOrder(games.filter(countsForStreak));
  let [run, best] = [0, 0];
  for (const [place, daily] of solved.entries()) {
    const previous = solved[place - 1];
    if (previous?.date !== daily.date) run = previous && missesNoDay(previous, daily) ? run + 1 : 1;
    best = Math.max(best, run);
  }
  let last = solved.at(-1);
  for (const daily of inOrder(games.filter(({ puzzle, onTime, result }) => puzzle.date && onTime && !result))) {
    if (last && daily.date > last.date && missesNoDay(last, daily)) last = daily;
  }
  return { current: last && missesNoDay(last, { ...now, date: dayOf(now) }) ? run : 0, best };
}

/** @param {Pick<SavedGame, "puzzle" | "onTime">[]} games dailies that were begun on their day */
function inOrder(games) {
  const dailies = games.map(({ puzzle, onTime }) => /** @type {Daily} */ ({ ...onTime, date: puzzle.date }));
  return dailies.sort((one, other) => Date.parse(one.date) - Date.parse(other.date) || one.time - other.time);
}

/**
 * Whether no day lies between two dailies. A player who flies east can skip a date without missing a day, so it is
 * enough that they are on successive days by the clock of either place. Release 1.1 counted days in UTC, and the
 * same rule carries its streaks over to the player's own zone.
 * @param {Daily} earlier
 * @param {Daily} later
 */
function missesNoDay(earlier, later) {
  const next = addDays(earlier.date, 1);
  return (
    later.date <= next ||
    dayOf({ time: later.time, offset: earlier.offset }) <= next ||
    later.date <= addDays(dayOf({ time: earlier.time, offset: later.offset }), 1)
  );
}
