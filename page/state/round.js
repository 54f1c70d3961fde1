// One puzzle in play: dealing it, and keeping its view in step with its saved game.

import { HOUR_MS, dayOn, isDay, momentOn } from "./days.js";
import { Failure } from "./engine.js";
import { askAbout } from "./moves.js";
import { isSame } from "./saves.js";

/** @import { Context } from "./context.js" */
/** @import { SavedGame } from "./saves.js" */
/** @import { Deal, Puzzle, Rules } from "../games/interface.js" */

/** A daily that was on the screen on its own day still counts if the first move comes within this time. */
export const GRACE_MS = 3 * HOUR_MS;

export class Round {
  /** For a daily, when it was last on the screen on its own day. */
  seenOnItsDay = 0;
  #context;
  /** The state that the view shows. */
  #state;

  /**
   * @param {Context} context
   * @param {Puzzle} puzzle
   * @param {{state: unknown, view: any}} reply
   */
  constructor(context, puzzle, { state, view }) {
    this.#context = context;
    this.puzzle = puzzle;
    this.view = view;
    this.#state = state;
  }

  /**
   * Deals a puzzle, or resumes its saved game if it has one.
   * @param {Context} context
   * @param {Rules} game
   * @param {Deal} deal
   * @param {AbortSignal} [signal]
   */
  static async deal(context, game, deal, signal) {
    const savedDaily = deal.date && context.saves.load(seriesOf(game, deal));
    if (savedDaily) return Round.#resume(context, savedDaily, signal);
    const fresh = await Round.#fresh(context, game, deal, signal);
    return fresh.saved ? Round.#resume(context, fresh.saved, signal) : fresh;
  }

  /**
   * Opens the puzzle of a link. Its date counts only if that day has come, and has the puzzle that the link names.
   * @param {Context} context
   * @param {Puzzle} puzzle
   * @param {AbortSignal} [signal]
   */
  static async open(context, puzzle, signal) {
    const { mode, date, easy, spelling } = puzzle;
    if (date && !isDay(date)) throw new Failure({ reason: "bad-link" });
    const [game, today] = [context.saves.rulesOf(puzzle), dayOn(context.clock)];
    const named = game.dealOf(puzzle);
    const isNamed = (/** @type {Puzzle} */ other) =>
      Object.entries(named ?? {}).every(([name, value]) => value === undefined || value === Object(game.dealOf(other))[name]);
    const saved = context.saves.load(puzzle);
    if (saved && isNamed(saved.puzzle)) return Round.#resume(context, saved, signal);
    if (date && !saved && (date <= today || !named)) {
      const daily = await Round.deal(context, game, { mode, date: date <= today ? date : today, easy, spelling }, signal);
      if (isNamed(daily.puzzle)) return daily;
    }
    return Round.deal(context, game, { ...named, mode, easy, spelling }, signal);
  }

  /**
   * Deals a puzzle again, in place of a saved game that no longer opens. Its result and its place in a streak are kept.
   * @param {Context} context
   * @param {SavedGame} saved
   * @param {AbortSignal} [signal]
   */
  static async replace(context, saved, signal) {
    const { mode, date, easy, spelling } = saved.puzzle;
    const game = context.saves.rulesOf(saved.puzzle);
    const deal = (/** @type {Deal | null} */ which) => Round.#fresh(context, game, { ...which, mode, easy, spelling }, signal);
    const fresh = await deal(game.dealOf(saved.puzzle)).catch((error) => {
      // The list has lost an end, or every ladder between them, but a day always has some puzzle.
      if (!date || error.isTemporary) throw error;
      return deal({ date });
    });
    fresh.puzzle = { ...fresh.puzzle, date };
    const restarted = { puzzle: fresh.puzzle, state: fresh.#state, pending: [], touched: context.clock.now() };
    context.saves.save({ ...saved, ...restarted, status: "playing", isReplay: Boolean(saved.result) });
    return fresh;
  }

  /**
   * @param {Context} context
   * @param {Rules} game
   * @param {Deal} deal
   * @param {AbortSignal} [signal]
   */
  static async #fresh(context, game, deal, signal) {
    const request = { ...deal, ...game.dealOptions, "clue-style": clueStyleOf(context) };
    const reply = await context.ask(game.dealRoute, request, signal);
    return new Round(context, { ...seriesOf(game, deal), ...game.puzzleOf(reply.view, reply.state) }, reply);
  }

  /**
   * @param {Context} context
   * @param {SavedGame} saved
   * @param {AbortSignal} [signal]
   */
  static async #resume(context, { puzzle, state }, signal) {
    const { view } = await askAbout(context.ask, context.saves.rulesOf(puzzle), state, [], signal);
    context.moves.adopt(puzzle);
    return new Round(context, puzzle, { state, view });
  }

  get saved() {
    return this.#context.saves.load(this.puzzle);
  }

  /** The saved game, or what it would be if the first move were made now. */
  get savedOrNew() {
    const { clock } = this.#context;
    const [puzzle, now] = [this.puzzle, clock.now()];
    const seen = puzzle.date === dayOn(clock) ? now : this.seenOnItsDay;
    const onTime = now - seen < GRACE_MS ? momentOn(clock, seen) : undefined;
    /** @type {SavedGame} */
    const blank = { puzzle, state: this.#state, status: "playing", pending: [], touched: now, onTime, isBlank: true };
    return this.saved ?? blank;
  }

  /** The actions that the engine has not answered yet. */
  get waiting() {
    return this.saved?.pending.flatMap(({ actions }) => actions) ?? [];
  }

  /** False while a move waits, and while the view is behind the saved game. Either way the player cannot see the game as it is. */
  get canPlay() {
    const { pending, state } = this.savedOrNew;
    return pending.length === 0 && isSame(state, this.#state);
  }

  /**
   * Saves a move, for `Moves.send` to send, and says whether it could.
   * @param {unknown[]} actions
   */
  play(actions) {
    if (!this.canPlay) return false;
    this.#context.moves.make(this.savedOrNew, actions, this.#context.clock.now());
    return true;
  }

  /** Brings the view up to the saved game if that takes no request, and says whether it is up to date. */
  catchUp() {
    const { saved } = this;
    if (!saved || isSame(saved.state, this.#state)) return true;
    const view = this.#context.moves.knownView(saved.state);
    if (view) [this.puzzle, this.#state, this.view] = [saved.puzzle, saved.state, view];
    return Boolean(view);
  }

  /** Brings the view up to a saved game that has moved on, as in another tab or by an import. */
  async refresh() {
    const { ask, saves } = this.#context;
    while (!this.catchUp()) {
      const { puzzle, state } = this.savedOrNew;
      const { view } = await askAbout(ask, saves.rulesOf(puzzle), state);
      if (isSame(state, this.saved?.state)) [this.puzzle, this.#state, this.view] = [puzzle, state, view];
    }
  }
}

/**
 * The style of clue that the player prefers, unless it is the plain one. It is no part of a puzzle or its link, and a
 * game keeps the style in which it was begun.
 * @param {Context} context
 */
export function clueStyleOf({ about, store }) {
  return about.has_crossword_clues && store.get("clue-style") === "crossword" ? "crossword" : undefined;
}

/**
 * What a deal says of its puzzle before the engine has dealt it.
 * @param {Rules} game
 * @param {Deal} deal
 * @returns {Puzzle}
 */
function seriesOf(game, { mode, easy, spelling, date }) {
  return { game: game.name, mode, easy, spelling, date };
}
