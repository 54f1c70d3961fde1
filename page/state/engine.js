// Asking the engine, which decides every move and score.

/** @import { Remedy } from "../types.js" */

/**
 * Rejects with a Failure, whose reason is "cancelled" once `signal` has aborted.
 * @typedef {(route: string, request: object, signal?: AbortSignal) => Promise<any>} Ask
 */

/** Twice the engine's own limit on a search. */
const TIME_LIMIT_MS = 20_000;

/** The reasons after which the same request might succeed another time. */
const TEMPORARY_REASONS = ["no-answer", "cancelled", "out-of-time", "interrupted", "busy", "bad-index", "io"];

/**
 * A failure of the engine's, or one of the page's own.
 * @typedef {object} FailureReply
 * @property {string} reason
 * @property {string} [code] the default is the reason
 * @property {Record<string, any>} [args]
 * @property {string} [message] in English
 * @property {string | null} [argument]
 * @property {number | null} [position]
 * @property {string[] | null} [suggestions]
 * @property {Remedy[]} [remedies]
 */

/** The engine's "no", its error or its silence. `engineText` words it for the player. */
export class Failure extends Error {
  /** @param {FailureReply} reply */
  constructor(reply) {
    super(reply.message ?? reply.reason);
    this.reason = reply.reason;
    this.code = reply.code ?? reply.reason;
    this.args = reply.args ?? {};
    this.isTemporary = TEMPORARY_REASONS.includes(reply.reason);
    this.argument = reply.argument;
    this.position = reply.position;
    this.suggestions = reply.suggestions ?? [];
    this.remedies = reply.remedies ?? [];
  }
}

/**
 * @param {(route: string, body: string, signal: AbortSignal) => Promise<string>} send as in transport.js
 * @returns {Ask}
 */
export function askThrough(send) {
  return async (route, request, signal) => {
    const waiting = new AbortController();
    const stop = () => waiting.abort();
    const stopped = new Promise((_, reject) => waiting.signal.addEventListener("abort", reject));
    const timer = setTimeout(stop, TIME_LIMIT_MS);
    signal?.addEventListener("abort", stop);
    const answered = send(route, JSON.stringify(request), waiting.signal).then(JSON.parse);
    const reply = await Promise.race([answered, stopped]).catch(() => null);
    clearTimeout(timer);
    signal?.removeEventListener("abort", stop);

    if (signal?.aborted) throw new Failure({ reason: "cancelled" });
    if (!reply) throw new Failure({ reason: "no-answer" });
    if (reply.reason) throw new Failure(reply);
    return reply;
  };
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

/**
 * For `catch`: gives back a Failure that asking again would not change, and throws any other error.
 * @param {unknown} error
 */
export function ifRefused(error) {
  if (error instanceof Failure && !error.isTemporary) return error;
  throw error;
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
