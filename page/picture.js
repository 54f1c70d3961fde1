// The engine's picture of the shortest ladders, inline so that it follows the theme.

import { button, make } from "./dom.js";
import { ask, onFailure } from "./engine.js";
import { Status } from "./status.js";
import { script } from "./wordlist.js";

/** @import { Question, Rung } from "./types.js" */

// The picture's own sizes, in pixels. It is asked for no more columns than fit, and so its text stays legible.
const LETTER_WIDTH = 11;
const COLUMN_PADDING = 34;
const MARGINS = 34;
const SMALLEST_SCALE = 0.8;
const MOST_COLUMNS = 14;
/** Characters that the picture gives the width of two. */
const WIDE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/gu;

/**
 * Fills an element that is on the page.
 * @param {HTMLElement} parent
 * @param {Question} question
 * @param {Rung[]} ladder one of the ladders, for the size of its words
 */
export async function showPicture(parent, question, ladder) {
  const status = new Status(make("p", { class: "status", role: "status" }));
  parent.replaceChildren(status.element);
  const letters = Math.max(...ladder.map(({ word, tiles }) => tiles.length + (word.match(WIDE)?.length ?? 0)));
  const fitting = (parent.clientWidth / SMALLEST_SCALE - MARGINS) / (letters * LETTER_WIDTH + COLUMN_PADDING);
  const columns = Math.max(1, Math.min(MOST_COLUMNS, Math.floor(fitting)));

  const retry = button("Try again", () => showPicture(parent, question, ladder));
  const failed = onFailure(({ message }) => status.warn(`there is no picture: ${message}`, retry));
  const reply = await status.during(ask("picture", { ...question, columns })).catch(failed);
  if (!reply) return;
  const svg = new DOMParser().parseFromString(reply.svg, "image/svg+xml").documentElement;
  svg.removeAttribute("height");
  for (const word of svg.querySelectorAll(".word")) word.setAttribute("lang", script().lang);
  status.element.replaceWith(svg);
}
