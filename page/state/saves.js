// Saved games. Each puzzle that was played has an entry of its own, and none is ever dropped to make room.
//
// A daily is saved under its date, so it stays the same puzzle when the list or the calendar changes, and is a
// separate game from any other with the same two words. Other puzzles are saved under their identity.

import { isDay } from "./days.js";

/** @import { Moment } from "./days.js" */
/** @import { Store } from "./store.js" */
/** @import { Puzzle, Result, Rules } from "../games/interface.js" */
/** @import { GameStatus } from "../types.js" */

/**
 * Actions that the player took at one time. Release 2.0 did not note the time.
 * @typedef {{id: string, actions: any[], time?: number}} Move
 */

/**
 * @typedef {object} SavedGame
 * @property {Puzzle} puzzle
 * @property {any} state the engine's
 * @property {GameStatus} status
 * @property {Move[]} pending the move that the engine has not answered yet. Release 2.0 saved several, the oldest first
 * @property {number} touched when the last move that changed the game was made
 * @property {Moment} [onTime] for a daily that was begun on its day, when that was
 * @property {Result} [result]
 * @property {boolean} [isReplay] it was started again after that result
 * @property {boolean} [isBlank] the engine has accepted no move yet
 */

const STATUSES = ["playing", "solved", "gave-up"];
/** The year 10000, past which a time has no YYYY-MM-DD. */
const LATEST_TIME = Date.UTC(10_000, 0) - 1;
const MOST_OFFSET_MINUTES = 24 * 60;

/** The games of one word list. */
export class Saves {
  #store;
  #games;
  #prefix;

  /**
   * @param {Store} store
   * @param {string} listId
   * @param {Rules[]} games
   */
  constructor(store, listId, games) {
    this.listId = listId;
    this.#store = store;
    this.#games = games;
    this.#prefix = `saved.${JSON.stringify(listId)}.`;
  }

  /** @param {Puzzle} puzzle */
  rulesOf(puzzle) {
    const rules = this.#games.find(({ name }) => name === puzzle.game);
    if (!rules) throw new Error(`there is no game "${puzzle.game}"`);
    return rules;
  }

  /** @param {Puzzle} puzzle of a daily, only the date and the series need be known */
  keyOf(puzzle) {
    const { game, mode, date, easy } = puzzle;
    const identity = date ? ["daily", mode, Boolean(easy), date] : ["free", mode, ...this.rulesOf(puzzle).identityOf(puzzle)];
    return `${this.#prefix}${game}.${JSON.stringify(identity)}`;
  }

  /**
   * Whether data from storage or from a file is safe to use as a saved game. The engine checks the state.
   * @param {any} saved
   * @returns {saved is SavedGame}
   */
  isGame(saved) {
    const { puzzle, state, status, pending, touched, onTime, result } = Object(saved);
    const { game, mode = "", from = "", to = "", rungs = 0, date, spelling = "" } = Object(puzzle);
    const isTime = (/** @type {any} */ time) => Number.isFinite(time) && time >= 0 && time <= LATEST_TIME;
    const isMove = (/** @type {any} */ move) =>
      typeof move?.id === "string" && Array.isArray(move.actions) && move.actions.every(Boolean) && isTime(move.time ?? 0);
    return (
      this.#games.some(({ name }) => name === game) &&
      [mode, from, to, spelling].every((text) => typeof text === "string") &&
      Number.isInteger(rungs) &&
      (date === undefined || isDay(date)) &&
      this.rulesOf(puzzle).dealOf(puzzle) !== null &&
      state instanceof Object &&
      STATUSES.includes(status) &&
      Array.isArray(pending) &&
      pending.every(isMove) &&
      isTime(touched) &&
      (onTime === undefined || (isTime(onTime?.time) && Math.abs(onTime.offset) <= MOST_OFFSET_MINUTES)) &&
      (result === undefined || (typeof result?.solved === "boolean" && Number.isInteger(result.bar)))
    );
  }

  /**
   * @param {Puzzle} puzzle
   * @returns {SavedGame | null}
   */
  load(puzzle) {
    const saved = this.#store.get(this.keyOf(puzzle));
    return this.isGame(saved) ? saved : null;
  }

  /**
   * A game with no move, accepted or waiting, is not kept.
   * @param {SavedGame} saved
   */
  save(saved) {
    const key = this.keyOf(saved.puzzle);
    if (saved.isBlank && saved.pending.length === 0) this.#store.delete(key);
    else this.#store.set(key, saved);
  }

  /**
   * The most recently played first.
   * @param {string} [game] the name of one game, in place of all
   * @returns {SavedGame[]}
   */
  all(game) {
    const found = Object.values(this.#store.getAll(this.#prefix + (game ? `${game}.` : "")));
    return found.filter((saved) => this.isGame(saved)).sort((one, other) => other.touched - one.touched);
  }

  /**
   * Whether two puzzles of one game are the same, whatever their dates.
   * @param {Puzzle} one
   * @param {Puzzle} other
   */
  isSamePuzzle(one, other) {
    return this.keyOf({ ...one, date: undefined }) === this.keyOf({ ...other, date: undefined });
  }
}

/** @param {Pick<SavedGame, "puzzle" | "onTime" | "result">} saved */
export function countsForStreak({ puzzle, onTime, result }) {
  return Boolean(puzzle.date && onTime && result?.solved);
}

/**
 * Whether two values have the same JSON.
 * @param {unknown} one
 * @param {unknown} other
 */
export function isSame(one, other) {
  return JSON.stringify(one) === JSON.stringify(other);
}
