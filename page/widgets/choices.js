// The + beside a rung, which lists the words that could go on that rung.

import { t } from "../text/catalog.js";
import { button, keepFocus, make } from "./dom.js";
import { script } from "../text/letters.js";

/** @import { Choices } from "../types.js" */

export class ChoiceList {
  /** @type {Choices} */
  #choices = { everyday: [], rare: [] };
  #choose;

  /**
   * @param {string} label
   * @param {(word: string) => unknown} choose
   */
  constructor(label, choose) {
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

  /** @param {Choices} choices */
  show(choices) {
    if (JSON.stringify(choices) !== JSON.stringify(this.#choices)) this.#close();
    this.#choices = choices;
    this.button.hidden = choices.everyday.length + choices.rare.length === 0;
  }

  #toggle() {
    if (!this.panel.hidden) return this.#close();
    const { everyday, rare } = this.#choices;
    const heading = rare.length ? [make("p", {}, t("less-common"))] : [];
    this.panel.replaceChildren(...this.#buttons(everyday), ...heading, ...this.#buttons(rare));
    this.panel.hidden = false;
    this.button.setAttribute("aria-expanded", "true");
    this.panel.scrollIntoView({ block: "nearest" });
  }

  #close() {
    this.panel.hidden = true;
    this.button.setAttribute("aria-expanded", "false");
  }

  /** @param {string[]} words */
  #buttons(words) {
    const choose = (/** @type {string} */ word) => {
      this.#close();
      this.#choose(word);
    };
    return words.map((word) => button(word, () => choose(word), script()));
  }
}
