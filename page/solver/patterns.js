// The solver's rows of tiles, in which the user types what is known of each rung.

import { t } from "../text/catalog.js";
import { make } from "../widgets/dom.js";
import { capitalOf, lettersOf, script } from "../text/letters.js";

const UNKNOWN = "_";
const IS_UNKNOWN = /^[\s_?]$/u;
const TYPING = { autocomplete: "off", autocorrect: "off", autocapitalize: "none", spellcheck: "false" };

/**
 * A row for each rung between the ends. A row's value is a word, a pattern such as `_a_d`, or `_` for any word.
 * @param {string[]} patterns the values to start with
 * @param {number | undefined} width the letters of every rung, unless the rule lets a word change its length
 * @param {(patterns: string[]) => void} onChange
 */
export function patternRows(patterns, width, onChange) {
  const values = [...patterns];
  const rows = patterns.map((pattern, place) => {
    const label = t("rung", { number: place + 1 });
    const set = (/** @type {string} */ value) => {
      values[place] = value || UNKNOWN;
      onChange(values);
    };
    return make("li", {}, width ? tileRow(pattern, width, label, set) : textRow(pattern, label, set));
  });
  const list = make("ol", { class: "rungs patterns" }, ...rows);
  list.style.setProperty("--letters", String(width ?? 1));
  return list;
}

/**
 * Tiles cannot show a word of unknown length, so this row is a text field.
 * @param {string} pattern
 * @param {string} label
 * @param {(value: string) => void} set
 */
function textRow(pattern, label, set) {
  const placeholder = t("solver-pattern-example");
  const input = make("input", { ...TYPING, ...script(), "aria-label": label, placeholder, maxlength: "256" });
  input.value = IS_UNKNOWN.test(pattern) ? "" : pattern;
  input.addEventListener("input", () => set(input.value.replace(/[\s,]/gu, "")));
  return input;
}

/**
 * @param {string} pattern
 * @param {number} width
 * @param {string} label
 * @param {(value: string) => void} set
 */
function tileRow(pattern, width, label, set) {
  const known = lettersOf(pattern).map((letter) => (IS_UNKNOWN.test(letter) ? "" : letter));
  const letters = Array.from({ length: width }, (_, place) => known[place] ?? "");
  const tiles = letters.map((letter, place) => {
    const name = t("solver-tile", { rung: label, number: place + 1 });
    const tile = make("input", { ...TYPING, class: "tile", "aria-label": name });
    tile.value = capitalOf(letter);
    return tile;
  });
  const select = (/** @type {number} */ place) => {
    const tile = tiles[Math.max(0, Math.min(width - 1, place))];
    tile.focus();
    tile.setSelectionRange(tile.value.length, tile.value.length);
  };
  const changed = () => {
    tiles.forEach((tile, place) => (tile.value = capitalOf(letters[place])));
    set(letters.some(Boolean) ? letters.map((letter) => letter || UNKNOWN).join("") : "");
  };

  tiles.forEach((tile, place) => {
    const takeInput = () => {
      const shown = capitalOf(letters[place]);
      // A tile that was full still holds its letter, before or after the new text.
      const text = tile.value.startsWith(shown) ? tile.value.slice(shown.length) : tile.value.replace(shown, "");
      if (tile.value && !text) return;
      if (!tile.value) letters[place] = "";
      const next = typeInto(letters, place, text);
      changed();
      select(next);
    };
    tile.addEventListener("input", (event) => /** @type {InputEvent} */ (event).isComposing || takeInput());
    tile.addEventListener("compositionend", takeInput);
    tile.addEventListener("keydown", (event) => {
      const [back, onward] = script().dir === "rtl" ? ["ArrowRight", "ArrowLeft"] : ["ArrowLeft", "ArrowRight"];
      if (event.key === "Backspace" && place > 0 && !tile.value) {
        letters[place - 1] = "";
        changed();
      } else if (event.key !== back && event.key !== onward) {
        return;
      }
      event.preventDefault();
      select(event.key === onward ? place + 1 : place - 1);
    });
  });
  return make("span", { class: "tiles", ...script() }, ...tiles);
}

/**
 * Puts typed text into `letters` from one place onward, and returns the place of the next letter.
 * @param {string[]} letters
 * @param {number} start
 * @param {string} text
 */
function typeInto(letters, start, text) {
  let place = start;
  for (const letter of lettersOf(text)) {
    // The second l of the Welsh ll, or an accent, belongs to the letter that was typed before it.
    const begun = [place, place - 1].find((at) => letters[at] && lettersOf(letters[at] + letter).length === 1);
    if (begun !== undefined) letters[begun] += letter;
    else if (place < letters.length) letters[place++] = IS_UNKNOWN.test(letter) || letter === "," ? "" : letter;
  }
  return place;
}
