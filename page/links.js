// The address bar. It is always a link to what is on show, and each puzzle has its own history entry.

/**
 * All that it takes to deal one puzzle again.
 * @typedef {object} Puzzle
 * @property {string} game
 * @property {string} [from]
 * @property {string} [to]
 * @property {number} [rungs]
 * @property {boolean} [everyday]
 * @property {string} [mode]
 * @property {string} [date]
 * @property {boolean} [easy]
 * @property {string} [spelling]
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
 * @param {"push" | "replace"} entry whether Back leads to what was on show
 */
export function setLink(link, entry) {
  if (link === location.hash) return;
  if (entry === "push") history.pushState(null, "", link);
  else history.replaceState(null, "", link);
}

/** @param {Puzzle} puzzle */
export function puzzleLink({ game, mode, from, to, rungs, everyday, date, easy, spelling }) {
  const [first, last] = namesOfEnds(game);
  return linkTo(game, { mode, [first]: from, [last]: to, rungs, everyday, date, easy, spelling });
}

/**
 * @param {string} game
 * @param {URLSearchParams} parameters
 * @returns {Puzzle}
 */
export function linkedPuzzle(game, parameters) {
  const text = (/** @type {string} */ name) => parameters.get(name) || undefined;
  const [from, to] = namesOfEnds(game).map(text);
  const common = { game, from, to, date: text("date"), easy: parameters.has("easy"), spelling: text("spelling") };
  if (game === "golf") return { ...common, mode: text("mode") ?? "classic" };
  const rungs = Number(text("rungs")?.match(/^\d{1,3}$/)?.[0]) || undefined;
  return { ...common, rungs, everyday: parameters.has("everyday") };
}

/** @param {string} game */
function namesOfEnds(game) {
  return game === "golf" ? ["from", "to"] : ["top", "bottom"];
}
