// The screen of Golf: a ladder that grows from the top, a stroke at a time.

import { parts, sentence, t } from "../../text/catalog.js";
import { wordElement } from "../../text/letters.js";
import { describeMove } from "../../text/messages.js";
import { ChoiceList } from "../../widgets/choices.js";
import { figureList, make } from "../../widgets/dom.js";
import { Entry, NO_WORD } from "../../widgets/entry.js";
import { gameStatus } from "../../widgets/status.js";
import { fitTiles, fixedWord, typedTiles } from "../../widgets/tiles.js";
import { linkLine } from "../labels.js";

/** @import { Answer, Controls } from "../interface.js" */
/** @import { GolfView } from "../../types.js" */

/** @param {unknown} action */
const isWord = (action) => !String(action).startsWith("/");

export class GolfScreen {
  #goal = make("p", { class: "goal" });
  #card = make("div", { class: "scorecard" });
  #hint = make("p", { class: "clue", "aria-live": "polite" });
  #entry = new Entry("", (line) => this.#submit(line));
  #choices;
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
    this.#choices = new ChoiceList(t("golf-choices"), controls.isEasy, (word) => this.#entry.enter(word));
    const [entry, choices] = [this.#entry, this.#choices];
    this.#entryRow.append(entry.element, entry.enterButton, choices.button, this.#hint, choices.panel);
  }

  /**
   * @param {GolfView} view
   * @param {string[]} waiting
   */
  draw(view, waiting) {
    for (const row of this.#pending) row.remove();
    if (view !== this.#view) this.#drawView(view);
    const words = waiting.filter(isWord).map(String);
    this.#pending = words.map((word) =>
      make("li", { class: "rung" }, fixedWord({ word, tiles: typedTiles(word) }, "pending")),
    );
    this.#entryRow.before(...this.#pending);

    const here = view.ladder[view.ladder.length - 1];
    const neighbor = words.at(-1) ?? here.word;
    this.#entry.show({ played: NO_WORD, width: here.tiles.length, goal: view.target, neighbor });
    this.#choices.show([{ choices: view.choices }], waiting.length > 0);
  }

  activeEntry() {
    return this.#entry;
  }

  /** A word that is typed and not entered is played first, so that the hint leads on from it. */
  hint() {
    const entry = this.#entry;
    const typed = entry.isTypedInFull && isWord(entry.text) ? [entry.text] : [];
    if (this.#controls.play([...typed, "/hint"]) && typed.length) entry.revert();
  }

  /** @param {Answer} answer */
  answered({ actions, outcome, hasChanged }) {
    const [entry, hint, isAccepted] = [this.#entry, this.#view?.hint, outcome.kind === "accepted"];
    if (isAccepted && actions.at(-1) === "/hint" && hint && !hint.word) gameStatus.say(t("clue-given"));
    if (outcome.kind === "refused" && !hasChanged && isWord(actions[0])) entry.refuse(actions[0]);
    // A word that was entered meanwhile rests on this move, so after a refusal it stays typed for the player to decide.
    if (isAccepted && entry.isHeld) entry.submit();
    else entry.isHeld = false;
    this.#entryRow.scrollIntoView({ block: "nearest" });
  }

  /** @param {GolfView} view */
  #drawView(view) {
    const { ladder, target, hint, length } = view;
    const rule = describeMove(view.rule);
    const task = parts("golf-goal", { from: wordElement(ladder[0].word), to: wordElement(target.word) });
    this.#goal.replaceChildren(...task, " ", sentence(length ? t("rule-with-length", { rule, length }) : rule));
    if (!this.#view) this.#goal.after(...linkLine(view.link));
    this.#card.replaceChildren(
      figureList({ "golf-par": view.par, "golf-strokes": ladder.length - 1, "golf-hints": view.hints }),
    );

    fitTiles(this.element, [...ladder, target]);
    this.#drawPlayed(view);
    this.#entry.input.setAttribute("aria-label", t("stroke", { number: ladder.length }));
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
    const [entry, controls, command] = [this.#entry, this.#controls, line.toLowerCase()];
    if (command === "/giveup" || command === "/restart") {
      entry.revert();
      return void (command === "/giveup" ? controls.giveUp() : controls.restart());
    }
    if (controls.play([isWord(line) ? line : command])) entry.revert();
    else entry.isHeld = true;
    entry.focus();
  }
}
