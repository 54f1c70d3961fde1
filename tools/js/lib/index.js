// The package's entry. It only translates: every request and option is the library's, in Rust.

import { Engine, checkReplaceable, isMove as joins } from "./engine.js";
import { read, replace, start } from "./files.js";
import { Board, Golf, Shuffle } from "./games.js";
import { load } from "./load.js";
import { bytes, json, list, text } from "./values.js";

/** @import { Bytes, GameName, Saved, Words } from "./arguments.js" */
/** @import * as options from "./options.js" */
/** @import { OptionsOf, QueryOptions } from "./options.js" */
/** @import { Failure, Puzzle, Replies, Rule, Stats, Verdict } from "./replies.js" */
/** @typedef {Exclude<keyof OptionsOf, "build" | GameName | `deal-${GameName}`>} Command */

export { ChangelingError, UnknownWordError, onWarning } from "./errors.js";
export { Board, Golf, Shuffle, load };

const USUAL_RULE = "change1";

/** @param {string} words */
const split = (words) => words.split(" ");

/**
 * The rule among a call's options, which may also be given alone.
 * @param {Rule | {rule?: Rule}} options
 */
function ruleOf(options) {
  const { rule = USUAL_RULE, ...others } = typeof options === "string" ? { rule: options } : options;
  for (const name in others) throw new TypeError(`there is no option "${name}" here`);
  return text(rule);
}

/**
 * Whether two words are one move apart. They need not be in any list.
 * @param {string} a
 * @param {string} b
 * @param {{rule?: Rule}} [options]
 */
export async function isMove(a, b, options = {}) {
  await load();
  return joins(text(a), text(b), ruleOf(options));
}

/** A word list with every move between its words. Making one is asynchronous, and asking it is not. */
export class Index {
  #engine;

  /**
   * @private
   * @param {Engine} engine
   */
  constructor(engine) {
    if (!(engine instanceof Engine)) throw new TypeError("use Index.english, build, open or fromBytes");
    this.#engine = engine;
  }

  /**
   * Built-in English. Each call builds its index anew.
   * @param {{rule?: Rule}} [options]
   */
  static async english(options = {}) {
    await load();
    return new Index(Engine.english(ruleOf(options)));
  }

  /**
   * Indexes your own words. What is skipped or assumed becomes a warning.
   * @param {Words} words
   * @param {OptionsOf["build"]} [options]
   */
  static async build(words, { frequencies, offensive, ...options } = {}) {
    await load();
    const [counted, flagged] = [frequencies, offensive].map((second) => (second ? list(second) : undefined));
    return new Index(Engine.build(list(words), counted, flagged, json(options)));
  }

  /**
   * Opens the content of a file that `changeling build-index` wrote.
   * @param {Bytes} content
   */
  static async fromBytes(content) {
    await load();
    return new Index(Engine.fromBytes(bytes(content)));
  }

  /**
   * Opens such a file by its URL or, in Node.js, its path.
   * @param {string | URL} source
   */
  static async open(source) {
    const [content] = await Promise.all([read(source), load()]);
    return Index.fromBytes(content);
  }

  /** The content of this index's file. */
  toBytes() {
    return this.#engine.toBytes();
  }

  /**
   * In Node.js, writes the index to a file, replacing it atomically. Only with `force` does it replace a file that
   * is not an index.
   * @param {string} path
   * @param {{force?: boolean}} [options]
   */
  async save(path, { force = false } = {}) {
    if (!force) checkReplaceable(text(path), await start(path));
    await replace(text(path), this.toBytes());
  }

  /** Gives back the index's memory now, and not when it is collected. It and its games cannot be used after. */
  free() {
    this.#engine.free();
  }

