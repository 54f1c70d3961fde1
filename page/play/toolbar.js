// The lines above a game, which say what puzzle this is and lead to the others.

import { t } from "../text/catalog.js";
import { today } from "../state/days.js";
import { byId, make } from "../widgets/dom.js";
import { puzzleLink } from "../state/links.js";
import { wordPreferences } from "../dialogs/settings.js";
import { isForgetful } from "../state/store.js";
import { about } from "../text/letters.js";

/** @import { Game } from "../games/index.js" */
/** @import { Puzzle } from "../state/links.js" */

/**
 * @param {Game} game
 * @param {Puzzle} [puzzle]
 */
export function drawToolbar(game, puzzle) {
  const date = puzzle?.date;
  const name = !puzzle ? t(`game-${game.name}`) : date ? t("title-daily", { date: new Date(date) }) : t("title-free");
  byId("game-title").replaceChildren(name, ...(puzzle?.easy ? [" ", make("small", {}, t("easy"))] : []));
  byId("another").hidden = !puzzle?.isOpenEnded;
  byId("game-today").hidden = date === today() && Boolean(puzzle?.easy) === wordPreferences().easy;
  byId("game-buttons").hidden = about.sizes.length === 0;

  const isOld = date && date < today();
  byId("old-day").textContent = isOld ? t("old-day", { date: new Date(date) }) : "";
  byId("forgetful").hidden = !isForgetful();
}

/**
 * Links to the other modes of golf, each on the same day.
 * @param {Puzzle} [puzzle]
 */
export function drawModes(puzzle) {
  const modes = puzzle?.mode && about.modes.length > 1 ? about.modes : [];
  const links = modes.map((mode) => {
    const href = puzzleLink({ game: "golf", mode, date: puzzle?.date, ...wordPreferences() });
    return make("a", mode === puzzle?.mode ? { "aria-current": "true" } : { href }, t(`mode-${mode}`));
  });
  byId("modes").replaceChildren(...links);
  byId("modes").hidden = modes.length === 0;
}

/**
 * The names of a puzzle's mode and level, which tell one series of dailies from another in the same game.
 * @param {Puzzle} puzzle
 */
export function seriesOf({ mode, easy }) {
  return [...(mode && about.modes.includes(mode) ? [t(`mode-${mode}`)] : []), ...(easy ? [t("easy")] : [])];
}
