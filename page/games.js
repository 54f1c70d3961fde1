// The three games, and all in which they differ.

import { BoardScreen } from "./board.js";
import { GolfScreen } from "./golf.js";
import { capitalized } from "./text.js";

/** @import { Entry } from "./entry.js" */
/** @import { Puzzle } from "./links.js" */
/** @import { BoardView, Deal, GolfView, Outcome, Question, Rung } from "./types.js" */

/**
 * Plays actions and draws the result. It resolves to null if the engine gave no answer.
 * @typedef {(actions: unknown[]) => Promise<Outcome | null>} Play
 */

/**
 * The part of the page where a puzzle is played.
 * @typedef {object} Screen
 * @property {HTMLElement} element
 * @property {(view: any) => void} draw
 * @property {() => Entry} activeEntry where typed letters go
 * @property {() => unknown} hint
 * @property {() => unknown} giveUp
 * @property {() => unknown} [undo]
 */

/**
 * How a game ended.
 * @typedef {object} Ending
 * @property {string} heading
 * @property {{title: string, rungs: Rung[]}[]} ladders
 * @property {Question} question whose shortest ladders are those that the game accepts
 */

/**
 * @typedef {object} Game
 * @property {string} name
 * @property {string} title
 * @property {string} dealRoute
 * @property {Deal} dealOptions
 * @property {string} playRoute
 * @property {(play: Play) => Screen} screen
 * @property {(view: any) => Omit<Puzzle, "game">} puzzleOf
 * @property {(view: any) => Ending} endingOf
 * @property {string[]} bars the chart of scores, from the best to "Gave up"
 * @property {(view: any) => number} barOf
 */

const HINT_BARS = ["No hints", "1 hint", "2 hints", "3 or more", "Gave up"];
const GOLF_BARS = ["Under par", "Par", "+1", "+2", "+3 or more", "Gave up"];

/**
 * @param {string} name
 * @param {boolean} clues
 * @returns {Game}
 */
function boardGame(name, clues) {
  return {
    name,
    title: capitalized(name),
    dealRoute: "deal-board",
    dealOptions: { clues },
    playRoute: "board",
    screen: (play) => new BoardScreen(play, clues),
    puzzleOf: (/** @type {BoardView} */ { rows, everyday }) => ({
      from: rows[0].word,
      to: rows.at(-1)?.word,
      rungs: rows.length,
      everyday,
    }),
    endingOf: (/** @type {BoardView} */ { status, ladder, rows, everyday }) => ({
      heading: status === "solved" ? "Solved!" : "You gave up",
      ladders: [{ title: status === "solved" ? "Your ladder" : "A solution", rungs: ladder ?? [] }],
      question: { from: rows[0].word, to: rows.at(-1)?.word, vocabulary: everyday ? "common" : "all" },
    }),
    bars: HINT_BARS,
    barOf: (/** @type {BoardView} */ { status, hints }) => barIn(HINT_BARS, status === "solved" ? hints : null),
  };
}

/** @type {Game} */
const golf = {
  name: "golf",
  title: "Golf",
  dealRoute: "deal-golf",
  dealOptions: {},
  playRoute: "golf",
  screen: (play) => new GolfScreen(play),
  puzzleOf: (/** @type {GolfView} */ { ladder, target }) => ({ from: ladder[0].word, to: target.word }),
  endingOf: (/** @type {GolfView} */ { score, ladder, best, target, rule, length }) => ({
    heading: score ? capitalized(score.name) + (score.strokes <= score.par ? "!" : "") : "You gave up",
    ladders: [
      ...(ladder.length > 1 ? [{ title: "Your ladder", rungs: ladder }] : []),
      ...(score && score.strokes <= score.par ? [] : [{ title: "Par", rungs: best ?? [] }]),
    ],
    question: { from: ladder[0].word, to: target.word, rule, length: length ?? "", vocabulary: "all" },
  }),
  bars: GOLF_BARS,
  barOf: (/** @type {GolfView} */ { score }) =>
    barIn(GOLF_BARS, score && Math.max(0, GOLF_BARS.indexOf("Par") + score.strokes - score.par)),
};

/**
 * @param {string[]} bars
 * @param {number | null} rank from 0 for the best score, or null for a game that was given up
 */
function barIn(bars, rank) {
  return rank === null ? bars.length - 1 : Math.min(rank, bars.length - 2);
}

export const GAMES = [boardGame("ladder", false), boardGame("clues", true), golf];
