// One rung on the screen of Shuffle: its word, its clue, and the controls that move it.

import { t } from "../../text/catalog.js";
import { button, keepFocus, make } from "../../widgets/dom.js";
import { Entry } from "../../widgets/entry.js";

/** @import { ShuffleRow } from "../../types.js" */

export class Slot {
  grip = make("span", { class: "grip", "aria-hidden": "true" });
  #clue;
  #arrows;

  /**
   * @param {number} number by which the engine knows the rung, wherever it stands
   * @param {{submit: () => void, move: (step: number) => void}} handlers
   */
  constructor(number, { submit, move }) {
    this.number = number;
    this.entry = new Entry("", submit);
    this.#clue = make("p", { class: "clue", id: `clue-${number}` });
    this.#arrows = [button("↑", () => move(-1)), button("↓", () => move(+1))];
    const arrows = make("span", { class: "arrows" }, ...this.#arrows);
    this.element = make("li", { class: "rung" }, this.grip, this.entry.element, arrows, this.#clue);
    for (const control of [arrows, this.grip]) keepFocus(control);
    for (const described of [this.entry.input, ...this.#arrows]) described.setAttribute("aria-describedby", this.#clue.id);
    this.#clue.addEventListener("click", () => this.entry.focus());
  }

  get isLocked() {
    return this.entry.input.disabled;
  }

  /**
   * @param {ShuffleRow} row
   * @param {object} where
   * @param {number} where.place from 0 at the top
   * @param {number} where.bottom the place of the last rung
   * @param {boolean} where.areEndsOpen
   * @param {string | null} where.link
   * @param {boolean} where.isSettled whether the engine has seen this order
   * @param {string} [where.pending]
   * @param {string} where.neighbor
   */
  show(row, { place, bottom, areEndsOpen, link, isSettled, pending, neighbor }) {
    const [isEnd, number] = [place === 0 || place === bottom, place + 1];
    const { classList } = this.element;
    this.entry.input.disabled = isEnd && !areEndsOpen;
    this.entry.input.setAttribute("aria-label", t("rung", { number }));
    this.entry.show({ played: row, pending, width: row.letters, neighbor });
    classList.toggle("locked", this.isLocked);
    classList.toggle("movable", !isEnd && !areEndsOpen);
    classList.toggle("joined", row.joins_above && isSettled);

    const [up, down] = this.#arrows;
    up.setAttribute("aria-label", t("shuffle-move-up", { number }));
    down.setAttribute("aria-label", t("shuffle-move-down", { number }));
    // A button that is really disabled would lose the focus when its rung reaches an end.
    up.setAttribute("aria-disabled", String(place === 1));
    down.setAttribute("aria-disabled", String(place === bottom - 1));

    const notes = [
      row.starts_with && !row.word ? t("shuffle-starts-with", { letters: row.starts_with }) : "",
      row.placed && isSettled && !areEndsOpen ? t("shuffle-in-place") : "",
    ];
    this.#clue.replaceChildren(
      this.isLocked ? make("span", { class: "unseen" }, t("shuffle-locked")) : (row.clue ?? link ?? ""),
      ...notes.filter(Boolean).flatMap((note) => [" ", make("b", {}, note)]),
      ...(this.isLocked || row.word ? [] : [make("span", { class: "unseen" }, " ", t("shuffle-letters", { count: row.letters }))]),
      ...(row.joins_above && isSettled ? [make("span", { class: "unseen" }, " ", t("shuffle-joins-above"))] : []),
    );
  }
}
