// Words as rows of tiles.

import { t } from "../text/catalog.js";
import { make } from "./dom.js";
import { capitalOf, lettersOf, wordAttributes } from "../text/letters.js";

/** @import { Letter, Rung } from "../types.js" */
/** @typedef {Pick<Rung, "word" | "tiles">} Tiled */

const MEASURED_SIZE = 100;
const ruler = document.createElement("canvas").getContext("2d");
if (ruler) ruler.font = `700 ${MEASURED_SIZE}px system-ui, sans-serif`;

/**
 * Replaces the tiles of a word. They shrink to fit, by their number.
 * @param {HTMLElement} element
 * @param {Letter[]} tiles
 * @param {object} options
 * @param {number} [options.width] blank tiles make up this many
 * @param {Tiled} [options.goal] the letters that this word has in the same places are marked
 * @param {number} [options.selected] the tile that the next letter goes on, if not the first blank one
 */
export function drawTiles(element, tiles, { width = 0, goal, selected = tiles.length } = {}) {
  const count = Math.max(width, tiles.length);
  const drawn = Array.from({ length: count }, (_, place) => {
    const { capital = "", changed = false } = tiles[place] ?? {};
    const tile = make("span", { class: "tile" }, capital);
    tile.classList.toggle("changed", changed);
    tile.classList.toggle("matches", capital === goal?.tiles[place]?.capital);
    tile.classList.toggle("next", place === selected);
    tile.style.setProperty("--place", String(place));
    // One letter of Tamil can be three times as wide as it is high.
    tile.style.setProperty("--ems", String(Math.max(1, (ruler?.measureText(capital).width ?? 0) / MEASURED_SIZE)));
    return tile;
  });
  element.style.setProperty("--own-letters", String(count));
  element.replaceChildren(...drawn);
}

/**
 * The tiles of a word that the engine has not seen yet.
 * @param {string} text
 * @returns {Letter[]}
 */
export function typedTiles(text) {
  return lettersOf(text).map((letter) => ({ capital: capitalOf(letter), changed: false }));
}

export function emptyTiles() {
  return make("span", { class: "tiles", "aria-hidden": "true", ...wordAttributes() });
}

/**
 * A word that cannot be changed.
 * @param {Tiled} rung
 * @param {string} kind a class, such as "end"
 * @param {Tiled} [goal]
 */
export function fixedWord({ word, tiles }, kind = "", goal = undefined) {
  const row = emptyTiles();
  drawTiles(row, tiles, { goal });
  return make("div", { class: `word ${kind}` }, make("span", { class: "unseen", ...wordAttributes() }, word), row);
}

/**
 * Gives all the words inside an element tiles of one size.
 * @param {HTMLElement} element
 * @param {Rung[]} rungs
 */
export function fitTiles(element, rungs) {
  element.style.setProperty("--letters", String(Math.max(...rungs.map(({ tiles }) => tiles.length))));
}

/**
 * @param {Rung[]} rungs
 * @param {string} label
 * @param {{marksRare?: boolean, last?: string}} options `last` is the goal, which a ladder may not have reached
 */
export function finishedLadder(rungs, label, { marksRare = false, last = rungs.at(-1)?.word } = {}) {
  const items = rungs.map((rung, place) => {
    const isEnd = place === 0 || rung.word === last;
    const isRare = marksRare && rung.rare && !isEnd;
    const item = make("li", { class: "rung" }, fixedWord(rung, isEnd ? "end" : isRare ? "rare" : ""));
    if (isRare) item.append(make("span", { class: "aside" }, t("rare")));
    item.style.setProperty("--rung", String(place));
    return item;
  });
  const list = make("ol", { class: "rungs finished", "aria-label": label }, ...items);
  fitTiles(list, rungs);
  return list;
}
