// Saved games. Each puzzle that was played has an entry of its own, and none is ever dropped to make room.
//
// A daily is saved under its date, so it stays the same puzzle when the list or the calendar changes, and is a
// separate game from any other with the same two words. Other puzzles are saved under their words.

import { isDay } from "./days.js";
import { forget, recall, recallAll, remember } from "./store.js";

/** @import { Moment } from "./days.js" */
/** @import { Puzzle } from "./links.js" */
/** @import { GameStatus } from "../types.js" */

/**
 * Actions that the player took at one time.
 * @typedef {{id: string, actions: any[]}} Turn
 */

/**
 * @typedef {object} SavedGame
 * @property {Puzzle} puzzle
 * @property {any} state the engine's
 * @property {GameStatus} status
 * @property {Turn[]} pending the turns that the engine has not answered yet, the oldest first
 * @property {number} touched the time of the last move
 * @property {Moment} [onTime] for a daily that was begun on its day, when that was
 * @property {{solved: boolean, bar: number}} [result] how it first ended, with its bar in the chart of scores
 * @property {boolean} [isReplay] it was started again after that
 * @property {boolean} [isBlank] the engine has accepted no move yet
 */

const STATUSES = ["playing", "solved", "gave-up"];
/** The year 10000, past which a time has no YYYY-MM-DD. */
const LATEST_TIME = Date.UTC(10_000, 0) - 1;
const MOST_OFFSET_MINUTES = 24 * 60;

/** The word list whose games are in use. */
let listId = "";

/** @param {string} id */
export function useList(id) {
  listId = id;
}

/** @param {string} id */
function prefixOf(id) {
  return `saved.${JSON.stringify(id)}.`;
}

/** @param {Puzzle} puzzle */
function keyOf({ game, mode, from, to, rungs, everyday, date, easy }) {
  const identity = date ? ["daily", mode, Boolean(easy), date] : ["free", mode, from, to, rungs, Boolean(everyday)];
  return `${prefixOf(listId)}${game}.${JSON.stringify(identity)}`;
}

/**
 * Whether data from storage or from a file is safe to use as a saved game. The engine checks the state.
 * @param {any} saved
 * @returns {saved is SavedGame}
 */
export function isSavedGame(saved) {
  const { puzzle, state, status, pending, touched, onTime, result } = Object(saved);
  const { game, mode = "", from, to, rungs = 0, date, spelling = "" } = Object(puzzle);
  const isTime = (/** @type {any} */ time) => Number.isFinite(time) && time >= 0 && time <= LATEST_TIME;
  return (
    [game, mode, from, to, spelling].every((text) => typeof text === "string") &&
    Number.isInteger(rungs) &&
    (date === undefined || isDay(date)) &&
    state instanceof Object &&
    STATUSES.includes(status) &&
    Array.isArray(pending) &&
    pending.every(
      (turn) => typeof turn?.id === "string" && Array.isArray(turn.actions) && turn.actions.every(Boolean),
    ) &&
    isTime(touched) &&
    (onTime === undefined || (isTime(onTime?.time) && Math.abs(onTime.offset) <= MOST_OFFSET_MINUTES)) &&
    (result === undefined || (typeof result?.solved === "boolean" && Number.isInteger(result.bar)))
  );
}

/**
 * @param {Puzzle} puzzle the ends of a daily need not be known
 * @returns {SavedGame | null}
 */
export function loadGame(puzzle) {
  const saved = recall(keyOf(puzzle));
  return isSavedGame(saved) ? saved : null;
}

/** @param {SavedGame} saved */
export function saveGame(saved) {
  remember(keyOf(saved.puzzle), saved);
}

/** @param {Puzzle} puzzle */
export function forgetGame(puzzle) {
  forget(keyOf(puzzle));
}

/**
 * Every game of a list.
 * @returns {SavedGame[]}
 */
export function allGames(id = listId) {
  return Object.values(recallAll(prefixOf(id))).filter(isSavedGame);
}

/**
 * The most recently played first.
 * @param {string} game
 * @returns {SavedGame[]}
 */
export function savedGames(game) {
  const all = Object.values(recallAll(`${prefixOf(listId)}${game}.`)).filter(isSavedGame);
  return all.sort((one, other) => other.touched - one.touched);
}

/** @param {SavedGame} saved */
export function countsForStreak({ puzzle, onTime, result }) {
  return Boolean(puzzle.date && onTime && result?.solved);
}

/**
 * @param {Puzzle} one
 * @param {Puzzle} other
 */
export function hasSameEnds(one, other) {
  return one.from === other.from && one.to === other.to;
}

/**
 * Adds a game from a file or from an earlier release, and says whether that changed anything. It never takes away a
 * result or a day of a streak, and adding the same game twice is the same as adding it once.
 * @param {SavedGame} incoming
 * @returns {boolean}
 */
export function mergeGame(incoming) {
  const local = loadGame(incoming.puzzle);
  if (!local) {
    saveGame(incoming);
    return true;
  }
  const worth = (/** @type {SavedGame} */ saved) => Number(countsForStreak(saved)) + Number(Boolean(saved.result));
  const [best, other] = worth(incoming) > worth(local) ? [incoming, local] : [local, incoming];
  if (!hasSameEnds(best.puzzle, other.puzzle)) {
    // Two puzzles claim one date. The other is kept as free play.
    if (best !== local) saveGame(best);
    return mergeGame({ ...other, puzzle: { ...other.puzzle, date: undefined }, onTime: undefined }) || best !== local;
  }
  const isFurtherOn = other.touched > best.touched && Boolean(other.result) === Boolean(best.result);
  const onTime = best.result ? best.onTime : (best.onTime ?? other.onTime);
  if (best === local && !isFurtherOn && onTime === local.onTime) return false;
  saveGame({ ...(isFurtherOn ? other : best), result: best.result, onTime });
  return true;
}

/** @type {Map<string, {link: string, day: string}>} */
const placesInThisTab = new Map();

/**
 * Notes the puzzle that a game's tab leads back to, for the rest of a day.
 * @param {string} game
 * @param {string} link
 * @param {string} day
 */
export function savePlace(game, link, day) {
  placesInThisTab.set(game, { link, day });
  remember(`place.${JSON.stringify(listId)}.${game}`, { link, day });
}

/**
 * @param {string} game
 * @returns {{link: string, day: string} | null}
 */
export function loadPlace(game) {
  return placesInThisTab.get(game) ?? recall(`place.${JSON.stringify(listId)}.${game}`);
}
