// The games. The engine keeps nothing: each action takes the saved state there, and brings back the next.

import { ChangelingError, errorOf } from "./errors.js";
import { json, text } from "./values.js";

/** @import { Engine } from "./engine.js" */
/** @import { GameName, Saved } from "./arguments.js" */
/** @import { OptionsOf } from "./options.js" */
/** @import { BoardView, GolfView, Outcome, Reveal, ShuffleView } from "./replies.js" */

/** @template View */
export class Game {
  #engine;
  #route;
  /** @type {{state: object, view: View, outcome: Outcome}} */
  #reply;

  /**
   * For the method of `Index` that has the game's name to call.
   * @param {Engine} engine
   * @param {GameName} route
   * @param {OptionsOf[`deal-${GameName}`] | Saved} [start]
   */
  constructor(engine, route, start) {
    this.#engine = engine;
    this.#route = route;
    this.#reply = this.#ask(Object(start).state === undefined ? `deal-${route}` : route, start);
  }

  /** All that there is to draw. */
  get view() {
    return this.#reply.view;
  }

  /**
   * The game as plain data, to keep and to resume from. `JSON.stringify` calls it.
   * @returns {Saved}
   */
  toJSON() {
    return { state: this.#reply.state };
  }

  /**
   * @protected
   * @param {unknown} action
   * @returns {Outcome}
   */
  apply(action) {
    this.#reply = this.#ask(this.#route, { ...this.toJSON(), actions: [action] });
    return this.#reply.outcome;
  }

  /**
   * @param {string} route
   * @param {object} [body]
   */
  #ask(route, body) {
    const answer = this.#engine.page(route, json(body));
    const reply = JSON.parse(answer);
    if (reply.reason) throw errorOf(answer);
    return reply;
  }
}

/**
 * Word golf: move a word at a time, in as few strokes as par.
 * @extends {Game<GolfView>}
 */
export class Golf extends Game {
  /**
   * Plays a word, or one of the commands "/hint", "/undo", "/giveup" and "/restart". Any other command is refused.
   * @param {string} word
   * @returns {Outcome}
   */
  play(word) {
    try {
      return this.apply(text(word));
    } catch (error) {
      // Whatever a player types must not end the game.
      const isTyping = error instanceof ChangelingError && ["bad-option", "too-large"].includes(error.reason);
      if (isTyping) return { kind: "refused", code: error.code, args: error.args, message: error.message };
      throw error;
    }
  }

  /** Shows the clue of a best next word, and the second time the word itself. */
  hint() {
    return this.play("/hint");
  }

  undo() {
    return this.play("/undo");
  }

  giveUp() {
    return this.play("/giveup");
  }

  /** Goes back to the first word. Hints still count, unless the round was over. */
  restart() {
    return this.play("/restart");
  }
}

/**
 * A ladder with empty rungs, to fill in any order. Rungs are counted from 0 at the top.
 * @extends {Game<BoardView>}
 */
export class Board extends Game {
  /**
   * @param {number} rung
   * @param {string} word an empty word clears the rung
   */
  place(rung, word) {
    return this.apply({ kind: "place", rung, word });
  }

  /**
   * Shows the clue of a word that leads on, and the second time fills it in.
   * @param {number} [rung] in a game with clues, the rung to fill
   */
  hint(rung) {
    return this.apply({ kind: "hint", rung });
  }

  giveUp() {
    return this.apply({ kind: "give-up" });
  }

  /** Clears the rungs. Hints still count, unless the game was over. */
  restart() {
    return this.apply({ kind: "restart" });
  }
}

/**
 * Clued rungs to fill and put in order, and then the two ends. Actions name a rung by its `number`, which stays the
 * same when it moves.
 * @extends {Game<ShuffleView>}
 */
export class Shuffle extends Game {
  /**
   * @param {number} rung
   * @param {string} word
   * @param {number} [seconds] the time that the player has taken so far, which the view then shows
   */
  place(rung, word, seconds) {
    return this.apply({ kind: "place", rung, word, seconds });
  }

  /** @param {number[]} order the rungs between the ends, from the top */
  arrange(order) {
    return this.apply({ kind: "arrange", order });
  }

  /**
   * Gives the next letter of a rung or its word, or moves it to its place.
   * @param {Reveal} [reveal]
   * @param {number} [rung] the default is the highest that needs such a hint
   */
  hint(reveal = "letter", rung = undefined) {
    return this.apply({ kind: "hint", reveal, rung });
  }

  giveUp() {
    return this.apply({ kind: "give-up" });
  }

  /** Clears the rungs. Hints and time still count, unless the game was over. */
  restart() {
    return this.apply({ kind: "restart" });
  }
}
