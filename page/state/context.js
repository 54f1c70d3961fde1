// Opening the saved games. Nothing in this folder uses the DOM: the storage, the clock and the engine are arguments.

import { openList } from "./lists.js";
import { migrate } from "./migration.js";
import { Moves } from "./moves.js";

/** @import { Clock } from "./days.js" */
/** @import { Ask } from "./engine.js" */
/** @import { Saves } from "./saves.js" */
/** @import { Store } from "./store.js" */
/** @import { Rules } from "../games/interface.js" */
/** @import { About } from "../types.js" */

/**
 * @typedef {object} Surroundings
 * @property {Store} store
 * @property {Clock} clock
 * @property {Ask} ask
 * @property {About} about
 * @property {Rules[]} games
 * @property {string} path where on its host the page is
 */

/** @typedef {Surroundings & {saves: Saves, moves: Moves}} Context */

/**
 * Finds the games of this word list, and takes in those of earlier releases. The moves that were waiting when the page
 * was last closed become this tab's own, so that the player learns of a refusal on opening that game.
 * @param {Surroundings} surroundings
 * @returns {Promise<Context>}
 */
export async function openContext(surroundings) {
  const { list, saves } = openList(surroundings);
  const context = { ...surroundings, saves, moves: new Moves(saves, surroundings.ask) };
  await migrate(context, list);
  for (const puzzle of context.moves.waiting()) context.moves.adopt(puzzle);
  return context;
}
