// The solver's rows of tiles, in which the user types what is known of each rung. They are the entries of the boards.

import { t } from "../text/catalog.js";
import { lettersOf } from "../text/letters.js";
import { make } from "../widgets/dom.js";
import { Entry, linkByArrows } from "../widgets/entry.js";
import { typedTiles } from "../widgets/tiles.js";

const UNKNOWN = "_";
const IS_UNKNOWN = /^[\s_?,]$/u;

/**
 * Whether a word or a letter is, or has, a wildcard.
 * @param {string} text
 */
export function isPattern(text) {
  return /[_?＿？]/u.test(text);
}

/**
 * A row for each rung between the ends. A row's value is a word, a pattern such as `_a_d`, or `_` for any word.
 * Enter, or a letter past the end of a row, leads to the next one.
 * @param {string[]} patterns the values to start with
 * @param {{width: number, isFixed: boolean}} size `isFixed` unless the rule lets a word change its length
 * @param {(patterns: string[]) => void} onChange
 * @param {HTMLElement} after takes the focus after the last row
 */
export function patternRows(patterns, { width, isFixed }, onChange, after) {
  const values = [...patterns];
  // Where the length is free, an unknown letter must look different from no letter.
  const tilesOf = (/** @type {string} */ text) =>
    typedTiles(text).map((tile) => (IS_UNKNOWN.test(tile.capital) ? { ...tile, capital: isFixed ? "" : "?" } : tile));
  const show = (/** @type {number} */ place) => {
    const word = isFixed || values[place] === UNKNOWN ? values[place].replace(/_+$/, "") : values[place];
    entries[place].show({ played: { word, tiles: [] }, width, neighbor: "" });
    entries[place].revert();
  };
  const edited = (/** @type {number} */ place) => {
    const letters = lettersOf(entries[place].text).map((letter) => (IS_UNKNOWN.test(letter) ? UNKNOWN : letter));
    const overflow = isFixed ? letters.splice(width).join("") : "";
    const pattern = letters.join("") + UNKNOWN.repeat(isFixed ? width - letters.length : 0);
    values[place] = (isFixed ? /^_*$/ : /^$/).test(pattern) ? UNKNOWN : pattern;
    onChange(values);
    if (!overflow) return;
    show(place);
    entries[place + 1]?.focus();
    entries[place + 1]?.press(overflow);
    // The last row stays as it is, so that one letter too many does not make the next one start it again.
    if (place === entries.length - 1) entries[place].press(letters.join(""));
  };

  /** @type {Entry[]} */
  const entries = patterns.map((_, place) => {
    const goOn = () => (entries[place + 1] ?? after).focus();
    const entry = new Entry(t("rung", { number: place + 1 }), goOn, { tilesOf, onEdit: () => edited(place) });
    entry.input.addEventListener("blur", () => show(place));
    entry.input.addEventListener("keydown", ({ key }) => key === "Escape" && edited(place));
    return entry;
  });
  linkByArrows(entries);
  entries.forEach((_, place) => show(place));
  const list = make("ol", { class: "rungs patterns" }, ...entries.map(({ element }) => make("li", { class: "rung" }, element)));
  list.style.setProperty("--letters", String(width));
  return list;
}
