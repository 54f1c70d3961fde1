// The engine's messages, in the words of the catalogue.

import { hasMessage, listOf, quotedList, t } from "./catalog.js";
import { describeMove } from "./letters.js";

/** @typedef {{code: string, args?: Record<string, any>, message?: string}} Coded */

/**
 * A message whose code the catalogue lacks keeps the engine's English.
 * @param {Coded} coded
 */
export function wordMessage({ code, args = {}, message = code }) {
  if (!hasMessage(`engine-${code}`)) return message;
  const { others, words, rule, limits } = args;
  return t(`engine-${code}`, {
    ...args,
    others: Array.isArray(others) ? quotedList(others, "disjunction") : others,
    words: Array.isArray(words) ? quotedList(words, "conjunction") : words,
    limits: limits && listOf(limits.map((/** @type {string} */ name) => t(`limit-${name}`)), "disjunction"),
    rule: rule && describeMove(rule),
  });
}
