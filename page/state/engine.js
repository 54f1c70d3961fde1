// Asking the engine, which decides every move and score.

import { wordMessage } from "../text/messages.js";
import { send } from "../transport.js";

/** @import { Dialect, Mode, Remedy } from "../types.js" */

/**
 * The options of `deal-board` and `deal-golf` that the page uses.
 * @typedef {object} Deal
 * @property {string} [from]
 * @property {string} [to]
 * @property {string} [date]
 * @property {number} [letters]
 * @property {number} [rungs]
 * @property {Mode} [mode]
 * @property {boolean} [easy]
 * @property {Dialect} [spelling]
 * @property {boolean} [clues]
 * @property {boolean} [everyday]
 * @property {string[]} [seen]
 * @property {[string, string][]} [played]
 */

/**
 * The options of `solve`, `count`, `ways` and `picture` that the page uses.
 * @typedef {Partial<Record<"from" | "to" | "rule" | "vocabulary" | "spelling" | "length" | "avoid" | "rungs", string>>} Question
 */

/** Twice the engine's own limit on a search. */
const TIME_LIMIT_MS = 20_000;

/** The reasons that say that there is no such ladder or puzzle. */
const NO_REASONS = [
  "different-lengths",
  "aloof",
  "separate-groups",
  "blocked",
  "no-such-length",
  "no-such-pattern",
  "no-such-puzzle",
];
/** The reasons after which the same request might succeed another time. */
const TEMPORARY_REASONS = ["no-answer", "out-of-time", "interrupted", "busy", "bad-index", "io"];

/**
 * A failure of the engine's, or one of the page's own.
 * @typedef {object} FailureReply
 * @property {string} reason
 * @property {string} code
 * @property {Record<string, any>} [args]
 * @property {string} [message]
 * @property {string | null} [argument]
 * @property {number | null} [position]
 * @property {string[] | null} [suggestions]
 * @property {Remedy[]} [remedies]
 */

/** The engine's "no", its error or its silence, with a message for the player. */
export class Failure extends Error {
  /** @param {FailureReply} reply */
  constructor(reply) {
    super(wordMessage(reply));
    this.reason = reply.reason;
    this.isNo = NO_REASONS.includes(reply.reason);
    this.isTemporary = TEMPORARY_REASONS.includes(reply.reason);
    this.argument = reply.argument;
    this.position = reply.position;
    this.suggestions = reply.suggestions ?? [];
    this.remedies = reply.remedies ?? [];
  }
}

/**
 * Rejects with a Failure, whose reason is "cancelled" once `signal` has aborted.
 * @param {string} route
 * @param {object} request
 * @param {AbortSignal} [signal]
 * @returns {Promise<any>}
 */
export async function ask(route, request, signal) {
  const waiting = new AbortController();
  const stop = () => waiting.abort();
  const stopped = new Promise((_, reject) => waiting.signal.addEventListener("abort", reject));
  const timer = setTimeout(stop, TIME_LIMIT_MS);
  signal?.addEventListener("abort", stop);
  const answered = send(route, JSON.stringify(request), waiting.signal).then(JSON.parse);
  const reply = await Promise.race([answered, stopped]).catch(() => null);
  clearTimeout(timer);
  signal?.removeEventListener("abort", stop);

  if (signal?.aborted) throw new Failure({ reason: "cancelled", code: "cancelled" });
  if (!reply) throw new Failure({ reason: "no-answer", code: "no-answer" });
  if (reply.reason) throw new Failure(reply);
  return reply;
}

/**
 * For `catch`: hands on a Failure that somebody is waiting for. Any other error is a fault in the page.
 * @param {(failure: Failure) => unknown} show
 */
export function onFailure(show) {
  return (/** @type {unknown} */ error) => {
    if (!(error instanceof Failure)) throw error;
    if (error.reason !== "cancelled") show(error);
  };
}

/** A series of requests in which only the latest matters. */
export class Latest {
  #controller = new AbortController();

  /** Cancels the requests so far, and gives the signal for the next. */
  next() {
    this.#controller.abort();
    this.#controller = new AbortController();
    return this.#controller.signal;
  }
}
