// An answer that is shown one rung at a time, so as not to spoil the rest.

import { t } from "../text/catalog.js";
import { make } from "../widgets/dom.js";
import { announce } from "../widgets/status.js";
import { finishedLadder } from "../widgets/tiles.js";
import { lettersOf } from "../text/letters.js";
import { isPattern } from "./patterns.js";

/** @import { Rung } from "../types.js" */

/**
 * Fills `parent` with a ladder that shows only what the user typed, and the buttons that show more.
 * @param {HTMLElement} parent
 * @param {Rung[]} ladder
 * @param {string[]} patterns what the user typed for each of its words, with the ends
 * @param {object} progress
 * @param {number[]} progress.revealed the rungs that were revealed before
 * @param {(revealed: number[]) => void} progress.onReveal
 * @param {() => void} progress.onDone is called once no rung is hidden
 */
export function revealByRung(parent, ladder, patterns, { revealed, onReveal, onDone }) {
  const ends = [0, ladder.length - 1];
  const shown = new Set([...ends.filter((place) => !isPattern(patterns[place])), ...revealed]);
  const rungAt = (/** @type {number} */ place) =>
    shown.has(place) ? plain(ladder[place]) : masked(ladder[place], patterns[place]);
  // The ends come last, as they do in a puzzle that hides them.
  const hidden = () => [...[...ladder.keys()].slice(1, -1), ...ends].filter((place) => !rungAt(place).word);
  const about = (/** @type {number} */ place, /** @type {string} */ ofRung, /** @type {string} */ ofEnd) =>
    t(ends.includes(place) ? ofEnd : ofRung, { number: place, end: place ? "last" : "first", word: ladder[place].word });

  /** @param {number[]} places */
  function reveal(places) {
    for (const place of places) shown.add(place);
    onReveal([...shown]);
    announce(places.map((place) => about(place, "rung-filled", "solver-end-shown")).join(" "));
    draw();
    if (hidden().length) next.focus({ preventScroll: true });
    parent.querySelectorAll("li")[places[0]]?.scrollIntoView({ block: "nearest" });
  }

  const next = singleClickButton(t("solver-reveal-next"), () => reveal(hidden().slice(0, 1)), { class: "primary" });
  const buttons = make("div", { class: "buttons" }, next, singleClickButton(t("solver-reveal-all"), () => reveal(hidden())));

  function draw() {
    if (hidden().length === 0) return onDone();
    const list = finishedLadder([...ladder.keys()].map(rungAt), t("solver-best"), { last: ladder[ends[1]].word });
    list.lastElementChild?.querySelector(".word")?.classList.add("end");
    for (const place of hidden()) {
      const attributes = { class: "side", "aria-label": about(place, "solver-reveal", "solver-reveal-end") };
      list.children[place].append(singleClickButton("?", () => reveal([place]), attributes));
    }
    parent.replaceChildren(list, buttons);
  }
  draw();
}

/**
 * A button that ignores the second click of a double click, which would give away another rung.
 * @param {string} label
 * @param {() => void} action
 * @param {Record<string, string>} attributes
 */
function singleClickButton(label, action, attributes = {}) {
  const element = make("button", { type: "button", ...attributes }, label);
  element.addEventListener("click", ({ detail }) => detail > 1 || action());
  return element;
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
    capital: isPattern(typed[place] ?? "_") ? "" : capital,
    changed: false,
  }));
  return { ...rung, tiles, word: tiles.every(({ capital }) => capital) ? rung.word : "" };
}
