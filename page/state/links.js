// Links, which are the part of an address from its # on.

/** @import { Puzzle, Rules } from "../games/interface.js" */
/** @import { Dialect, Mode } from "../types.js" */

/** @param {string} link */
export function parseLink(link) {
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
 * @param {Rules} game
 * @param {Puzzle} puzzle
 */
export function puzzleLink(game, puzzle) {
  const { mode, date, easy, spelling, isOpenEnded } = puzzle;
  return linkTo(game.name, { mode, ...game.toLink(puzzle), date, easy, spelling, another: isOpenEnded });
}

/**
 * @param {Rules} game
 * @param {URLSearchParams} parameters
 * @returns {Puzzle | null} null if the link is cut short
 */
export function linkedPuzzle(game, parameters) {
  const text = (/** @type {string} */ name) => parameters.get(name) || undefined;
  const own = game.fromLink(parameters);
  // The engine refuses a mode or a spelling that it does not know.
  const [mode, spelling] = /** @type {[Mode?, Dialect?]} */ ([text("mode"), text("spelling")]);
  const [easy, isOpenEnded] = [parameters.has("easy"), parameters.has("another")];
  const common = { mode: game.defaultMode && (mode ?? game.defaultMode), date: text("date"), easy, spelling };
  return own && { game: game.name, ...own, ...common, isOpenEnded };
}
