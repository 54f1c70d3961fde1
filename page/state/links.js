// The address bar. It is always a link to what is on the screen, and each puzzle has its own history entry.

/** @import { Dialect, Mode } from "../types.js" */

/**
 * All that it takes to deal one puzzle again.
 * @typedef {object} Puzzle
 * @property {string} game
 * @property {string} [from]
 * @property {string} [to]
 * @property {number} [rungs]
 * @property {boolean} [everyday]
 * @property {Mode} [mode]
 * @property {string} [date]
 * @property {boolean} [easy]
 * @property {Dialect} [spelling]
 * @property {boolean} [isOpenEnded] the player chose only the first word, and may ask for another last one
 */

export function parseLink(link = location.hash) {
  const [view = "", ...query] = link.slice(1).split("?");
  return { view, parameters: new URLSearchParams(query.join("?")) };
}

/**
 * @param {string} view
 * @param {Record<string, string | number | boolean | undefined>} parameters those that are empty are left out
 */
export function linkTo(view, parameters) {
  const given = Object.entries(parameters).filter(([, value]) => value);
  const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)])).toString();
  return query ? `#${view}?${query}` : `#${view}`;
}

/**
 * @param {string} link
 * @param {"push" | "replace"} entry whether Back leads to what was on the screen
 */
export function setLink(link, entry) {
  if (link === location.hash) return;
  if (entry === "push") history.pushState(null, "", link);
  else history.replaceState(null, "", link);
}

/**
 * Notes when a daily was last on the screen on its own day. The history entry keeps that through a reload.
 * @param {number} time
 */
export function noteSeenOnItsDay(time) {
  history.replaceState({ seenOnItsDay: time }, "");
}

/** @returns {number} 0 if it never was */
export function seenOnItsDay() {
  return history.state?.seenOnItsDay ?? 0;
}

/** @param {Puzzle} puzzle */
export function puzzleLink({ game, mode, from, to, rungs, everyday, date, easy, spelling, isOpenEnded }) {
  const [first, last] = namesOfEnds(game);
  return linkTo(game, { mode, [first]: from, [last]: to, rungs, everyday, date, easy, spelling, another: isOpenEnded });
}

/**
 * @param {string} game
 * @param {URLSearchParams} parameters
 * @returns {Puzzle}
 */
export function linkedPuzzle(game, parameters) {
  const text = (/** @type {string} */ name) => parameters.get(name) || undefined;
  const [from, to] = namesOfEnds(game).map(text);
  // The engine refuses a mode or a spelling that it does not know.
  const [mode, spelling] = /** @type {[Mode?, Dialect?]} */ ([text("mode"), text("spelling")]);
  const [easy, isOpenEnded] = [parameters.has("easy"), parameters.has("another")];
  const common = { game, from, to, date: text("date"), easy, spelling, isOpenEnded };
  if (game === "golf") return { ...common, mode: mode ?? "classic" };
  const rungs = Number(text("rungs")?.match(/^\d{1,3}$/)?.[0]) || undefined;
  return { ...common, rungs, everyday: parameters.has("everyday") };
}

/** @param {string} game */
function namesOfEnds(game) {
  return game === "golf" ? ["from", "to"] : ["top", "bottom"];
}
