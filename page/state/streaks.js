// Streaks, worked out from the saved games.

import { addDays, dayOf, momentAt, today } from "./days.js";
import { countsForStreak, savedGames } from "./saves.js";

/** @import { Moment } from "./days.js" */
/** @typedef {Moment & {date: string}} Daily */

/**
 * Runs of daily puzzles that were begun on their day and solved. Today's may be still to come.
 * @param {string} game
 */
export function streaks(game) {
  const solved = savedGames(game).filter(countsForStreak);
  const dailies = solved.map(({ puzzle, onTime }) => /** @type {Daily} */ ({ ...onTime, date: puzzle.date }));
  dailies.sort((one, other) => Date.parse(one.date) - Date.parse(other.date) || one.time - other.time);
  let [run, best] = [0, 0];
  for (const [place, daily] of dailies.entries()) {
    const previous = dailies[place - 1];
    if (previous?.date !== daily.date) run = previous && missesNoDay(previous, daily) ? run + 1 : 1;
    best = Math.max(best, run);
  }
  const last = dailies.at(-1);
  return { current: last && missesNoDay(last, { ...momentAt(Date.now()), date: today() }) ? run : 0, best };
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
