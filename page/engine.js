// Asking the engine, which decides every move and score.

import { send } from "./transport.js";

/** @import { FailureReply } from "./types.js" */

/** Twice the engine's own limit on a search. */
const TIME_LIMIT_MS = 20_000;

/** The engine's "no", or its silence, with a message for the player. */
export class Failure extends Error {
  /** @param {FailureReply} reply */
  constructor({ reason, cause, is_no = false, word = null, suggestions = [], remedies = [] }) {
    super(cause);
    this.reason = reason;
    this.isNo = is_no;
    this.word = word;
    this.suggestions = suggestions;
    this.remedies = remedies;
  }

  /** Whether the same request might succeed another time. */
  get isTemporary() {
    return this.reason === "no-answer" || this.reason === "out-of-time";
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

  if (signal?.aborted) throw new Failure({ reason: "cancelled", cause: "cancelled" });
  if (!reply) throw new Failure({ reason: "no-answer", cause: "the game got no answer" });
  if (reply.failure) throw new Failure(reply.failure);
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

/** A line of requests in which only the latest matters. */
export class Latest {
  #controller = new AbortController();

  /** Cancels the requests so far, and gives the signal for the next. */
  next() {
    this.#controller.abort();
    this.#controller = new AbortController();
    return this.#controller.signal;
  }
}
