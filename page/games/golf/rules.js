// Golf, for saving, links and turns.

import { endsOf, linkedEnds, rankedResult } from "../ends.js";

/** @import { Rules } from "../interface.js" */
/** @import { GolfView } from "../../types.js" */

/** Under par, par, one over, two over, and more. */
export const RANKS = 5;

/** @type {Rules} */
export const golfRules = {
  name: "golf",
  dealRoute: "deal-golf",
  dealOptions: {},
  playRoute: "golf",
  actions: { giveUp: "/giveup", restart: "/restart", undo: "/undo" },
  defaultMode: "classic",
  puzzleOf: (/** @type {GolfView} */ { ladder, target }) => endsOf([ladder[0], target]),
  dealOf: ({ from, to }) => (from ? { from, to } : null),
  // Release 2.0 saved every game under the four fields of a board.
  identityOf: ({ from, to }) => [from, to, null, false],
  toLink: ({ from, to }) => ({ from, to }),
  fromLink: (parameters) => linkedEnds(parameters, ["from", "to"]),
  resultOf: (/** @type {GolfView} */ view) => rankedResult(view, Math.max(0, 1 + overPar(view)), RANKS),
};

/** @param {GolfView} view */
export function overPar({ ladder, par }) {
  return ladder.length - 1 - par;
}
