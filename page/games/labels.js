// Text that suits any game between two given words.

import { parts, t } from "../text/catalog.js";
import { isolated, wordElement } from "../text/letters.js";
import { make } from "../widgets/dom.js";

/** @import { Puzzle } from "./interface.js" */

/** @param {Puzzle} puzzle */
export function endsLabel({ from = "", to = "" }) {
  return parts("unfinished-ends", { from: wordElement(from), to: wordElement(to) });
}

/**
 * The line that says how the ends are related, if they are.
 * @param {string | null} link
 */
export function linkLine(link) {
  return link ? [make("p", { class: "link-line" }, t("link-of-ends", { link }))] : [];
}

/**
 * The ends as the values of a summary.
 * @param {{from: string, to: string}} ends
 */
export function isolatedEnds({ from, to }) {
  return { from: isolated(from), to: isolated(to) };
}

/**
 * @param {string} message
 * @param {number} ranks
 */
export function barLabels(message, ranks) {
  return [...Array.from({ length: ranks }, (_, rank) => t(message, { rank })), t("bar-gave-up")];
}