  /** What counts as a move. */
  get rule() {
    return /** @type {Rule} */ (this.#engine.rule());
  }

  /** The number of words. */
  get size() {
    return this.#engine.size();
  }

  /** @param {string} word in any letter case */
  has(word) {
    return this.#engine.has(text(word));
  }

  /** Every word, in the order of the rows of `csr`. */
  words() {
    return split(this.#engine.words());
  }

  /** A copy of the graph. The neighbours of word `i` are `neighbors.subarray(offsets[i], offsets[i + 1])`. */
  csr() {
    return { offsets: this.#engine.offsets(), neighbors: this.#engine.neighbors() };
  }

  /**
   * Whether two words are one move apart under this index's rule. They need not be listed.
   * @param {string} a
   * @param {string} b
   */
  isMove(a, b) {
    return this.#engine.isMove(text(a), text(b));
  }

  /**
   * The most ordinary of the shortest ladders, or null where there is none.
   * @param {string} from
   * @param {string} to
   * @param {QueryOptions} [options]
   */
  ladder(from, to, options) {
    const words = this.#engine.ladder(text(from), text(to), json(options));
    return words === undefined ? null : split(words);
  }

  /**
   * `ladder` for each pair, in order. Pairs with an end in common share their search.
   * @param {Iterable<readonly string[]>} pairs
   * @param {QueryOptions} [options]
   */
  batch(pairs, options) {
    const lines = this.#engine.batch(JSON.stringify([...pairs]), json(options)).split("\n");
    return lines.slice(0, -1).map((line) => (line ? split(line) : null));
  }

  /**
   * Every shortest ladder, the most ordinary first, or every ladder of `steps`. Each is found as it is read.
   * @param {string} from
   * @param {string} to
   * @param {Omit<QueryOptions, "via" | "minimize">} [options]
   */
  ladders(from, to, options) {
    return each(this.#engine.ladders(text(from), text(to), json(options)));
  }

  /**
   * How many ladders `ladders` would give. It is exact, and so a bigint from 2⁵³ up.
   * @param {string} from
   * @param {string} to
   * @param {Omit<QueryOptions, "via" | "minimize">} [options]
   */
  count(from, to, options) {
    const count = this.#engine.count(text(from), text(to), json(options));
    return count <= Number.MAX_SAFE_INTEGER ? Number(count) : count;
  }

  /**
   * Ladders that share no word but the ends, and whether no larger set can exist.
   * @param {string} from
   * @param {string} to
   * @param {Omit<QueryOptions, "via" | "minimize">} [options]
   * @returns {{ladders: string[][], maximum: boolean}}
   */
  disjoint(from, to, options) {
    const [ladders, maximum] = JSON.parse(this.#engine.disjoint(text(from), text(to), json(options)));
    return { ladders: ladders.map(split), maximum };
  }

  /**
   * The words one move from a word, in code-point order.
   * @param {string} word
   * @param {options.NeighborsOptions} [options]
   * @returns {string[]}
   */
  neighbors(word, options) {
    return this.#reply("neighbors", options, { word: text(word) }).neighbors;
  }

  /**
   * The steps from a word to each that it reaches, nearest first.
   * @param {string} word
   * @param {options.DistancesOptions} [options]
   * @returns {Map<string, number>}
   */
  distances(word, options) {
    return new Map(Object.entries(this.#reply("distances", options, { word: text(word) }).distances));
  }

  /**
   * Checks a ladder.
   * @param {Iterable<string>} ladder
   * @param {options.VerifyOptions} [options]
   * @returns {Verdict}
   */
  verify(ladder, options) {
    if (typeof ladder === "string") throw new TypeError("expected an array of words, and not one string");
    return JSON.parse(this.#engine.verify(Array.from(ladder, text), json(options)));
  }

  /**
   * Describes the graph.
   * @param {options.StatsOptions} [options]
   * @returns {Stats}
   */
  stats(options) {
    return this.#reply("stats", options);
  }

  /**
   * Fair puzzles: `count` of them, or all that exist if those are fewer. The count may be left out.
   * @param {number | Omit<options.GenerateOptions, "format">} [count]
   * @param {Omit<options.GenerateOptions, "format">} [options]
   * @returns {Puzzle[]}
   */
  puzzles(count, options) {
    const given = typeof count === "object" ? count : { puzzles: count, ...options };
    const reply = this.#reply("generate", given);
    return reply.reason ? [] : reply;
  }

  /**
   * Any question by the name of its command, with the reply of its HTTP route: objects, or text for a `format`.
   * A "no" is an object with a `reason`.
   * @template {Command} Question
   * @param {Question} question
   * @param {OptionsOf[Question]} [options]
   * @returns {Replies[Question] | Failure | ("format" extends keyof OptionsOf[Question] ? string : never)}
   */
  ask(question, options) {
    return this.#reply(text(question), options);
  }

  /**
   * Deals a round of word golf, or takes up a saved one.
   * @param {options.DealGolfOptions | Saved} [start]
   */
  golf(start) {
    return new Golf(this.#engine, "golf", start);
  }

  /**
   * Deals a ladder to fill in, or takes up a saved one.
   * @param {options.DealBoardOptions | Saved} [start]
   */
  board(start) {
    return new Board(this.#engine, "board", start);
  }

  /**
   * Deals a game of Shuffle, or takes up a saved one.
   * @param {options.DealShuffleOptions | Saved} [start]
   */
  shuffle(start) {
    return new Shuffle(this.#engine, "shuffle", start);
  }

  /**
   * @param {string} question
   * @param {object} [options]
   * @param {object} [more]
   */
  #reply(question, options, more) {
    return JSON.parse(this.#engine.ask(question, json(options, more)));
  }
}

/**
 * @param {import("./engine.js").Ladders} [ladders]
 * @returns {Generator<string[], void>}
 */
function* each(ladders) {
  try {
    for (let words = ladders?.read(); words !== undefined; words = ladders?.read()) yield split(words);
  } finally {
    ladders?.free();
  }
}
