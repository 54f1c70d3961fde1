// What a game must provide. A game has a folder beside `board` and `golf`, and a row in `table.js`.
//
// Its `rules.js` has all that saving, links and turns need, and imports nothing that uses the DOM. Its `game.js` adds
// what is shown. Its messages are `game-NAME` for its tab, and `help-NAME` for its line in the help.

import type { Entry } from "../widgets/entry.js";
import type { About, BoardSize, Dialect, GameStatus, Mode, Outcome, Rung } from "../types.js";

/** All that it takes to deal one puzzle again. A game may add fields of its own. */
export interface Puzzle {
  game: string;
  from?: string;
  to?: string;
  /** The whole answer, with commas between its words, where the ends do not settle it. */
  ladder?: string;
  rungs?: number;
  everyday?: boolean;
  /** Each mode has its own series of dailies, as do easy words. */
  mode?: Mode;
  easy?: boolean;
  date?: string;
  spelling?: Dialect;
  /** The player chose only the first word, and may ask for another last one. */
  isOpenEnded?: boolean;
}

/** The options of a game's `dealRoute` that the page uses. */
export interface Deal extends Omit<Puzzle, "game" | "isOpenEnded"> {
  letters?: number;
  clues?: boolean;
  seen?: string[];
  played?: [string, string][];
}

/** How a game first ended. A game may add fields for its `figures`, such as the time taken. */
export interface Result {
  solved: boolean;
  /** Its place in `bars`. Saved games hold these numbers, so they cannot change without a migration. */
  bar: number;
}

/** What the page reads of every game's view. */
export interface View {
  status: GameStatus;
}

export interface Rules {
  /** As in the `tabs` of `site.json`, and in links. */
  name: string;
  dealRoute: string;
  /** What every deal of this game has. */
  dealOptions: Deal;
  playRoute: string;
  /** The engine's actions for the buttons that the games share. A game with no `undo` has no such button. */
  actions: { giveUp: unknown; restart: unknown; undo?: unknown };
  /** The mode of a link that names none, in a game that has modes. */
  defaultMode?: Mode;
  /** The game's own fields of the puzzle that was dealt. */
  puzzleOf(view: any, state: any): Partial<Puzzle>;
  /** The options that deal the same puzzle again, or null if it has only a date. One that is undefined may be anything. */
  dealOf(puzzle: Puzzle): Deal | null;
  /** What tells a puzzle from the others of its mode. Games are saved under it, so it cannot change. */
  identityOf(puzzle: Puzzle): unknown[];
  /** The game's own parameters of a link. They must give away nothing that the player has to find. */
  toLink(puzzle: Puzzle): Record<string, string | number | boolean | undefined>;
  /** The reverse. It gives null for a link that is cut short. */
  fromLink(parameters: URLSearchParams): Partial<Puzzle> | null;
  /** Undefined while the game goes on. */
  resultOf(view: any): Result | undefined;
}

export interface Game extends Rules {
  /** The address of the game's own style sheet. */
  styles?: URL;
  /** Whether the word list has puzzles for it. */
  suits(about: About): boolean;
  /** The modes that the word list allows. */
  modes(about: About): Mode[];
  /** The sizes that the New dialog offers. With none, it asks for no size. */
  sizes(about: About, easy: boolean): BoardSize[];
  /** Whether the New dialog lets the player choose the ends. */
  takesEnds: boolean;
  /** Switches of its own for the Settings dialog. Each is the name of a preference that starts on, and of its message. */
  switches?: string[];
  screen(controls: Controls): Screen;
  /** A waiting move in a few words, unless it is one of `actions`. */
  describe(action: any): string;
  /** An unfinished puzzle, in the list of those. */
  labelOf(puzzle: Puzzle): (string | Node)[];
  endingOf(view: any, puzzle: Puzzle): Ending;
  /** The labels of the chart of scores, from the best to "Gave up". */
  bars(): string[];
  /** Figures of its own for the Statistics dialog, by the messages that name them. */
  figures?(results: Result[]): Record<string, string | number>;
}

/** What a screen can do to its round. */
export interface Controls {
  /** Plays some actions as one move. It does nothing, and gives false, while another move waits for its answer. */
  play(actions: unknown[]): boolean;
  /** These two ask the player first. */
  giveUp(): unknown;
  restart(): unknown;
  /** Whether the player asked for easy words. */
  isEasy: boolean;
}

/** The part of the page where a puzzle is played. */
export interface Screen {
  element: HTMLElement;
  /** `waiting` has the actions that the engine has not answered yet. */
  draw(view: any, waiting: any[]): void;
  /** Is called after the answer's view has been drawn. */
  answered(answer: Answer): void;
  /** Where typed letters go. */
  activeEntry(): Entry;
  /** False while there is nothing to type, which gives the room of the touch keyboard to the puzzle. */
  needsKeys?(): boolean;
  hint(): unknown;
  /** What is wrong with the words as they stand, if anything. */
  warning?(): string;
  /** Is called when the screen leaves the page, so that it can stop a timer. */
  close?(): void;
}

/** What came of a move. */
export interface Answer {
  actions: any[];
  /** Of the first action that was not accepted, unless the player took the move back before the engine answered. */
  outcome: Outcome | { kind: "taken-back" };
  /** Whether the game changed, as it does when an action is accepted before another is refused. */
  hasChanged: boolean;
}

/** How a game ended. */
export interface Ending {
  heading: string;
  /** A remark under the heading. */
  note?: string;
  /** For a solved game, a square for each step, and the line to show and to share. */
  score?: { squares: Square[]; summary(squares: string | Node): (string | Node)[] };
  ladders: { title: string; rungs: Rung[] }[];
  /** The clues of their words. */
  meanings: Record<string, string | undefined>;
  /** The request for a picture of the ladders that are as short as par, in a game that has one. */
  picture?: Question;
}

export type Square = "green" | "yellow" | "red";

/** The options of `solve`, `count`, `ways` and `picture` that the page uses. */
export type Question = Partial<
  Record<"from" | "to" | "rule" | "vocabulary" | "spelling" | "length" | "avoid" | "rungs", string>
> & { par?: number };
