// The lines above a game, which say what puzzle this is and lead to the others.

import { store, today } from "../browser.js";
import { isEmbedded } from "../embed/address.js";
import { seriesOf, titleOf } from "../games/offered.js";
import { wordPreferences } from "../preferences.js";
import { about } from "../site.js";
import { puzzleLink } from "../state/links.js";
import { t } from "../text/catalog.js";
import { byId, make } from "../widgets/dom.js";

/** @import { Game, Puzzle } from "../games/interface.js" */

/**
 * @param {Game} game
 * @param {Puzzle} [puzzle]
 */
export function drawToolbar(game, puzzle) {
  const date = puzzle?.date;
  const name = !puzzle ? titleOf(game) : date ? t("title-daily", { date: new Date(date) }) : t("title-free");
  byId("game-title").replaceChildren(name, ...(puzzle?.easy ? [" ", make("small", {}, t("easy"))] : []));
  // No tab says which game this is.
  if (isEmbedded && puzzle) {
    byId("game-title").textContent = [titleOf(game), ...seriesOf(game, puzzle), ...(date ? [name] : [])].join(t("separator"));
  }
  byId("open-embed").hidden = !puzzle || !about.can_embed || isEmbedded;
  byId("another").hidden = !puzzle?.isOpenEnded;
  byId("game-today").hidden = date === today() && Boolean(puzzle?.easy) === wordPreferences().easy;
  byId("game-buttons").hidden = about.sizes.length === 0;

  const isOld = date && date < today();
  byId("old-day").textContent = isOld ? t("old-day", { date: new Date(date) }) : "";
  byId("forgetful").hidden = !store.isForgetful;
}

/**
 * Links to the game's other modes, each on the same day.
 * @param {Game} game
 * @param {Puzzle} [puzzle]
 */
export function drawModes(game, puzzle) {
  const modes = puzzle && game.modes(about).length > 1 ? game.modes(about) : [];
  const links = modes.map((mode) => {
    const href = puzzleLink(game, { game: game.name, mode, date: puzzle?.date, ...wordPreferences() });
    return make("a", mode === puzzle?.mode ? { "aria-current": "true" } : { href }, t(`mode-${mode}`));
  });
  byId("modes").replaceChildren(...links);
  byId("modes").hidden = modes.length === 0;
}
