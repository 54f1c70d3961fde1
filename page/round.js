// One puzzle in play: dealing it, and keeping its saved game in step with the engine.
//
// The saved game is the only copy that counts. Each action starts from it, so no tab can undo another's play.

import { today } from "./days.js";
import { Failure, ask } from "./engine.js";
import { legacyTurns } from "./legacy.js";
import { loadGame, saveGame } from "./saves.js";

/** @import { Game } from "./games.js" */
/** @import { Puzzle } from "./links.js" */
/** @import { Deal, Reply } from "./types.js" */

export class Round {
  /** The engine's latest reply. */
  #reply;
  /** Settles after the last action in line. It is rejected if any in line failed, which drops those behind it. */
  #line = /** @type {Promise<unknown>} */ (Promise.resolve());
  #waiting = 0;

  /**
   * @param {Game} game
   * @param {Puzzle} puzzle
   * @param {Reply<any>} reply
   */
  constructor(game, puzzle, reply) {
    this.game = game;
    this.puzzle = puzzle;
    this.#reply = reply;
  }

  /**
   * Deals a puzzle, and takes up its saved game if it has one.
   * @param {Game} game
   * @param {Deal} deal
   * @param {AbortSignal} signal
   */
  static async deal(game, deal, signal) {
    const reply = await ask(game.dealRoute, { ...deal, ...game.dealOptions }, signal);
    const dealt = { game: game.name, mode: deal.mode, easy: deal.easy, spelling: deal.spelling, date: deal.date };
    const round = new Round(game, { ...dealt, ...game.puzzleOf(reply.view) }, reply);
    const saved = loadGame(round.puzzle);
    if (saved?.puzzle.date && !deal.date) round.puzzle = saved.puzzle;
    if (saved) await round.#send([], signal);
    else for (const actions of legacyTurns(round.puzzle)) await round.#send(actions, signal);
    return round;
  }

  /**
   * Opens the puzzle of a link. A date counts only if that day's puzzle has the link's ends.
   * @param {Game} game
   * @param {Puzzle} puzzle
   * @param {AbortSignal} signal
   */
  static async open(game, puzzle, signal) {
    const { from, to, rungs, everyday, mode, date, easy, spelling } = puzzle;
    if (!from !== !to) throw new Failure({ reason: "bad-link", cause: "this link is cut short" });
    const saved = loadGame(puzzle);
    if (saved && (!date || saved.puzzle.date === date)) {
      return new Round(game, saved.puzzle, await ask(game.playRoute, { state: saved.state }, signal));
    }
    if (date) {
      const daily = await Round.deal(game, { mode, date, easy, spelling }, signal);
      const hasSameEnds = daily.puzzle.from === from && daily.puzzle.to === to;
      if (!from || (hasSameEnds && (!rungs || daily.puzzle.rungs === rungs))) return daily;
    }
    return Round.deal(game, { from, to, rungs, everyday, mode, easy, spelling }, signal);
  }

  /**
   * Deals a puzzle again, in place of its saved game. How that first ended still stands in the statistics.
   * @param {Game} game
   * @param {Puzzle} puzzle
   * @param {AbortSignal} [signal]
   */
  static async afresh(game, puzzle, signal) {
    const { from, to, rungs, everyday, mode, spelling } = puzzle;
    const deal = { from, to, rungs, everyday, mode, spelling, ...game.dealOptions };
    const round = new Round(game, puzzle, await ask(game.dealRoute, deal, signal));
    round.#save({ isReplay: Boolean(round.saved?.result) });
    return round;
  }

  get view() {
    return this.#reply.view;
  }

  get saved() {
    return loadGame(this.puzzle);
  }

  /** Whether the saved game has moved on, in another tab or by an action from an earlier visit. */
  get isStale() {
    const { saved } = this;
    return this.#waiting === 0 && saved !== null && !isSame(saved.state, this.#reply.state);
  }

  /**
   * Plays actions, after those that are under way. With none, it catches up with the saved game.
   * @param {unknown[]} actions
   */
  act(actions) {
    return this.#inLine(() => this.#send(actions));
  }

  restart() {
    return this.#inLine(async () => {
      this.#reply = (await Round.afresh(this.game, this.puzzle)).#reply;
      return this.#reply.outcome;
    });
  }

  /**
   * @template T
   * @param {() => Promise<T>} work
   */
  #inLine(work) {
    const done = (this.#waiting++ === 0 ? work() : this.#line.then(work)).finally(() => this.#waiting--);
    this.#line = done;
    return done;
  }

  /**
   * @param {unknown[]} actions
   * @param {AbortSignal} [signal]
   */
  async #send(actions, signal) {
    const currentState = () => this.saved?.state ?? this.#reply.state;
    for (;;) {
      const state = currentState();
      const reply = await ask(this.game.playRoute, { state, actions }, signal);
      // Another tab played meanwhile, so the actions go again, on top of its play.
      if (!isSame(state, currentState())) continue;
      this.#reply = reply;
      const gainsDate = this.puzzle.date && this.saved && !this.saved.puzzle.date;
      if (gainsDate || !isSame(state, reply.state)) this.#save();
      return this.#reply.outcome;
    }
  }

  #save(changes = {}) {
    const { saved, view } = this;
    const ending = { solved: view.status === "solved", bar: this.game.barOf(view) };
    saveGame({
      ...saved,
      puzzle: saved?.puzzle.date ? saved.puzzle : this.puzzle,
      state: this.#reply.state,
      status: view.status,
      started: saved?.started ?? today(),
      touched: Date.now(),
      result: saved?.result ?? (view.status === "playing" ? undefined : ending),
      ...changes,
    });
  }
}

/**
 * @param {unknown} one
 * @param {unknown} other
 */
function isSame(one, other) {
  return JSON.stringify(one) === JSON.stringify(other);
}
