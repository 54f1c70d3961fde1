// Ladder and Clues, for saving, links and turns.

import { endsOf, linkedEnds, rankedResult } from "../ends.js";

/** @import { Rules } from "../interface.js" */
/** @import { BoardView } from "../../types.js" */

/** No hints, one, two, and more. */
export const RANKS = 4;

/**
 * @param {string} name
 * @param {boolean} clues
 * @returns {Rules}
 */
function boardRules(name, clues) {
  return {
    name,
    dealRoute: "deal-board",
    dealOptions: { clues },
    playRoute: "board",
    actions: { giveUp: { kind: "give-up" }, restart: { kind: "restart" } },
    puzzleOf: (/** @type {BoardView} */ { rows, everyday }) => ({ ...endsOf(rows), rungs: rows.length, everyday }),
    dealOf: ({ from, to, rungs, everyday }) => (from ? { from, to, rungs, everyday: everyday || undefined } : null),
    identityOf: ({ from, to, rungs, everyday }) => [from, to, rungs, Boolean(everyday)],
    toLink: ({ from, to, rungs, everyday }) => ({ top: from, bottom: to, rungs, everyday }),
    fromLink(parameters) {
      const ends = linkedEnds(parameters, ["top", "bottom"]);
      const rungs = Number(parameters.get("rungs")?.match(/^\d{1,3}$/)?.[0]) || undefined;
      return ends && { ...ends, rungs, everyday: parameters.has("everyday") };
    },
    resultOf: (/** @type {BoardView} */ view) => rankedResult(view, view.hints, RANKS),
  };
}

export const ladderRules = boardRules("ladder", false);
export const cluesRules = boardRules("clues", true);
