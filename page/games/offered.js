// The games of the table that this site offers.

import { about } from "../site.js";
import { t } from "../text/catalog.js";
import { GAMES } from "./table.js";

/** @import { Game, Puzzle } from "./interface.js" */

/** In the order of the site's tabs. */
export function offeredGames() {
  return about.tabs.flatMap((tab) => GAMES.filter((game) => game.name === tab && game.suits(about)));
}

/** @param {Game} game */
export function titleOf(game) {
  return t(`game-${game.name}`);
}

/**
 * The names of a puzzle's mode and level, which tell one series of dailies from another in the same game.
 * @param {Game} game
 * @param {Puzzle} puzzle
 */
export function seriesOf(game, { mode, easy }) {
  return [...(mode && game.modes(about).includes(mode) ? [t(`mode-${mode}`)] : []), ...(easy ? [t("easy")] : [])];
}
