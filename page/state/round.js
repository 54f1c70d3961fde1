// One puzzle in play: dealing it, and keeping its saved game in step with the engine.
//
// The saved game is the only copy that counts. A turn is saved as pending before it is sent, and leaves the queue in
// the same write that stores the engine's answer. The engine keeps nothing, so a turn can be sent again, after a
// reload or by another tab, and is still played only once.

import { HOUR_MS, isDay, momentAt, today } from "./days.js";
import { Failure, ask } from "./engine.js";
import { wordMessage } from "../text/messages.js";
import { forgetGame, hasSameEnds, loadGame, saveGame } from "./saves.js";
import { askToPersist } from "./store.js";

/** @import { Game } from "../games/index.js" */
/** @import { Puzzle } from "./links.js" */
/** @import { SavedGame } from "./saves.js" */
/** @import { Deal } from "./engine.js" */
/** @import { Outcome } from "../types.js" */

/** @typedef {{state: unknown, view: any, outcome: Outcome}} Reply */

/**
 * What came of a turn, in the page's language.
 * @typedef {{kind: Outcome["kind"], text: string, rungs: number[]}} Answer
 */

/** A daily that was on the screen on its own day still counts if the first move comes within this time. */
export const GRACE_MS = 3 * HOUR_MS;

export class Round {
  /** For a daily, when it was last on the screen on its own day. */
  seenOnItsDay = 0;
  /** @type {(actions: any[], answer: Answer) => void} */
  onAnswer = () => {};
  /** The state that the view shows. */
  #state;
  /** @type {Promise<void> | undefined} */
  #sending;

  /**
   * @param {Game} game
   * @param {Puzzle} puzzle
   * @param {unknown} state
   * @param {any} view
   */
  constructor(game, puzzle, state, view) {
    this.game = game;
    this.puzzle = puzzle;
    this.view = view;
    this.#state = state;
  }

  /**
   * Deals a puzzle, or resumes its saved game if it has one.
   * @param {Game} game
   * @param {Deal} deal
   * @param {AbortSignal} signal
   */
  static async deal(game, deal, signal) {
    const savedDaily = deal.date && loadGame(detailsOf(game, deal));
    if (savedDaily) return Round.#resume(game, savedDaily, signal);
    const fresh = await Round.#fresh(game, deal, signal);
    return fresh.saved ? Round.#resume(game, fresh.saved, signal) : fresh;
  }

  /**
   * Opens the puzzle of a link. Its date counts only if that day has come, and its puzzle has the link's ends.
   * @param {Game} game
   * @param {Puzzle} puzzle
   * @param {AbortSignal} signal
   */
  static async open(game, puzzle, signal) {
    const { from, to, rungs, everyday, mode, date, easy, spelling } = puzzle;
    if (!from !== !to || (date && !isDay(date))) throw new Failure({ reason: "bad-link", code: "bad-link" });
    const isLinked = (/** @type {Puzzle} */ other) =>
      !from || (hasSameEnds(other, puzzle) && (!rungs || other.rungs === rungs));
    const saved = loadGame(puzzle);
    if (saved && isLinked(saved.puzzle)) return Round.#resume(game, saved, signal);
    if (date && !saved && (date <= today() || !from)) {
      const daily = await Round.deal(game, { mode, date: date <= today() ? date : today(), easy, spelling }, signal);
      if (isLinked(daily.puzzle)) return daily;
    }
    return Round.deal(game, { from, to, rungs, everyday, mode, easy, spelling }, signal);
  }

  /**
   * Deals a puzzle again, in place of a saved game that no longer opens. Its hints and its result are kept.
   * @param {Game} game
   * @param {SavedGame} saved
   * @param {AbortSignal} signal
   */
  static async replace(game, saved, signal) {
    const { from, to, rungs, everyday, mode, date, easy, spelling } = saved.puzzle;
    const fresh = await Round.#fresh(game, { from, to, rungs, everyday, mode, easy, spelling }, signal).catch(
      (error) => {
        // The list has lost an end, or every ladder between them, but a day always has some puzzle.
        if (!date || error.isTemporary) throw error;
        return Round.#fresh(game, { mode, date, easy, spelling }, signal);
      },
    );
    const state = { ...Object(fresh.#state), hinted: saved.state.hinted };
    const puzzle = { ...fresh.puzzle, date };
    /** @type {SavedGame} */
    const replaced = {
      ...saved,
      puzzle,
      state,
      status: "playing",
      pending: [],
      touched: Date.now(),
      isReplay: Boolean(saved.result),
    };
    const round = await Round.#resume(game, replaced, signal);
    saveGame(replaced);
    return round;
  }

  /**
   * @param {Game} game
   * @param {Deal} deal
   * @param {AbortSignal} signal
   */
  static async #fresh(game, deal, signal) {
    const { state, view } = await ask(game.dealRoute, { ...deal, ...game.dealOptions }, signal);
    return new Round(game, { ...detailsOf(game, deal), ...game.puzzleOf(view) }, state, view);
  }

