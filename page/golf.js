// The screen of Golf: a ladder that grows from the top, a stroke at a time.

import { ChoiceList } from "./choices.js";
import { figureList, make } from "./dom.js";
import { Entry } from "./entry.js";
import { CLUE_GIVEN, gameStatus } from "./status.js";
import { sentence } from "./text.js";
import { fitTiles, fixedWord } from "./tiles.js";
import { capitalLetters, describeMove, wordElement } from "./wordlist.js";

/** @import { Play } from "./games.js" */
/** @import { GolfView } from "./types.js" */

export class GolfScreen {
  #goal = make("p", { class: "goal" });
  #card = make("div", { class: "scorecard" });
  #hint = make("p", { class: "clue", "aria-live": "polite" });
  #entry = new Entry("Stroke 1", (word) => this.#stroke(word));
  #choices = new ChoiceList("Words that can come next", (word) => this.#stroke(word));
  #entryRow = make("li", { class: "rung" });
  #targetRow = make("li", { class: "rung" });
  #list = make("ol", { class: "rungs", "aria-label": "The ladder" }, this.#entryRow, this.#targetRow);
  element = make("div", {}, this.#goal, this.#card, this.#list);
  /** @type {{word: string, element: HTMLElement}[]} */
  #played = [];
  /** @type {HTMLElement[]} the rows of words that the engine has yet to answer */
  #pending = [];
  #isClueOnly = false;
  #play;

  /** @param {Play} play */
  constructor(play) {
    this.#play = play;
    const [entry, choices] = [this.#entry, this.#choices];
    this.#entryRow.append(entry.element, entry.enterButton, choices.button, this.#hint, choices.panel);
  }

  /** @param {GolfView} view */
  draw(view) {
    const { ladder, target, hint } = view;
    const letters = view.length ? `, in words of ${view.length} letters` : "";
    const rule = sentence(describeMove(view.rule) + letters);
    this.#goal.replaceChildren("Turn ", wordElement(ladder[0].word), " into ", wordElement(target.word), `. ${rule}`);
    this.#card.replaceChildren(figureList({ Par: view.par, Strokes: ladder.length - 1, Hints: view.hints }));

    fitTiles(this.element, [...ladder, target]);
    this.#drawPlayed(view);
    this.#entry.input.ariaLabel = `Stroke ${ladder.length}`;
    this.#entry.show({ word: "", tiles: [] }, ladder[ladder.length - 1].tiles.length);
    this.#choices.show(view.choices);
    this.#hint.replaceChildren(...(hint?.word ? ["Try ", wordElement(hint.word)] : [hint?.clue ?? ""]));
    this.#isClueOnly = Boolean(hint && !hint.word);
    this.#targetRow.replaceChildren(fixedWord(target, "end"));
  }

  activeEntry() {
    return this.#entry;
  }

  async hint() {
    const outcome = await this.#play(["/hint"]);
    if (outcome?.kind === "accepted" && this.#isClueOnly && this.element.isConnected) gameStatus.say(CLUE_GIVEN);
    this.#showEntry();
  }

  async undo() {
    await this.#play(["/undo"]);
    this.#showEntry();
  }

  giveUp() {
    return this.#play(["/giveup"]);
  }

  /**
   * Keeps the rows that have not changed, so that only a new word turns its tiles.
   * @param {GolfView} view
   */
  #drawPlayed({ ladder }) {
    const isFirstDraw = this.#played.length === 0;
    const firstChange = this.#played.findIndex(({ word }, place) => word !== ladder[place]?.word);
    if (firstChange >= 0) for (const { element } of this.#played.splice(firstChange)) element.remove();
    for (const rung of ladder.slice(this.#played.length)) {
      const kind = this.#played.length === 0 ? "end" : isFirstDraw ? "" : "accepted";
      const element = make("li", { class: "rung" }, fixedWord(rung, kind));
      (this.#pending[0] ?? this.#entryRow).before(element);
      this.#played.push({ word: rung.word, element });
    }
  }

  #showEntry() {
    this.#entryRow.scrollIntoView({ block: "nearest" });
  }

  /**
   * The word leaves the entry at once, so that the next can be typed. It comes back if it is not accepted.
   * @param {string} word
   */
  async #stroke(word) {
    if (!word) return;
    const tiles = capitalLetters(word).map((capital) => ({ capital, changed: false }));
    const row = make("li", { class: "rung" }, fixedWord({ word, tiles }, "pending"));
    this.#pending.push(row);
    this.#entryRow.before(row);
    this.#entry.setText("");
    this.#entry.focus();

    const outcome = await this.#play([word]);
    this.#pending = this.#pending.filter((other) => other !== row);
    row.remove();
    if (outcome?.kind !== "accepted" && !this.#entry.text) this.#entry.setText(word, outcome ? "refused" : "");
    this.#showEntry();
  }
}
