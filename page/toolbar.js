// The lines above a game, which say what puzzle this is and lead to the others.

import { formatDay, today } from "./days.js";
import { byId, make } from "./dom.js";
import { puzzleLink } from "./links.js";
import { wordPreferences } from "./settings.js";
import { isForgetful } from "./storage.js";
import { capitalized } from "./text.js";
import { about } from "./wordlist.js";

/** @import { Game } from "./games.js" */
/** @import { Puzzle } from "./links.js" */

/**
 * @param {Game} game
 * @param {Puzzle} [puzzle]
 */
export function drawToolbar(game, puzzle) {
  const date = puzzle?.date;
  const day = date && formatDay(date, { day: "numeric", month: "short" });
  const name = !puzzle ? game.title : day ? `Daily, ${day}` : "Free play";
  byId("game-title").replaceChildren(name, ...(puzzle?.easy ? [" ", make("small", {}, "easy")] : []));
  byId("game-today").hidden = date === today() && Boolean(puzzle?.easy) === wordPreferences().easy;
  byId("game-buttons").hidden = about.sizes.length === 0;

  const isOld = date && date < today();
  byId("old-day").textContent = isOld ? `This is the puzzle of ${formatDay(date)}. Today has a new one.` : "";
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
    return make("a", mode === puzzle?.mode ? { "aria-current": "true" } : { href }, capitalized(mode));
  });
  byId("modes").replaceChildren(...links);
  byId("modes").hidden = modes.length === 0;
}