  /**
   * @param {Game} game
   * @param {SavedGame} saved
   * @param {AbortSignal} signal
   */
  static async #resume(game, { puzzle, state }, signal) {
    return new Round(game, puzzle, state, (await ask(game.playRoute, { state }, signal)).view);
  }

  get saved() {
    return loadGame(this.puzzle);
  }

  /** The actions that the engine has not answered yet, the oldest first. */
  get pending() {
    return this.saved?.pending.flatMap(({ actions }) => actions) ?? [];
  }

  /** Brings the view up to a saved game that has moved on, as in another tab. Resolves to whether it had. */
  async refresh() {
    const state = this.saved?.state;
    if (!state || isSame(state, this.#state)) return false;
    const { view } = await ask(this.game.playRoute, { state });
    const { saved } = this;
    if (!saved || !isSame(state, saved.state)) return false;
    [this.puzzle, this.#state, this.view] = [saved.puzzle, state, view];
    return true;
  }

  /**
   * Saves a turn, for `sendPending` to send.
   * @param {unknown[]} actions
   */
  queue(actions) {
    const saved = this.saved ?? this.#newSavedGame();
    const turn = { id: Math.random().toString(36).slice(2), actions };
    saveGame({ ...saved, pending: [...saved.pending, turn], touched: Date.now() });
    askToPersist();
  }

  /** Sends the pending turns in order. If the engine gives no answer it rejects, and they stay pending. */
  sendPending() {
    const sendAll = async () => {
      for (let saved = this.saved; saved?.pending.length; saved = this.saved) await this.#sendFirst(saved);
    };
    return (this.#sending ??= sendAll().finally(() => (this.#sending = undefined)));
  }

  /** @returns {SavedGame} */
  #newSavedGame() {
    const { puzzle } = this;
    const seen = puzzle.date === today() ? Date.now() : this.seenOnItsDay;
    const onTime = Date.now() - seen < GRACE_MS ? momentAt(seen) : undefined;
    return { puzzle, state: this.#state, status: "playing", pending: [], touched: Date.now(), onTime, isBlank: true };
  }

  /** @param {SavedGame} before */
  async #sendFirst({ state, pending: [{ id, actions }] }) {
    /** @type {Reply | Failure} */
    const reply = await ask(this.game.playRoute, { state, actions }).catch((error) => {
      if (error instanceof Failure && !error.isTemporary) return error;
      throw error;
    });
    const { saved } = this;
    // Another tab has played this turn meanwhile, or has imported a later state.
    if (saved?.pending[0]?.id !== id || !isSame(state, saved.state)) return;

    const next = { ...saved, pending: saved.pending.slice(1) };
    if (!(reply instanceof Failure)) {
      [this.#state, this.view] = [reply.state, reply.view];
      next.state = reply.state;
      next.status = reply.view.status;
      next.result ??= this.game.resultOf(reply.view);
      if (saved.result && next.status === "playing") next.isReplay = true;
      if (!isSame(state, reply.state)) delete next.isBlank;
    }
    if (next.isBlank && next.pending.length === 0) forgetGame(this.puzzle);
    else saveGame(next);
    this.onAnswer(actions, answerOf(reply));
  }
}

/**
 * What a deal says of its puzzle, besides the words.
 * @param {Game} game
 * @param {Deal} deal
 */
function detailsOf(game, { mode, easy, spelling, date }) {
  return /** @type {Puzzle} */ ({ game: game.name, mode, easy, spelling, date });
}

/**
 * @param {Reply | Failure} reply
 * @returns {Answer}
 */
function answerOf(reply) {
  if (reply instanceof Failure) return { kind: "refused", text: reply.message, rungs: [] };
  const { outcome } = reply;
  const text = outcome.kind === "accepted" ? "" : wordMessage(outcome);
  return { kind: outcome.kind, text, rungs: outcome.kind === "dead-end" ? outcome.rungs : [] };
}

/**
 * @param {unknown} one
 * @param {unknown} other
 */
function isSame(one, other) {
  return JSON.stringify(one) === JSON.stringify(other);
}
