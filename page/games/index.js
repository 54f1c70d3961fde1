// The three games, and all in which they differ.

import { BoardScreen } from "./board/screen.js";
import { capitalized, parts, t } from "../text/catalog.js";
import { GolfScreen } from "./golf/screen.js";
import { hasTab } from "../text/letters.js";

/** @import { Entry } from "../widgets/entry.js" */
/** @import { Puzzle } from "../state/links.js" */
/** @import { Answer } from "../state/round.js" */
/** @import { SavedGame } from "../state/saves.js" */
/** @import { Deal, Question } from "../state/engine.js" */
/** @import { BoardView, GolfView, Rung } from "../types.js" */

/**
 * What a screen can do to its round. Giving up and restarting ask the player first.
 * @typedef {{act: (actions: unknown[]) => void, giveUp: () => unknown, restart: () => unknown}} Controls
 */

/**
 * The part of the page where a puzzle is played.
 * @typedef {object} Screen
 * @property {HTMLElement} element
 * @property {(view: any, pending: any[]) => void} draw
 * @property {(actions: any[], answer: Answer) => void} answered is called after the answer's view has been drawn
 * @property {() => Entry} activeEntry where typed letters go
 * @property {() => unknown} hint
 * @property {() => unknown} [undo]
 * @property {() => string} [warning] what is wrong with the words as they stand, if anything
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
 * @property {() => boolean} isOffered whether the site has its tab
 * @property {string} dealRoute
 * @property {Deal} dealOptions
 * @property {string} playRoute
 * @property {unknown} giveUpAction
 * @property {unknown} restartAction
 * @property {(action: any) => boolean} isHint
 * @property {(controls: Controls) => Screen} screen
 * @property {(view: any) => Omit<Puzzle, "game">} puzzleOf
 * @property {(view: any) => Ending} endingOf
 * @property {(view: any, squares: string | Node, word: (text: string) => string) => (string | Node)[]} summaryOf a solved game
 * @property {(view: any) => SavedGame["result"]} resultOf
 * @property {() => string[]} bars the labels of the chart of scores, from the best to "Gave up"
 */

// Saved games hold the numbers of their bars, so these cannot change without a migration.
const HINT_RANKS = 4;
const GOLF_RANKS = 5;

/**
 * @param {string} name
 * @param {boolean} clues
 * @returns {Game}
 */
function boardGame(name, clues) {
  return {
    name,
    isOffered: () => hasTab(name),
    dealRoute: "deal-board",
    dealOptions: { clues },
    playRoute: "board",
    giveUpAction: { kind: "give-up" },
    restartAction: { kind: "restart" },
    isHint: (action) => action.kind === "hint",
    screen: (controls) => new BoardScreen(controls, clues),
    puzzleOf: (/** @type {BoardView} */ { rows, everyday }) => ({ ...endsOf(rows), rungs: rows.length, everyday }),
    endingOf: (/** @type {BoardView} */ { status, ladder, rows, everyday }) => ({
      heading: t(status === "solved" ? "solved" : "gave-up"),
      ladders: [{ title: t(status === "solved" ? "your-ladder" : "a-solution"), rungs: ladder ?? [] }],
      question: { ...endsOf(rows), vocabulary: everyday ? "common" : "all" },
    }),
    summaryOf: (/** @type {BoardView} */ view, squares, word) => {
      const { from, to } = endsOf(view.rows);
      return parts("summary-board", {
        from: word(from),
        to: word(to),
        squares,
        steps: view.squares.length + 1,
        hints: view.hints,
      });
    },
    resultOf: (/** @type {BoardView} */ { status, hints }) => resultOf(status, hints, HINT_RANKS),
    bars: () => barLabels("bar-hints", HINT_RANKS),
  };
}

/** @type {Game} */
const golf = {
  name: "golf",
  isOffered: () => hasTab("golf"),
  dealRoute: "deal-golf",
  dealOptions: {},
  playRoute: "golf",
  giveUpAction: "/giveup",
  restartAction: "/restart",
  isHint: (action) => action === "/hint",
  screen: (controls) => new GolfScreen(controls),
  puzzleOf: (/** @type {GolfView} */ { ladder, target }) => endsOf([ladder[0], target]),
  endingOf: (/** @type {GolfView} */ view) => {
    const { score, ladder, best, target, rule, length } = view;
    const over = overPar(view);
    return {
      heading: score ? capitalized(t(over <= 0 ? "score-good" : "score", { over })) : t("gave-up"),
      ladders: [
        ...(ladder.length > 1 ? [{ title: t("your-ladder"), rungs: ladder }] : []),
        ...(score && over <= 0 ? [] : [{ title: t("golf-par"), rungs: best ?? [] }]),
      ],
      question: { ...endsOf([ladder[0], target]), rule, length: length ?? undefined, vocabulary: "all" },
    };
  },
  summaryOf: (/** @type {GolfView} */ view, squares, word) => {
    const [{ from, to }, { par, hints }] = [endsOf(view.ladder), view];
    const strokes = view.ladder.length - 1;
    return parts("summary-golf", { from: word(from), to: word(to), squares, over: overPar(view), strokes, par, hints });
  },
  resultOf: (/** @type {GolfView} */ view) => resultOf(view.status, Math.max(0, 1 + overPar(view)), GOLF_RANKS),
  bars: () => barLabels("bar-golf", GOLF_RANKS),
};

/** @param {Rung[]} rungs */
function endsOf(rungs) {
  return { from: rungs[0].word, to: rungs[rungs.length - 1].word };
}

/** @param {GolfView} view */
function overPar({ ladder, par }) {
  return ladder.length - 1 - par;
}

/**
 * @param {string} status
 * @param {number} rank from 0 for the best score
 * @param {number} ranks how many the chart has, before the bar for games that were given up
 */
function resultOf(status, rank, ranks) {
  if (status === "playing") return undefined;
  return { solved: status === "solved", bar: status === "solved" ? Math.min(rank, ranks - 1) : ranks };
}

/**
 * @param {string} message
 * @param {number} ranks
 */
function barLabels(message, ranks) {
  return [...Array.from({ length: ranks }, (_, rank) => t(message, { rank })), t("bar-gave-up")];
}

export const GAMES = [boardGame("ladder", false), boardGame("clues", true), golf];
