// The screen of Golf: a ladder that grows from the top, a stroke at a time.

import { parts, sentence, t } from "../../text/catalog.js";
import { ChoiceList } from "../../widgets/choices.js";
import { figureList, make } from "../../widgets/dom.js";
import { Entry } from "../../widgets/entry.js";
import { gameStatus } from "../../widgets/status.js";
import { fitTiles, fixedWord, typedTiles } from "../../widgets/tiles.js";
import { describeMove, wordElement } from "../../text/letters.js";

/** @import { Controls } from "../index.js" */
/** @import { Answer } from "../../state/round.js" */
/** @import { GolfView } from "../../types.js" */

/** @param {unknown} action */
const isWord = (action) => !String(action).startsWith("/");

export class GolfScreen {
  #goal = make("p", { class: "goal" });
  #card = make("div", { class: "scorecard" });
  #hint = make("p", { class: "clue", "aria-live": "polite" });
  #entry = new Entry("", (line) => this.#submit(line));
  #choices = new ChoiceList(t("golf-choices"), (word) => this.#submit(word));
  #entryRow = make("li", { class: "rung" });
  #targetRow = make("li", { class: "rung" });
  #list = make("ol", { class: "rungs", "aria-label": t("the-ladder") }, this.#entryRow, this.#targetRow);
  element = make("div", {}, this.#goal, this.#card, this.#list);
  /** @type {GolfView | undefined} */
  #view;
  /** @type {{word: string, element: HTMLElement}[]} */
  #played = [];
  /** @type {HTMLElement[]} the rows of words that the engine has yet to answer */
  #pending = [];
  #controls;

  /** @param {Controls} controls */
  constructor(controls) {
    this.#controls = controls;
    const [entry, choices] = [this.#entry, this.#choices];
    this.#entryRow.append(entry.element, entry.enterButton, choices.button, this.#hint, choices.panel);
  }

  /**
   * @param {GolfView} view
   * @param {string[]} pending
   */
  draw(view, pending) {
    for (const row of this.#pending) row.remove();
    if (view !== this.#view) this.#drawView(view);
    const words = pending.filter(isWord).map(String);
    this.#pending = words.map((word) =>
      make("li", { class: "rung" }, fixedWord({ word, tiles: typedTiles(word) }, "pending")),
    );
    this.#entryRow.before(...this.#pending);

    const here = view.ladder[view.ladder.length - 1];
    const neighbor = words.at(-1) ?? here.word;
    this.#entry.show({ played: { word: "", tiles: [] }, width: here.tiles.length, goal: view.target, neighbor });
  }

  activeEntry() {
    return this.#entry;
  }

  hint() {
    this.#controls.act(["/hint"]);
  }

  undo() {
    this.#controls.act(["/undo"]);
  }

  /**
   * @param {string[]} actions
   * @param {Answer} answer
   */
  answered([action], { kind }) {
    const hint = this.#view?.hint;
    if (kind === "accepted" && action === "/hint" && hint && !hint.word) gameStatus.say(t("clue-given"));
    // Once later words have been entered, the place to correct this one has gone.
    if (kind === "refused" && isWord(action) && this.#pending.length === 0) this.#entry.refuse(action);
    this.#entryRow.scrollIntoView({ block: "nearest" });
  }

  /** @param {GolfView} view */
  #drawView(view) {
    const { ladder, target, hint, length } = view;
    const rule = describeMove(view.rule);
    const task = parts("golf-goal", { from: wordElement(ladder[0].word), to: wordElement(target.word) });
    this.#goal.replaceChildren(...task, " ", sentence(length ? t("rule-with-length", { rule, length }) : rule));
    this.#card.replaceChildren(
      figureList({ "golf-par": view.par, "golf-strokes": ladder.length - 1, "golf-hints": view.hints }),
    );

    fitTiles(this.element, [...ladder, target]);
    this.#drawPlayed(view);
    this.#entry.input.setAttribute("aria-label", t("stroke", { number: ladder.length }));
    this.#choices.show(view.choices);
    this.#hint.replaceChildren(
      ...(hint?.word ? parts("golf-try", { word: wordElement(hint.word) }) : [hint?.clue ?? ""]),
    );
    this.#targetRow.replaceChildren(fixedWord(target, "end"));
    this.#view = view;
  }

  /**
   * Keeps the rows that have not changed, so that only a new word turns its tiles.
   * @param {GolfView} view
   */
  #drawPlayed({ ladder, target }) {
    const isFirstDraw = this.#played.length === 0;
    const firstChange = this.#played.findIndex(({ word }, place) => word !== ladder[place]?.word);
    if (firstChange >= 0) for (const { element } of this.#played.splice(firstChange)) element.remove();
    for (const rung of ladder.slice(this.#played.length)) {
      const word =
        this.#played.length === 0 ? fixedWord(rung, "end") : fixedWord(rung, isFirstDraw ? "" : "accepted", target);
      const element = make("li", { class: "rung" }, word);
      this.#entryRow.before(element);
      this.#played.push({ word: rung.word, element });
    }
  }

  /**
   * The word leaves the entry at once, so that the next can be typed. A typed command does what its button does.
   * @param {string} line
   */
  #submit(line) {
    if (!line) return;
    this.#entry.revert();
    const command = line.toLowerCase();
    if (command === "/giveup") this.#controls.giveUp();
    else if (command === "/restart") this.#controls.restart();
    else {
      this.#controls.act([isWord(line) ? line : command]);
      this.#entry.focus();
    }
  }
}
