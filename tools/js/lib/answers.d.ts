// The shapes of answers, and of the arguments that are not in the library's tables of options.

import type { ListOptions } from "./options.js";

type PlainRule = "change1" | "change2" | "edit1" | "edit2";
/** What counts as a move. */
export type Rule = PlainRule | `${PlainRule}+anagram`;
export type Vocabulary = "basic" | "common" | "standard" | "all";
export type Spelling = "american" | "british";
/** A number, or a range with both its ends: `5`, `[4, 6]` or `"4..6"`. */
export type Span = number | readonly [least: number, most: number] | string;
export type Bytes = ArrayBuffer | ArrayBufferView;
/** In place of a file: its text, its rows or earlier puzzles, or two columns as keys and values. */
export type Rows = string | Iterable<string | readonly string[] | Puzzle> | Record<string, string>;

/** Words, words with counts, the text or bytes of a list in any form, a Hunspell dictionary, or `"english"`. */
export type Words =
  | string
  | Iterable<string>
  | ReadonlyMap<string, number>
  | Record<string, number>
  | Bytes
  | { dic: Bytes; aff: Bytes };

export interface BuildOptions extends ListOptions {
  rule?: Rule;
  /** How common the words are: by counts, or else by order, commonest first. */
  frequencies?: Words;
  /** The words to flag as offensive. */
  offensive?: Words;
}

/** Which game to deal. The default is a random one. */
export interface Deal {
  from?: string;
  /** It needs `from`, and then nothing is left to chance. */
  to?: string;
  /** The daily puzzle of this day, as a Date or as YYYY-MM-DD. */
  date?: string | Date;
  seed?: number;
  /** The letters of the two ends. */
  letters?: number;
  /** The rungs of the answer, with its ends. */
  rungs?: number;
  /** For golf. A mode other than classic needs built-in English, or an index with the mode's rule. */
  mode?: "classic" | "double" | "wild";
  /** A short answer in basic words. */
  easy?: boolean;
  spelling?: Spelling;
  /** Play with clues. On a board, each rung then takes only the word of its clue. */
  clues?: boolean;
  /** For a board with two given ends: it takes only common words. */
  everyday?: boolean;
  /** Last words to pass over, while there are others. */
  seen?: Iterable<string>;
  state?: undefined;
}

/** A game in progress, as plain data. */
export interface Saved {
  state: object;
}

/** The reasons for a definite "no". */
export type No = "different-lengths" | "aloof" | "separate-groups" | "blocked" | "no-such-length" | "no-such-puzzle";
export type Reason =
  | No
  | "unknown-word"
  | "out-of-time"
  | "too-many"
  | "too-large"
  | "bad-option"
  | "bad-list"
  | "bad-index"
  | "io";

export interface Remedy {
  option: string;
  value?: string;
}

export interface Failure {
  reason: Reason;
  message: string;
  suggestions?: string[];
  remedies?: Remedy[];
}

interface Ends {
  from: string;
  to: string;
  steps: number;
}

export interface Ladder extends Ends {
  ladder: string[];
  /** The vocabulary that was searched. */
  vocabulary: Vocabulary;
  cost?: number;
  maximum?: boolean;
  search?: { algorithm: string; words: number; edges: number };
}

export interface Count extends Ends {
  count: number;
  vocabulary: Vocabulary;
}

export interface Puzzle extends Ends {
  ladder: string[];
  /** The number of shortest ladders. */
  solutions: number;
  difficulty: "easy" | "medium" | "hard";
  seed: number;
  /** One for each word between the ends. */
  clues?: string[];
  date?: string;
  /** For your own pairs: whether no accepted word gives a shorter ladder. */
  fair?: boolean;
}

export type Verdict =
  | { valid: true; steps: number; shortest: number | null }
  | { valid: false; step: number; reason: "not-a-move" | "unknown-word" | "empty"; message: string };

interface Counts {
  words: number;
  edges: number;
  groups: number;
  aloof: number;
  largest_group: number;
}

export interface Stats extends Counts {
  rule: Rule;
  by_length: (Counts & { length: number })[];
  degrees: { degree: number; words: number }[];
  group_sizes: { size: number; groups: number }[];
  hubs: { word: string; degree: number }[];
  diameter?: number;
  longest?: [string, string][];
  pairs?: number;
  mean_distance?: number | null;
  distances?: { steps: number; pairs: number }[];
  central?: { word: string; mean_distance: number }[];
  sample?: number;
}

/** What `ask` gives for each question. */
export interface Answers {
  query: Ladder | Ladder[] | Count | string;
  neighbors: { word: string; neighbors: string[] };
  verify: Verdict;
  generate: Puzzle[] | string;
  distances: { word: string; distances: Record<string, number> };
  stats: Stats;
  groups: { groups: { size: number; words: string[] }[] };
  export: { words: string[]; neighbors: number[][] } | string;
}
