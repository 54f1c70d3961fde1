// The games that release 1.0 saved. They are played again from their moves, and then saved like any other.

import { today } from "./days.js";
import { puzzleLink } from "./links.js";
import { recall } from "./storage.js";
import { about } from "./wordlist.js";

/** @import { Puzzle } from "./links.js" */

/**
 * @param {string} game
 * @returns {{puzzle: Puzzle, actions: unknown[]}[]} the latest last
 */
function oldGames(game) {
  const saved = recall(game);
  if (game === "golf" && Array.isArray(saved)) {
    return saved.map(({ mode, from, to, history }) => ({ puzzle: { game, mode, from, to }, actions: history }));
  }
  if (game !== "ladder" || !Array.isArray(saved?.board?.rungs)) return [];

  /** @type {{rungs: string[], everyday: boolean}} */
  const { rungs, everyday } = saved.board;
  const placed = rungs.map((word, rung) => ({ kind: "place", rung, word })).slice(1, -1);
  // Each word must fit one that is there already, so those below a gap go in from the bottom.
  const gap = placed.findIndex(({ word }) => !word);
  const inOrder = gap < 0 ? placed : [...placed.slice(0, gap), ...placed.slice(gap).reverse()];
  const puzzle = { game, from: rungs[0], to: rungs.at(-1), rungs: rungs.length, everyday };
  return [{ puzzle, actions: saved.revealed ? [{ kind: "give-up" }] : inOrder }];
}

/** @param {Puzzle} puzzle */
export function legacyActions({ game, mode, from, to, rungs }) {
  const isSame = (/** @type {Puzzle} */ old) =>
    old.mode === mode && old.from === from && old.to === to && old.rungs === rungs;
  return oldGames(game).find(({ puzzle }) => isSame(puzzle))?.actions ?? [];
}

/**
 * The link of the game that release 1.0 would have opened. It did not note which list that was played with.
 * @param {string} game
 */
export function legacyLink(game) {
  const latest = oldGames(game).at(-1);
  const isCurrent = about.english && (game !== "golf" || recall("golf-day") === today());
  return latest && isCurrent ? puzzleLink(latest.puzzle) : undefined;
}
