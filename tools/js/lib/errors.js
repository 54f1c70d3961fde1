// Errors and warnings. The WebAssembly module calls `errorOf` and `warn`.

/** @import { Failure, Reason, Remedy } from "./replies.js" */

/** An error in a question, a list or an index. */
export class ChangelingError extends Error {
  name = "ChangelingError";

  /** @param {Pick<Failure, "reason" | "message"> & Partial<Failure>} failure */
  constructor({ reason, code = reason, args = {}, message, remedies = [] }) {
    super(message);
    /**
     * Its kind, which is the same in every release.
     * @type {Reason}
     */
    this.reason = reason;
    /** Which message it is, and the values in it, for a translation. */
    this.code = code;
    this.args = args;
    /**
     * The options that the message advises, by the names of their flags.
     * @type {Remedy[]}
     */
    this.remedies = remedies;
  }
}

/** A word is not in the list. */
export class UnknownWordError extends ChangelingError {
  name = "UnknownWordError";

  /** @param {Failure} failure */
  constructor(failure) {
    super(failure);
    this.word = String(failure.args.word);
    /** Listed words with a close spelling, the likeliest first. */
    this.suggestions = failure.suggestions ?? [];
  }
}

/** @param {string} json a Failure */
export function errorOf(json) {
  const failure = JSON.parse(json);
  return failure.reason === "unknown-word" ? new UnknownWordError(failure) : new ChangelingError(failure);
}

/** @type {(message: string) => void} */
let listener = (message) => console.warn(`changeling: ${message}`);

/**
 * Sends warnings, such as what was skipped in a list, to a function in place of the console.
 * @param {(message: string) => void} newListener
 */
export function onWarning(newListener) {
  listener = newListener;
}

/** @param {string} message */
export function warn(message) {
  // The engine is in the middle of a call, and a listener that threw or asked it something would break it.
  queueMicrotask(() => listener(message));
}
