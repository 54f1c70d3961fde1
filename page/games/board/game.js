// Ladder and Clues, as the page shows them.

import { parts, t } from "../../text/catalog.js";
import { engineText } from "../../text/messages.js";
import { endsOf } from "../ends.js";
import { barLabels, endsLabel, isolatedEnds } from "../labels.js";
import { RANKS, cluesRules, ladderRules } from "./rules.js";
import { BoardScreen } from "./screen.js";

/** @import { Ending, Game, Puzzle } from "../interface.js" */
/** @import { BoardAction, BoardView } from "../../types.js" */

const shared = {
  modes: () => [],
  describe,
  labelOf: endsLabel,
  endingOf,
  bars: () => barLabels("bar-hints", RANKS),
};

/** @type {Game} */
export const ladder = {
  ...ladderRules,
  ...shared,
  suits: () => true,
  sizes: (about, easy) => (easy ? about.easy_sizes : about.sizes),
  takesEnds: true,
  screen: (controls) => new BoardScreen(controls, false),
};

/** @type {Game} */
export const clues = {
  ...cluesRules,
  ...shared,
  suits: (about) => about.clued_sizes.length > 0,
  sizes: ({ easy_sizes, clued_sizes }, easy) =>
    easy ? easy_sizes.filter(({ letters }) => clued_sizes.some((size) => size.letters === letters)) : clued_sizes,
  takesEnds: false,
  screen: (controls) => new BoardScreen(controls, true),
};

/** @param {BoardAction} action */
function describe(action) {
  if (action.kind !== "place") return t("hint");
  return action.word ? t("quoted", { word: action.word }) : t("clear-rung", { number: action.rung + 1 });
}

/**
 * @param {BoardView} view
 * @param {Puzzle} puzzle
 * @returns {Ending}
 */
function endingOf({ status, ladder, rows, everyday, note, squares, hints, meanings, par }, { easy, spelling }) {
  const [ends, isSolved] = [endsOf(rows), status === "solved"];
  const summary = (/** @type {string | Node} */ drawn) =>
    parts("summary-board", { ...isolatedEnds(ends), squares: drawn, steps: squares.length + 1, hints });
  return {
    heading: t(isSolved ? "solved" : "gave-up"),
    note: note ? engineText(note) : undefined,
    score: isSolved ? { squares, summary } : undefined,
    ladders: [{ title: t(isSolved ? "your-ladder" : "a-solution"), rungs: ladder ?? [] }],
    meanings,
    picture: { ...ends, par, spelling, vocabulary: easy ? "basic" : everyday ? "common" : undefined },
  };
}
