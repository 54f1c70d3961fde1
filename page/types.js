// The shapes of the engine's routes, for the type checker. No browser loads this file.

/** @typedef {{capital: string, changed: boolean}} Tile */
/** @typedef {{word: string, tiles: Tile[], rare: boolean}} Rung */
/** @typedef {{everyday: string[], rare: string[]}} Choices */
/** @typedef {"playing" | "solved" | "gave-up"} GameStatus */
/** @typedef {{option: string, value?: string}} Remedy */
/** @typedef {{letters: number, rungs: number[]}} BoardSize */

/**
 * Any route may answer `{failure}`.
 * @typedef {object} FailureReply
 * @property {string} reason
 * @property {string} cause
 * @property {boolean} [is_no]
 * @property {string | null} [word] the word that is not listed
 * @property {string[]} [suggestions]
 * @property {Remedy[]} [remedies]
 */

/**
 * `about` takes `{}`.
 * @typedef {object} About
 * @property {string} id
 * @property {boolean} english
 * @property {string | null} language
 * @property {string} sample
 * @property {string} rule
 * @property {{name: string, move: string}[]} rules
 * @property {string[]} modes
 * @property {BoardSize[]} sizes
 * @property {BoardSize[]} easy_sizes
 * @property {number[]} clued_letters
 * @property {[letters: number, rungs: number] | null} usual_size
 * @property {string[]} vocabularies
 * @property {boolean} has_spellings
 * @property {[letter: string, capital: string][]} keys
 */

/**
 * `deal-board` and `deal-golf` take this, and give a Reply.
 * @typedef {object} Deal
 * @property {string} [from]
 * @property {string} [to]
 * @property {string} [date]
 * @property {number} [letters]
 * @property {number} [rungs]
 * @property {string} [mode]
 * @property {boolean} [easy]
 * @property {string} [spelling]
 * @property {boolean} [clues]
 * @property {boolean} [everyday]
 * @property {string[]} [seen]
 */

/**
 * `board` and `golf` take `{state, actions}`, and give this. The page keeps the state, and never looks into it.
 * @template View
 * @typedef {{state: unknown, view: View, outcome: Outcome}} Reply
 */

/**
 * @typedef {{kind: "accepted"}
 *   | {kind: "refused", message: string}
 *   | {kind: "dead-end", message: string, rungs: number[]}} Outcome
 */

/**
 * @typedef {{kind: "place", rung: number, word: string}
 *   | {kind: "hint", rung?: number}
 *   | {kind: "give-up"}} BoardAction
 */

/** @typedef {Rung & {broken: boolean, clue: string | null, choices: Choices}} BoardRow */

/**
 * @typedef {object} BoardView
 * @property {GameStatus} status
 * @property {BoardRow[]} rows
 * @property {boolean} everyday
 * @property {string | null} note
 * @property {number} hints
 * @property {Rung[] | null} ladder
 * @property {string | null} summary
 */

/**
 * An action in golf is a word, "/hint", "/undo" or "/giveup".
 * @typedef {object} GolfView
 * @property {GameStatus} status
 * @property {string} rule
 * @property {string | null} length
 * @property {number} par
 * @property {Rung[]} ladder
 * @property {Rung} target
 * @property {Choices} choices
 * @property {{clue: string | null, word: string | null} | null} hint
 * @property {number} hints
 * @property {{name: string, strokes: number, par: number} | null} score
 * @property {string | null} summary
 * @property {Rung[] | null} best
 */

/**
 * `solve`, `count` (giving `{count}`) and `ways` (giving a Way[]) take this. So does `picture`, with a number of
 * `columns` added, and gives `{svg}`.
 * @typedef {Partial<Record<"from" | "to" | "rule" | "vocabulary" | "spelling" | "length" | "avoid", string>>} Question
 */

/**
 * @typedef {object} Solution
 * @property {Rung[]} ladder
 * @property {string} vocabulary
 * @property {number | null} everyday_steps
 * @property {number | null} rare_steps
 * @property {{word: string, suggestions: string[]}[]} unknown
 */

/** @typedef {{option: string, value: string, steps: number}} Way */

export {};
