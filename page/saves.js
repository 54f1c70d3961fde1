// Saved games. Each puzzle that was played has an entry of its own, and none is ever dropped to make room.

import { recall, recallAll, remember } from "./storage.js";
import { about } from "./wordlist.js";

/** @import { Puzzle } from "./links.js" */
/** @import { GameStatus } from "./types.js" */

/**
 * @typedef {object} SavedGame
 * @property {Puzzle} puzzle
 * @property {unknown} state
 * @property {GameStatus} status
 * @property {string} started the day of the first move
 * @property {number} touched the time of the last
 * @property {{solved: boolean, bar: number}} [result] how it first ended, with its bar in the chart of scores
 * @property {boolean} [isReplay] it was started again after that
 */

/** @param {Puzzle} puzzle */
function keyOf({ game, mode, from, to, rungs, everyday }) {
  return `${about.id}.${game}.game.${JSON.stringify([mode, from, to, rungs, Boolean(everyday)])}`;
}

/** @param {any} saved */
function isSavedGame(saved) {
  return Boolean(saved?.puzzle && saved.state);
}

/**
 * @param {Puzzle} puzzle
 * @returns {SavedGame | null}
 */
export function loadGame(puzzle) {
  const saved = recall(keyOf(puzzle));
  return isSavedGame(saved) ? saved : null;
}

/**
 * As loadGame, but also for a daily whose ends are not known yet.
 * @param {Puzzle} puzzle
 */
export function findGame(puzzle) {
  return puzzle.from
    ? loadGame(puzzle)
    : (savedDailies(puzzle).find((saved) => saved.puzzle.date === puzzle.date) ?? null);
}

/**
 * The saved games of a daily puzzle's game, mode and level.
 * @param {Puzzle} daily
 */
export function savedDailies({ game, mode, easy }) {
  return savedGames(game).filter(({ puzzle }) => puzzle.date && puzzle.mode === mode && !puzzle.easy === !easy);
}

/** @param {SavedGame} saved */
export function saveGame(saved) {
  remember(keyOf(saved.puzzle), saved);
}

/**
 * The most recently played first.
 * @param {string} game
 * @returns {SavedGame[]}
 */
export function savedGames(game) {
  const all = recallAll(`${about.id}.${game}.game.`).filter(isSavedGame);
  return all.sort((one, other) => other.touched - one.touched);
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
  remember(`${about.id}.${game}.place`, { link, day });
}

/**
 * @param {string} game
 * @returns {{link: string, day: string} | null}
 */
export function loadPlace(game) {
  return placesInThisTab.get(game) ?? recall(`${about.id}.${game}.place`);
}
