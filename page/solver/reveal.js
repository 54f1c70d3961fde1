// An answer that is shown one rung at a time, so as not to spoil the rest.

import { t } from "../text/catalog.js";
import { button, make } from "../widgets/dom.js";
import { announce } from "../widgets/status.js";
import { finishedLadder } from "../widgets/tiles.js";
import { lettersOf } from "../text/letters.js";

/** @import { Rung } from "../types.js" */

/**
 * Fills `parent` with a ladder that shows only its ends and what the user typed, and the buttons that show more.
 * @param {HTMLElement} parent
 * @param {Rung[]} ladder
 * @param {string[]} patterns what the user typed for each rung between the ends, if anything
 * @param {() => void} onDone called once no rung is hidden
 */
export function revealByRung(parent, ladder, patterns, onDone) {
  const partial = ladder.map((rung, place) =>
    place === 0 || place === ladder.length - 1 ? plain(rung) : masked(rung, patterns[place - 1] ?? "_"),
  );
  const hidden = new Set([...ladder.keys()].filter((place) => !partial[place].word));

  const reveal = (/** @type {number} */ place) => {
    partial[place] = plain(ladder[place]);
    hidden.delete(place);
    announce(t("rung-filled", { number: place, word: ladder[place].word }));
    draw();
    if (hidden.size) next.focus();
  };
  const next = button(t("solver-reveal-next"), () => reveal(Math.min(...hidden)), { class: "primary" });
  const buttons = make("div", { class: "buttons" }, next, button(t("solver-reveal-all"), onDone));

  function draw() {
    if (!hidden.size) return onDone();
    const list = finishedLadder(partial, t("solver-best"));
    for (const place of hidden) {
      const attributes = { class: "side", "aria-label": t("solver-reveal", { number: place }) };
      list.children[place].append(button("?", () => reveal(place), attributes));
    }
    parent.replaceChildren(list, buttons);
  }
  draw();
}

/**
 * A rung with no mark on the letter that changed, since that would give away the rung above it.
 * @param {Rung} rung
 */
function plain(rung) {
  return { ...rung, tiles: rung.tiles.map(({ capital }) => ({ capital, changed: false })) };
}

/**
 * A rung with only the letters of a pattern. Its word is empty unless the pattern gives every letter.
 * @param {Rung} rung
 * @param {string} pattern
 */
function masked(rung, pattern) {
  const typed = lettersOf(pattern);
  const tiles = rung.tiles.map(({ capital }, place) => ({
    capital: /^[_?]$/.test(typed[place] ?? "_") ? "" : capital,
    changed: false,
  }));
  return { ...rung, tiles, word: tiles.every(({ capital }) => capital) ? rung.word : "" };
}
