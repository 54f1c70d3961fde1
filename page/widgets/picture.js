// The engine's picture of the shortest ladders, inline so that it follows the theme.

import { ask } from "../browser.js";
import { t } from "../text/catalog.js";
import { button, make } from "./dom.js";
import { Latest, onFailure } from "../state/engine.js";
import { Status } from "./status.js";
import { wordAttributes } from "../text/letters.js";
import { engineText } from "../text/messages.js";

/** @import { Question } from "../games/interface.js" */
/** @import { Drawing, Rung } from "../types.js" */

// The picture's own sizes, in pixels. It is asked for no more columns than fit, and so its text stays legible.
const LETTER_WIDTH = 11;
const COLUMN_PADDING = 34;
const MARGINS = 34;
const SMALLEST_SCALE = 0.8;
const MOST_COLUMNS = 14;
/** Characters that the picture gives the width of two. */
const WIDE = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Hangul}]/gu;

/**
 * Fills an element that is on the page, and does so again when its width gives room for another number of columns.
 * @param {HTMLElement} parent
 * @param {Question} question
 * @param {Rung[]} ladder one of the ladders, for the size of its words
 */
export function showPicture(parent, question, ladder) {
  const letters = Math.max(...ladder.map(({ word, tiles }) => tiles.length + (word.match(WIDE)?.length ?? 0)));
  const drawing = new Latest();
  let drawn = 0;
  const observer = new ResizeObserver(() => {
    if (!parent.isConnected) return observer.disconnect();
    const fitting = (parent.clientWidth / SMALLEST_SCALE - MARGINS) / (letters * LETTER_WIDTH + COLUMN_PADDING);
    const columns = Math.max(1, Math.min(MOST_COLUMNS, Math.floor(fitting)));
    if (!parent.clientWidth || columns === drawn) return;
    drawn = columns;
    // An observer that changes the height of its own element must wait for the next frame.
    requestAnimationFrame(() => draw(parent, { ...question, columns }, drawing.next()));
  });
  observer.observe(parent);
}

/**
 * @param {HTMLElement} parent
 * @param {Question & {columns: number}} request
 * @param {AbortSignal} signal
 */
async function draw(parent, request, signal) {
  const status = new Status(make("p", { class: "status", role: "status" }));
  if (!parent.querySelector("svg")) parent.replaceChildren(status.element);
  const failed = onFailure((failure) => {
    parent.replaceChildren(status.element);
    status.warn(
      t("picture-failed", { message: engineText(failure) }),
      button(t("try-again"), () => draw(parent, request, signal)),
    );
  });
  /** @type {Drawing | undefined} */
  const reply = await status.during(ask("picture", request, signal)).catch(failed);
  if (!reply) return;
  if (reply.shown === 0) return parent.replaceChildren();
  const svg = new DOMParser().parseFromString(reply.svg, "image/svg+xml").documentElement;
  const caption = t("picture-shown", { shown: reply.shown });
  svg.removeAttribute("height");
  svg.querySelector(":scope > title")?.remove();
  svg.setAttribute("aria-label", caption);
  const { lang, translate } = wordAttributes();
  for (const word of svg.querySelectorAll(".word")) word.setAttribute("lang", lang);
  parent.replaceChildren(make("div", { translate }, svg), make("p", { class: "small", "aria-hidden": "true" }, caption));
}
