// Shuffle, as the page shows it.

import { isSwitchedOn } from "../../preferences.js";
import { parts, t } from "../../text/catalog.js";
import { barLabels } from "../labels.js";
import { RANKS, bestAndMedian, shuffleRules } from "./rules.js";
import { ShuffleScreen } from "./screen.js";

/** @import { Ending, Game } from "../interface.js" */
/** @import { ShufflePuzzle } from "./rules.js" */
/** @import { About, ShuffleAction, ShuffleView } from "../../types.js" */

const TIMER = "shuffle-timer";
const RUNGS = [6, 7, 8, 9];
/** The middle of a clued board of so many rungs is the smallest puzzle: five words, each with a clue. */
const RUNGS_OF_A_BOARD = 7;

/** @type {Game} */
export const shuffle = {
  ...shuffleRules,
  styles: new URL("shuffle.css", import.meta.url),
  suits: (about) => sizes(about, false).length > 0,
  modes: () => [],
  sizes,
  takesEnds: false,
  switches: [TIMER],
  screen: (controls) => new ShuffleScreen(controls),
  describe,
  labelOf: (/** @type {ShufflePuzzle} */ { firstClue }) => [t("shuffle-unfinished", { clue: String(firstClue) })],
  endingOf,
  bars: () => barLabels("bar-hints", RANKS),
  figures(results) {
    const times = isSwitchedOn(TIMER) ? bestAndMedian(results) : undefined;
    const names = Object.entries(times ?? {});
    return Object.fromEntries(names.map(([name, seconds]) => [`shuffle-${name}-time`, clockTime(seconds)]));
  },
};

/**
 * @param {About} about
 * @param {boolean} easy
 */
function sizes({ clued_sizes, easy_sizes }, easy) {
  const areLong = (/** @type {About["sizes"]} */ all, /** @type {number} */ length) =>
    all.some(({ letters, rungs }) => letters === length && Math.max(...rungs) >= RUNGS_OF_A_BOARD);
  return clued_sizes
    .filter(({ letters }) => areLong(clued_sizes, letters) && (!easy || areLong(easy_sizes, letters)))
    .map(({ letters }) => ({ letters, rungs: RUNGS }));
}

/** @param {ShuffleAction} action */
function describe(action) {
  if (action.kind === "place") return t("quoted", { word: action.word });
  return action.kind === "arrange" ? t("shuffle-new-order") : t("hint");
}

/**
 * What is shared names no word, since the ends are part of the answer.
 * @param {ShuffleView} view
 * @returns {Ending}
 */
function endingOf({ status, ladder, link, squares, hints, seconds, meanings }) {
  const isSolved = status === "solved";
  const summary = (/** @type {string | Node} */ drawn) =>
    parts(isSwitchedOn(TIMER) ? "summary-shuffle-timed" : "summary-shuffle", { squares: drawn, hints, time: clockTime(seconds) });
  return {
    heading: t(isSolved ? "solved" : "gave-up"),
    note: link ? t("link-of-ends", { link }) : undefined,
    score: isSolved ? { squares, summary } : undefined,
    ladders: [{ title: t(isSolved ? "your-ladder" : "a-solution"), rungs: ladder ?? [] }],
    meanings,
  };
}

/**
 * As 4:07, or 1:04:07.
 * @param {number} seconds
 */
function clockTime(seconds) {
  const [hours, minutes] = [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60];
  const [first, ...rest] = [...(hours ? [hours] : []), minutes, seconds % 60];
  return [first, ...rest.map((part) => String(part).padStart(2, "0"))].join(":");
}
