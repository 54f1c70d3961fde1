// Which puzzle a visit leads to, when its link names none or is from an earlier day.

import { clock, store, today } from "../browser.js";
import { embeddedLink, isEmbedded } from "../embed/address.js";
import { wordPreferences } from "../preferences.js";
import { context } from "../site.js";
import { linkedPuzzle, parseLink } from "../state/links.js";
import { GRACE_MS } from "../state/round.js";

/** @import { Game, Puzzle } from "../games/interface.js" */

/** @type {Map<string, {link: string, day: string}>} */
const placesInThisTab = new Map();

/** @param {Game} game */
function keyOf(game) {
  return `place.${JSON.stringify(context.saves.listId)}.${game.name}`;
}

/**
 * Notes the puzzle that a game's tab leads back to, for the rest of a day.
 * @param {Game} game
 * @param {string} link
 * @param {string} day
 */
export function savePlace(game, link, day) {
  if (isEmbedded) return;
  placesInThisTab.set(game.name, { link, day });
  store.set(keyOf(game), { link, day });
}

/**
 * Where the player was today in a game, or else its daily.
 * @param {Game} game
 */
export function placeToResume(game) {
  const place = isEmbedded ? null : (placesInThisTab.get(game.name) ?? store.get(keyOf(game)));
  const puzzle = place?.day === today() && linkedPuzzle(game, parseLink(String(place.link)).parameters);
  if (!puzzle) return dailyLike({ game: game.name, mode: game.defaultMode });
  return isDailyInOtherWords(puzzle) ? dailyLike(puzzle, puzzle.date) : puzzle;
}

/**
 * A daily of the same game and mode, in the words that the player prefers.
 * @param {Puzzle} puzzle
 * @returns {Puzzle}
 */
export function dailyLike({ game, mode }, date = today()) {
  return { game, mode, date, ...wordPreferences() };
}

/**
 * Easy words have dailies of their own. A spelling only applies to one that has not been begun.
 * @param {Puzzle} puzzle
 */
export function isDailyInOtherWords(puzzle) {
  const { easy, spelling } = wordPreferences();
  const isOtherSpelling = puzzle.spelling !== spelling && !context.saves.load(puzzle);
  return Boolean(puzzle.date) && (Boolean(puzzle.easy) !== easy || isOtherSpelling);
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

/**
 * Whether the puzzle of this history entry is a daily that the player opened on its day, and left hours ago.
 * @param {Puzzle} puzzle
 */
export function isLeftOver(puzzle) {
  // A site that embeds the puzzle of one day wants that one for good.
  if (embeddedLink()?.has("date")) return false;
  const saved = context.saves.load(puzzle);
  const lastUse = Math.max(seenOnItsDay(), saved?.touched ?? 0, saved?.pending[0]?.time ?? 0);
  return seenOnItsDay() > 0 && (puzzle.date ?? today()) < today() && clock.now() - lastUse > GRACE_MS;
}
