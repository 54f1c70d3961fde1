// Sending moves to the engine, so that none is lost or played twice.
//
// The saved game is the only copy that counts. A move is saved as pending before it is sent, and stops being so in the
// same write that stores the engine's answer. The engine keeps nothing, so a move can be sent again, after a reload or
// by another tab. A game has at most one such move, because a second would rest on a guess at the answer to the first.

import { Failure, ifRefused, onFailure } from "./engine.js";
import { isSame } from "./saves.js";

/** @import { Ask } from "./engine.js" */
/** @import { Move, SavedGame, Saves } from "./saves.js" */
/** @import { Answer, Puzzle, Rules } from "../games/interface.js" */
/** @import { Outcome } from "../types.js" */

/** @typedef {{state: unknown, view: any, outcome: Outcome}} Reply */
/** @typedef {{state: unknown, move: Move}} Sent a move, with the state in which it was made */

export class Moves {
  #saves;
  #ask;
  /** @type {Map<string, Sent>} By game, the move whose answer this tab must show, whichever tab stores that first. */
  #own = new Map();
  /** @type {Map<string, Answer>} By game, the answer to that move, until it is taken. */
  #answers = new Map();
  /** @type {Map<string, {id: string, done: Promise<void>, stop: AbortController}>} By game, the request under way. */
  #sending = new Map();
  /** @type {Reply | undefined} The latest one that was stored, which saves asking for its view again. */
  #latest;

  /**
   * @param {Saves} saves
   * @param {Ask} ask
   */
  constructor(saves, ask) {
    this.#saves = saves;
    this.#ask = ask;
  }

