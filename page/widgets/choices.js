// The + beside a rung, which lists the words that could go on that rung.

import { quotedList, t } from "../text/catalog.js";
import { wordAttributes } from "../text/letters.js";
import { button, keepFocus, make } from "./dom.js";

/** @import { Choices } from "../types.js" */

/**
 * Some of the words, with those beside the rung that they join, where that needs saying.
 * @typedef {{choices: Choices, joins?: string[]}} Group
 */

export class ChoiceList {
  /** @type {Group[]} */
  #groups = [];
  #isWaiting = false;
  #isEasy;
  #choose;

  /**
   * @param {string} label
   * @param {boolean} isEasy the words that a child knows then come first
   * @param {(word: string) => unknown} choose
   */
  constructor(label, isEasy, choose) {
    this.#isEasy = isEasy;
    this.#choose = choose;
    this.button = button("+", () => this.#toggle(), { class: "side", "aria-label": label, "aria-expanded": "false" });
    this.panel = make("div", { class: "choices", role: "group", "aria-label": label, hidden: "" });
    keepFocus(this.button);
    keepFocus(this.panel);
    this.panel.addEventListener("keydown", ({ key }) => {
      if (key !== "Escape") return;
      this.#close();
      this.button.focus();
    });
  }

  /**
   * @param {Group[]} groups
   * @param {boolean} isWaiting a move waits for its answer, and may change which words fit
   */
  show(groups, isWaiting) {
    if (isWaiting || JSON.stringify(groups) !== JSON.stringify(this.#groups)) this.#close();
    [this.#groups, this.#isWaiting] = [groups, isWaiting];
    this.button.hidden = groups.every(({ choices }) => choices.everyday.length + choices.rare.length === 0);
    this.button.setAttribute("aria-disabled", String(isWaiting));
  }

  #toggle() {
    if (!this.panel.hidden || this.#isWaiting) return this.#close();
    this.panel.replaceChildren(...this.#groups.flatMap((group) => this.#listed(group)));
    this.panel.hidden = false;
    this.button.setAttribute("aria-expanded", "true");
    this.panel.scrollIntoView({ block: "nearest" });
  }

  #close() {
    this.panel.hidden = true;
    this.button.setAttribute("aria-expanded", "false");
  }

  /** @param {Group} group */
  #listed({ choices: { everyday, rare, basic }, joins }) {
    const first = this.#isEasy ? basic : everyday;
    const others = [...everyday.filter((word) => !first.includes(word)), ...rare];
    const title = joins && t("choices-joining", { count: joins.length, words: quotedList(joins, "conjunction") });
    return [
      ...(title ? [make("p", { class: "joins" }, title)] : []),
      ...this.#buttons(first),
      ...(others.length ? [make("p", {}, t("less-common"))] : []),
      ...this.#buttons(others),
    ];
  }

  /** @param {string[]} words */
  #buttons(words) {
    const choose = (/** @type {string} */ word) => {
      this.#close();
      this.#choose(word);
    };
    return words.map((word) => button(word, () => choose(word), wordAttributes()));
  }
}
