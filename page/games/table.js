// The table of games. interface.d.ts says what a game provides.

import { clues, ladder } from "./board/game.js";
import { golf } from "./golf/game.js";
import { shuffle } from "./shuffle/game.js";

/** @type {import("./interface.js").Game[]} */
export const GAMES = [ladder, clues, golf, shuffle];
