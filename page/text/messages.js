// The engine's messages, in the words of the catalogue.

import { hasMessage, listOf, quotedList, t } from "./catalog.js";

/**
 * The catalogue has every code that a player can cause. Any other is a fault, whose English goes to the console.
 * @param {{code: string, args?: Record<string, any>, message?: string}} coded
 */
export function engineText({ code, args = {}, message = code }) {
  if (!hasMessage(`engine-${code}`)) {
    console.warn(message);
    return t("engine-unexpected");
  }
  const { others, words, rule, limits } = args;
  return t(`engine-${code}`, {
    ...args,
    others: Array.isArray(others) ? quotedList(others, "disjunction") : others,
    words: Array.isArray(words) ? quotedList(words, "conjunction") : words,
    limits: limits && listOf(limits.map((/** @type {string} */ name) => t(`limit-${name}`)), "disjunction"),
    rule: rule && describeMove(rule),
  });
}

/** @param {string} rule such as "edit1" or "change1+anagram" */
export function describeMove(rule) {
  const [edits, anagrams] = rule.split("+");
  return t(anagrams ? "rule-with-anagrams" : "rule", { edits });
}
