// The forms in which JavaScript gives a value. The options and the replies are generated from the Rust definitions.

import type { Puzzle } from "./replies.js";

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

/** A game in progress, as plain data. */
export interface Saved {
  state: object;
}

type Dealt<Request> = Request extends `deal-${infer Name}` ? Name : never;

/** The name of a game in the engine's table. */
export type GameName = Dealt<keyof import("./options.js").OptionsOf>;
