// Parts of the rules that suit any game between two given words.

/** @import { Result, View } from "./interface.js" */
/** @import { Rung } from "../types.js" */

/** @param {Rung[]} rungs */
export function endsOf(rungs) {
  return { from: rungs[0].word, to: rungs[rungs.length - 1].word };
}

/**
 * The two ends in a link, which may have neither. It gives null if the link has only one.
 * @param {URLSearchParams} parameters
 * @param {[string, string]} names
 */
export function linkedEnds(parameters, names) {
  const [from, to] = names.map((name) => parameters.get(name) || undefined);
  return Boolean(from) === Boolean(to) ? { from, to } : null;
}

/**
 * @param {View} view
 * @param {number} rank from 0 for the best score
 * @param {number} ranks how many the chart has, before the bar for games that were given up
 * @returns {Result | undefined}
 */
export function rankedResult({ status }, rank, ranks) {
  if (status === "playing") return undefined;
  return { solved: status === "solved", bar: status === "solved" ? Math.min(rank, ranks - 1) : ranks };
}
