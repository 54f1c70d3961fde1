// Lines that tell the player, and a screen reader, what happened.

import { sentence } from "../text/catalog.js";
import { byId, make } from "./dom.js";
import { isolated } from "../text/letters.js";

export class Status {
  #busy = 0;

  /** @param {HTMLElement} element */
  constructor(element) {
    this.element = element;
  }

  /**
   * @param {string} text
   * @param {...HTMLElement} controls what the player can do about it
   */
  say(text = "", ...controls) {
    this.element.classList.remove("wrong");
    this.element.replaceChildren(...(text ? [make("span", {}, isolated(sentence(text))), " "] : []), ...controls);
  }

  /**
   * @param {string} text
   * @param {...HTMLElement} controls
   */
  warn(text, ...controls) {
    this.say(text, ...controls);
    this.element.classList.add("wrong");
  }

  /**
   * Shows a sign of work until a promise settles.
   * @template T
   * @param {Promise<T>} work
   */
  during(work) {
    const count = (/** @type {number} */ change) => this.element.classList.toggle("busy", (this.#busy += change) > 0);
    count(+1);
    return work.finally(() => count(-1));
  }
}

/** The line above the buttons of a game. */
export const gameStatus = new Status(byId("game-status"));

/**
 * Tells a screen reader what the others can see.
 * @param {string} text
 */
export function announce(text) {
  byId("announcer").textContent = text;
}
