// The games that release 1.0 saved. They are played again from their moves, and then saved like any other.

import { today } from "./days.js";
import { puzzleLink } from "./links.js";
import { recall } from "./storage.js";
import { about } from "./wordlist.js";

/** @import { Puzzle } from "./links.js" */

/**
 * @param {string} game
 * @returns {{puzzle: Puzzle, turns: unknown[][]}[]} the latest last. A turn ends at its first action that is refused.
 */
function oldGames(game) {
  const saved = recall(game);
  if (game === "golf" && Array.isArray(saved)) {
    return saved.map(({ mode, from, to, history }) => ({ puzzle: { game, mode, from, to }, turns: [history] }));
  }
  if (game !== "ladder" || !Array.isArray(saved?.board?.rungs)) return [];

  /** @type {{rungs: string[], everyday: boolean}} */
  const { rungs, everyday } = saved.board;
  const placed = rungs.map((word, rung) => ({ kind: "place", rung, word })).slice(1, -1);
  const puzzle = { game, from: rungs[0], to: rungs.at(-1), rungs: rungs.length, everyday };
  // A word must fit one that is there already, so those below a break go in from the bottom.
  return [{ puzzle, turns: saved.revealed ? [[{ kind: "give-up" }]] : [placed, placed.toReversed()] }];
}

/** @param {Puzzle} puzzle */
export function legacyTurns({ game, mode, from, to, rungs }) {
  const isSame = (/** @type {Puzzle} */ old) =>
    old.mode === mode && old.from === from && old.to === to && old.rungs === rungs;
  return oldGames(game).find(({ puzzle }) => isSame(puzzle))?.turns ?? [];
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
