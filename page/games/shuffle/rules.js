// Shuffle, for saving, links and turns.

import { rankedResult } from "../ends.js";

/** @import { Puzzle, Result, Rules } from "../interface.js" */
/** @import { ShuffleState, ShuffleView } from "../../types.js" */

/** @typedef {Puzzle & {firstClue?: string}} ShufflePuzzle */
/** @typedef {Result & {seconds?: number}} TimedResult */

/** No hints, one, two, and more. */
export const RANKS = 4;

/** @type {Rules} */
export const shuffleRules = {
  name: "shuffle",
  dealRoute: "deal-shuffle",
  dealOptions: {},
  playRoute: "shuffle",
  actions: { giveUp: { kind: "give-up" }, restart: { kind: "restart" } },
  puzzleOf(_view, /** @type {Required<ShuffleState>} */ { answer, clues, dealt }) {
    return { from: answer[0], to: answer.at(-1), ladder: answer.join(), firstClue: clues[dealt[0]] };
  },
  dealOf: ({ ladder }) => (typeof ladder === "string" ? { ladder } : null),
  identityOf: ({ ladder }) => [ladder],
  toLink: ({ ladder }) => ({ code: ladder && encode(ladder) }),
  fromLink(parameters) {
    const code = parameters.get("code");
    const ladder = code ? decode(code) : undefined;
    return ladder === null ? null : { ladder };
  },
  resultOf(/** @type {ShuffleView} */ view) {
    const result = rankedResult(view, view.hints, RANKS);
    return result?.solved ? { ...result, seconds: view.seconds } : result;
  },
};

/**
 * The best and the median of the times of some results, if any has one.
 * @param {TimedResult[]} results
 */
export function bestAndMedian(results) {
  const times = results.map(({ seconds }) => Number(seconds)).filter((seconds) => seconds >= 0);
  times.sort((one, other) => one - other);
  const middle = (times.length - 1) / 2;
  const median = Math.round((times[Math.floor(middle)] + times[Math.ceil(middle)]) / 2);
  return times.length ? { best: times[0], median } : undefined;
}

/**
 * Base64url, which keeps a player from reading the answer in the address bar. It is JSON inside, so that a link that
 * is cut short cannot be taken for a shorter ladder.
 * @param {string} ladder
 */
function encode(ladder) {
  const bytes = new TextEncoder().encode(JSON.stringify(ladder));
  return btoa(String.fromCharCode(...bytes)).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
}

/** @param {string} code */
function decode(code) {
  try {
    const bytes = Uint8Array.from(atob(code.replaceAll("-", "+").replaceAll("_", "/")), (byte) => byte.charCodeAt(0));
    return String(JSON.parse(new TextDecoder().decode(bytes)));
  } catch {
    return null;
  }
}