  /**
   * Saves a move, for `send` to send.
   * @param {SavedGame} saved which has no pending move
   * @param {unknown[]} actions
   * @param {number} time
   */
  make(saved, actions, time) {
    const [key, move] = [this.#saves.keyOf(saved.puzzle), { id: Math.random().toString(36).slice(2), actions, time }];
    this.#own.set(key, { state: saved.state, move });
    this.#answers.delete(key);
    this.#saves.save({ ...saved, pending: [move] });
  }

  /**
   * Makes a game's waiting move this tab's own, as after a reload.
   * @param {Puzzle} puzzle
   */
  adopt(puzzle) {
    const sent = firstPending(this.#saves.load(puzzle));
    if (sent) this.#own.set(this.#saves.keyOf(puzzle), sent);
  }

  /**
   * Drops the waiting move. Its answer is ignored if it comes.
   * @param {Puzzle} puzzle
   */
  takeBack(puzzle) {
    const [key, saved] = [this.#saves.keyOf(puzzle), this.#saves.load(puzzle)];
    this.#own.delete(key);
    this.#sending.get(key)?.stop.abort();
    this.#sending.delete(key);
    if (saved) this.#saves.save({ ...saved, pending: saved.pending.slice(0, -1) });
  }

  /**
   * Whether a game has a move to send.
   * @param {Puzzle} puzzle
   */
  hasUnanswered(puzzle) {
    return this.#next(puzzle) !== undefined;
  }

  /**
   * Sends a game's waiting move. If the engine gives no answer it rejects, and the move goes on waiting.
   * @param {Puzzle} puzzle
   */
  async send(puzzle) {
    const key = this.#saves.keyOf(puzzle);
    for (let sent = this.#next(puzzle); sent; sent = this.#next(puzzle)) {
      let request = this.#sending.get(key);
      if (request?.id !== sent.move.id) {
        request?.stop.abort();
        const stop = new AbortController();
        const done = this.#exchange(puzzle, sent, stop.signal).finally(() => {
          if (this.#sending.get(key)?.stop === stop) this.#sending.delete(key);
        });
        this.#sending.set(key, (request = { id: sent.move.id, done, stop }));
      }
      await request.done;
    }
  }

  /** The puzzles of the games that have a waiting move. */
  waiting() {
    return this.#saves.all().flatMap(({ puzzle, pending }) => (pending.length ? [puzzle] : []));
  }

  /** Sends the waiting move of every game, and resolves to whether the engine answered them all. */
  async sendAll() {
    for (const puzzle of this.waiting()) await this.send(puzzle).catch(onFailure(() => {}));
    return this.waiting().length === 0;
  }

  /**
   * The answer to this tab's latest move in a game, if it has come and has not been taken yet.
   * @param {Puzzle} puzzle
   */
  takeAnswer(puzzle) {
    const key = this.#saves.keyOf(puzzle);
    const answer = this.#answers.get(key);
    this.#answers.delete(key);
    return answer;
  }

  /**
   * The view of a state, if the latest answer had it.
   * @param {unknown} state
   */
  knownView(state) {
    return isSame(state, this.#latest?.state) ? this.#latest?.view : undefined;
  }

  /** @param {Puzzle} puzzle */
  #next(puzzle) {
    return this.#own.get(this.#saves.keyOf(puzzle)) ?? firstPending(this.#saves.load(puzzle));
  }

  /**
   * @param {Puzzle} puzzle
   * @param {Sent} sent
   * @param {AbortSignal} signal
   */
  async #exchange(puzzle, { state, move }, signal) {
    const [game, key] = [this.#saves.rulesOf(puzzle), this.#saves.keyOf(puzzle)];
    const reply = await askAbout(this.#ask, game, state, move.actions, signal).catch(ifRefused);
    const saved = this.#saves.load(puzzle);
    // Otherwise another tab has stored the answer meanwhile, or has taken the move back.
    const isWaiting = saved?.pending[0]?.id === move.id && isSame(state, saved.state);
    if (this.#own.get(key)?.move.id === move.id) {
      this.#own.delete(key);
      const hasChanged = !(reply instanceof Failure) && !isSame(state, reply.state);
      this.#answers.set(key, { actions: move.actions, outcome: outcomeOf(reply), hasChanged });
    }
    if (!isWaiting) return;
    if (!(reply instanceof Failure)) this.#latest = reply;
    this.#saves.save(afterAnswer(game, saved, reply));
  }
}

/**
 * Plays actions in a saved state, or with none only looks at it. The game keeps any words that have left the list.
 * @param {Ask} ask
 * @param {Rules} game
 * @param {unknown} state
 * @param {unknown[]} actions
 * @param {AbortSignal} [signal]
 * @returns {Promise<Reply>}
 */
export function askAbout(ask, game, state, actions = [], signal = undefined) {
  return ask(game.playRoute, { state, actions, "allow-unlisted": true }, signal);
}

/**
 * A saved game once its first pending move has been answered.
 * @param {Rules} game
 * @param {SavedGame} saved
 * @param {Reply | Failure} reply
 * @returns {SavedGame}
 */
export function afterAnswer(game, saved, reply) {
  const [{ time = saved.touched }, ...pending] = saved.pending;
  if (reply instanceof Failure || isSame(saved.state, reply.state)) {
    // In a queue of release 2.0, an Undo after a refused word was meant for that word, and not for the one before.
    const isUndone = game.actions.undo && isSame(pending[0]?.actions, [game.actions.undo]);
    return { ...saved, pending: isUndone ? pending.slice(1) : pending };
  }
  const { state, view } = reply;
  return {
    ...saved,
    state,
    status: view.status,
    pending,
    // Merging keeps the later copy, so a clock that was set back must not make this one seem earlier.
    touched: Math.max(time, saved.touched + 1),
    result: saved.result ?? game.resultOf(view),
    isReplay: saved.isReplay || (saved.result && view.status === "playing") || undefined,
    isBlank: undefined,
  };
}

/**
 * @param {SavedGame | null} saved
 * @returns {Sent | undefined}
 */
function firstPending(saved) {
  return saved?.pending.length ? { state: saved.state, move: saved.pending[0] } : undefined;
}

/**
 * @param {Reply | Failure} reply
 * @returns {Outcome}
 */
function outcomeOf(reply) {
  if (!(reply instanceof Failure)) return reply.outcome;
  return { kind: "refused", code: reply.code, args: reply.args, message: reply.message };
}
