// Words as rows of tiles.

import { make } from "./dom.js";
import { script } from "./wordlist.js";

/** @import { Rung, Tile } from "./types.js" */

/**
 * Replaces the tiles of a word. They shrink to fit, by their number.
 * @param {HTMLElement} element
 * @param {Tile[]} tiles
 * @param {number} width blank tiles make up this many
 */
export function drawTiles(element, tiles, width = 0) {
  const count = Math.max(width, tiles.length);
  const drawn = Array.from({ length: count }, (_, place) => {
    const tile = make("span", { class: "tile" }, tiles[place]?.capital ?? "");
    tile.classList.toggle("changed", Boolean(tiles[place]?.changed));
    tile.classList.toggle("next", place === tiles.length);
    tile.style.setProperty("--place", String(place));
    return tile;
  });
  element.style.setProperty("--own-letters", String(count));
  element.replaceChildren(...drawn);
}

export function emptyTiles() {
  return make("span", { class: "tiles", "aria-hidden": "true", ...script() });
}

/**
 * A word that cannot be changed.
 * @param {Pick<Rung, "word" | "tiles">} rung
 * @param {string} kind a class, such as "end"
 */
export function fixedWord({ word, tiles }, kind = "") {
  const row = emptyTiles();
  drawTiles(row, tiles);
  return make("div", { class: `word ${kind}` }, make("span", { class: "unseen", ...script() }, word), row);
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
    if (isRare) item.append(make("span", { class: "aside" }, "rare"));
    item.style.setProperty("--rung", String(place));
    return item;
  });
  const list = make("ol", { class: "rungs finished", "aria-label": label }, ...items);
  fitTiles(list, rungs);
  return list;
}
