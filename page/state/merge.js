// Merging in games from a file or from an earlier release.
//
// Of two copies of a game, one is kept whole, so that a result stays with its ladder. The choice does not depend on
// which copy is the local one, so two devices that import each other's files end with the same games.

import { countsForStreak, isSame } from "./saves.js";

/** @import { SavedGame, Saves } from "./saves.js" */

/**
 * Adds a game, and says whether that changed anything. It never takes away a solved game or a day of a streak.
 * @param {Saves} saves
 * @param {SavedGame} incoming
 * @returns {boolean}
 */
export function mergeGame(saves, incoming) {
  if (incoming.isBlank && incoming.pending.length === 0) return false;
  const local = saves.load(incoming.puzzle);
  if (!local) {
    saves.save(incoming);
    return true;
  }
  if (saves.isSamePuzzle(local.puzzle, incoming.puzzle)) {
    const best = isBefore(rankOf(local), rankOf(incoming)) ? incoming : local;
    // A daily that was begun on its day on either device was begun on its day.
    const onTime = [local.onTime, incoming.onTime].sort((one, other) => Number(one?.time) - Number(other?.time))[0];
    if (best === local && isSame(onTime, local.onTime)) return false;
    saves.save({ ...best, onTime });
    return true;
  }
  // Two puzzles claim one date. The other is kept as free play.
  const rankForDate = (/** @type {SavedGame} */ saved) => [Number(countsForStreak(saved)), ...rankOf(saved)];
  const [best, other] = isBefore(rankForDate(local), rankForDate(incoming)) ? [incoming, local] : [local, incoming];
  const isAdded = mergeGame(saves, { ...other, puzzle: { ...other.puzzle, date: undefined }, onTime: undefined });
  if (best !== local) saves.save(best);
  return isAdded || best !== local;
}

/**
 * What makes one copy better than another, the most important first: a result, a better one, and a later move.
 * @param {SavedGame} saved
 */
function rankOf({ result, isBlank, touched, pending, state }) {
  const outcome = result ? [Number(result.solved) + 1, -result.bar] : [0, 0];
  return [...outcome, Number(!isBlank), touched, JSON.stringify(state), pending.length];
}

/**
 * Compares as a dictionary does.
 * @param {(number | string)[]} one
 * @param {(number | string)[]} other
 */
function isBefore(one, other) {
  const place = one.findIndex((value, at) => value !== other[at]);
  return place >= 0 && one[place] < other[place];
}
