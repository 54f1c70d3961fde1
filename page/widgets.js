// The pieces that the games and the solver share.

import { button, byId, make } from "./dom.js";
import { Refusal, get } from "./server.js";

/** @import { Rung, Tile } from "./server.js" */

const segmenter = new Intl.Segmenter();

/** A line that tells the player, and a screen reader, what happened. It also runs actions one at a time. */
export class Status {
  #last = Promise.resolve();

  /** @param {string} id */
  constructor(id) {
    this.element = byId(id);
  }

  say(text = "", isWrong = false) {
    this.element.textContent = text.replace(/^[a-z]/, (first) => first.toUpperCase());
    this.element.classList.toggle("wrong", isWrong);
  }

  /**
   * Runs an action after those before it, so that each sees the game as the last left it.
   * @param {() => Promise<unknown>} action
   */
  attempt(action) {
    this.#last = this.#last.then(action).then(
      () => {},
      (error) => {
        if (!(error instanceof Refusal)) return reportError(error);
        this.say(error.message, true);
        document.activeElement?.closest(".word")?.classList.add("refused");
      },
    );
    return this.#last;
  }

  /** @param {string} text */
  async copy(text) {
    try {
      await navigator.clipboard.writeText(text);
      this.say("Copied.");
    } catch {
      // Browsers keep the clipboard from pages that are not served securely.
      prompt("Copy this:", text);
    }
  }
}

/** @param {Tile} tile */
function tileElement({ letter, changed }) {
  // ß has no capital of one letter.
  const upper = letter.toUpperCase().length === letter.length ? " upper" : "";
  return make("span", { class: `tile${upper}${changed ? " changed" : ""}`, "aria-hidden": "true" }, letter);
}

/**
 * @param {Tile[]} tiles
 * @param {number} width
 */
function paddedTiles(tiles, width) {
  return Array.from({ length: Math.max(width, tiles.length) }, (_, place) => {
    const element = tileElement(tiles[place] ?? { letter: "", changed: false });
    element.classList.toggle("next", place === tiles.length);
    return element;
  });
}

/**
 * @param {Rung} rung
 * @param {string} kind "", "end", or "closed" for a rung that cannot be filled yet
 */
export function fixedWord({ word, tiles }, kind = "", width = 0) {
  const spoken = make("span", { class: "unseen" }, word || "empty");
  return make("div", { class: `word ${kind}`, dir: "auto" }, spoken, ...paddedTiles(tiles, width));
}

/**
 * Tiles over a real text field, which gives phones their keyboard and screen readers their label.
 * @param {Rung} rung
 * @param {{label: string, width: number, enter: (word: string) => unknown}} options
 */
export function editableWord({ word, tiles }, { label, width, enter }) {
  const input = make("input", { "aria-label": label, autocomplete: "off", autocapitalize: "none", spellcheck: "false", enterkeyhint: "done", maxlength: "64" });
  const element = make("div", { class: "word", dir: "auto" }, input);
  const draw = () => {
    const typed = Array.from(segmenter.segment(input.value), ({ segment }) => ({ letter: segment, changed: false }));
    element.querySelectorAll(".tile").forEach((tile) => tile.remove());
    element.append(...paddedTiles(input.value === word ? tiles : typed, width));
  };
  const restore = () => {
    input.value = word;
    draw();
  };
  input.addEventListener("input", draw);
  input.addEventListener("focus", () => input.select());
  input.addEventListener("click", () => input.select());
  input.addEventListener("blur", restore);
  input.addEventListener("keydown", (event) => {
    if (event.key === "Escape") restore();
    if (event.key === "Enter" && !event.isComposing) {
      input.select();
      enter(input.value.trim());
    }
  });
  element.addEventListener("animationend", () => element.classList.remove("refused"));
  restore();
  return element;
}

/**
 * A + that opens a list of words under its rung.
 * @param {string} word
 * @param {() => Promise<string[]>} find
 * @param {(word: string) => unknown} choose
 * @param {Status} status
 */
export function neighborsButton(word, find, choose, status) {
  const toggle = async () => {
    const wasOpen = plus.ariaExpanded === "true";
    const list = plus.closest(".rungs");
    list?.querySelector(".choices")?.remove();
    list?.querySelector("[aria-expanded=true]")?.setAttribute("aria-expanded", "false");
    if (wasOpen) return;
    const choices = (await find()).map((other) => button(other, () => choose(other)));
    plus.after(make("div", { class: "choices", role: "group", "aria-label": `Neighbours of ${word}` }, ...(choices.length ? choices : ["No neighbours"])));
    plus.ariaExpanded = "true";
  };
  const plus = button("+", () => status.attempt(toggle), { class: "round", "aria-label": `List neighbours of ${word}`, "aria-expanded": "false" });
  return plus;
}

/**
 * @param {Rung[]} ladder
 * @param {string} label
 */
export function finishedLadder(ladder, label) {
  const rungs = ladder.map((rung, place) => make("li", {}, fixedWord(rung, place === 0 || place === ladder.length - 1 ? "end" : "")));
  return make("ol", { class: "rungs", "aria-label": label }, ...rungs);
}

/**
 * Adds the server's picture of all the shortest ladders, inline so that it follows the theme.
 * @param {HTMLElement} parent
 * @param {Record<string, string>} query
 */
export async function appendPicture(parent, query) {
  const frame = make("div", { class: "picture", tabindex: "0" });
  parent.append(frame);
  const text = await get("api/v1/query", { ...query, all: "true", format: "svg" });
  const svg = new DOMParser().parseFromString(text, "image/svg+xml").documentElement;
  // A wide picture shrinks to fit while its words stay legible, and scrolls past that.
  const width = Number(svg.getAttribute("width"));
  svg.removeAttribute("height");
  svg.setAttribute("width", String(Math.max(0.62 * width, Math.min(width, parent.clientWidth - 26))));
  frame.append(svg);
  frame.scrollLeft = (frame.scrollWidth - frame.clientWidth) / 2;
}
