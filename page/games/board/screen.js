// The screen of Ladder and of Clues: a board whose rungs are filled in any order.

import { about } from "../../site.js";
import { parts, sentence, t } from "../../text/catalog.js";
import { wordElement } from "../../text/letters.js";
import { describeMove, engineText } from "../../text/messages.js";
import { ChoiceList } from "../../widgets/choices.js";
import { button, make } from "../../widgets/dom.js";
import { Entry, linkByArrows, playOnLeaving } from "../../widgets/entry.js";
import { announce, gameStatus } from "../../widgets/status.js";
import { fitTiles, fixedWord } from "../../widgets/tiles.js";
import { linkLine } from "../labels.js";

/** @import { Answer, Controls } from "../interface.js" */
/** @import { BoardAction, BoardRow, BoardView } from "../../types.js" */
/** @typedef {{rung: number, entry: Entry, choices: ChoiceList, clue: HTMLElement, element: HTMLElement}} Slot */

export class BoardScreen {
  element = make("div");
  /** @type {BoardRow[]} */
  #rows = [];
  /** @type {BoardRow[]} the rows before the latest answer */
  #previousRows = [];
  /** @type {Slot[]} the rungs between the ends */
  #slots = [];
  /** @type {Slot | undefined} the one that last had the focus */
  #active;
  #controls;
  #hasClues;

  /**
   * @param {Controls} controls
   * @param {boolean} hasClues
   */
  constructor(controls, hasClues) {
    this.#controls = controls;
    this.#hasClues = hasClues;
  }

  /**
   * @param {BoardView} view
   * @param {BoardAction[]} waiting
   */
  draw(view, waiting) {
    const { rows } = view;
    if (this.#slots.length === 0) this.#build(view);
    if (rows !== this.#rows) [this.#previousRows, this.#rows] = [this.#rows, rows];
    /** @type {Map<number, string>} */
    const placed = new Map();
    for (const action of waiting) {
      if (action.kind === "place") placed.set(action.rung, action.word);
      if (action.kind === "restart") for (const { rung } of this.#slots) placed.set(rung, "");
    }
    const wordAt = (/** @type {number} */ rung) => placed.get(rung) ?? rows[rung].word;
    const [width, goal] = [rows[0].tiles.length, rows[rows.length - 1]];
    fitTiles(this.element, rows);
    for (const { rung, entry, choices, clue, element } of this.#slots) {
      const neighbor = wordAt(rung - 1) || wordAt(rung + 1);
      entry.show({ played: rows[rung], pending: placed.get(rung), width, goal, neighbor });
      const groups = rows[rung].choice_groups;
      choices.show(groups.length ? groups : [{ choices: rows[rung].choices }], waiting.length > 0);
      clue.textContent = rows[rung].clue ?? "";
      element.classList.toggle("broken-above", rows[rung].broken);
      element.classList.toggle("broken-below", rows[rung + 1].broken);
    }
  }

  warning() {
    const lower = this.#rows.findIndex((row) => row.broken);
    return lower < 0
      ? ""
      : t("rungs-do-not-join", { upper: this.#rows[lower - 1].word, lower: this.#rows[lower].word });
  }

  activeEntry() {
    return (this.#active ?? this.#slots.find(({ entry }) => !entry.text) ?? this.#slots[0]).entry;
  }

  /** A word that is typed and not entered is played first, so that the hint neither replaces it nor charges for it. */
  hint() {
    const typed = this.#slots.filter(({ entry }) => entry.isTypedInFull);
    this.#hintAfter(typed.map(({ rung, entry }) => ({ kind: "place", rung, word: entry.text })));
    for (const { entry } of typed) entry.revert();
  }

  /** @param {BoardAction[]} actions */
  #hintAfter(actions) {
    return this.#controls.play([...actions, { kind: "hint", rung: this.#active?.rung }]);
  }

  /** @param {Answer} answer */
  answered({ actions, outcome }) {
    /** @type {{rung: number, word: string}[]} */
    const placed = actions.filter(({ kind }) => kind === "place");
    const held = this.#slots.filter(({ entry }) => entry.isHeld);
    if (outcome.kind === "accepted") {
      if (actions.at(-1).kind === "hint") this.#pointOutHint(placed.map(({ rung }) => rung));
      if (held.length) this.#place(held[0]);
      return;
    }
    // The words that were entered meanwhile may rest on this one, so they stay typed for the player to decide.
    for (const { entry } of held) entry.isHeld = false;
    if (outcome.kind === "dead-end") {
      const clear = () => this.#hintAfter(outcome.rungs.map((rung) => ({ kind: "place", rung, word: "" })));
      gameStatus.warn(engineText(outcome), button(t("take-back", { count: outcome.rungs.length }), clear));
    } else if (outcome.kind === "refused") {
      for (const { rung, word } of placed) this.#showRefused(rung, word);
    }
  }

  /**
   * The focus goes back to the rung, unless the player has begun another word.
   * @param {number} rung
   * @param {string} word
   */
  #showRefused(rung, word) {
    const entry = this.#slots[rung - 1]?.entry;
    entry?.refuse(word);
    if (!this.activeEntry().text) entry?.focus();
  }

  /** @param {number[]} played the rungs that the player changed in the same move */
  #pointOutHint(played) {
    const [rows, before] = [this.#rows, this.#previousRows];
    const changed = this.#slots.filter(({ rung }) => rows[rung].word && rows[rung].word !== before[rung]?.word);
    const filled = changed.find(({ rung }) => !played.includes(rung));
    const clued = this.#slots.find(({ rung }) => rows[rung].clue && rows[rung].clue !== before[rung]?.clue);
    if (filled) {
      filled.entry.revert();
      announce(t("rung-filled", { number: filled.rung + 1, word: rows[filled.rung].word }));
      this.#nextEmpty(filled).entry.focus();
    } else if (clued) {
      gameStatus.say(t("clue-given"));
      announce(t("rung-clue", { number: clued.rung + 1, clue: rows[clued.rung].clue ?? "" }));
      clued.entry.focus();
    }
  }

  /** @param {BoardView} view */
  #build({ rows, link, everyday, note }) {
    const [top, bottom] = [rows[0], rows[rows.length - 1]];
    this.#slots = rows.slice(1, -1).map((_, place) => this.#slot(place + 1));
    linkByArrows(this.#slots.map(({ entry }) => entry));
    const ends = { from: wordElement(top.word), to: wordElement(bottom.word) };
    const task = parts(this.#hasClues ? "board-goal-with-clues" : "board-goal", ends);
    const goal = make("p", { class: "goal" }, ...task, " ", sentence(describeMove(about.rule)));
    if (everyday && !this.#hasClues) goal.append(" ", t("board-everyday"));
    if (note) goal.append(" ", sentence(engineText(note)));

    const end = (/** @type {BoardRow} */ row) => make("li", { class: "rung" }, fixedWord(row, "end"));
    const rungs = [end(top), ...this.#slots.map(({ element }) => element), end(bottom)];
    const list = make(
      "ol",
      { class: this.#hasClues ? "rungs clued" : "rungs", "aria-label": t("the-ladder") },
      ...rungs,
    );
    this.element.append(goal, ...linkLine(link), list);
  }

  /** @param {number} rung */
  #slot(rung) {
    const entry = new Entry(t("rung", { number: rung + 1 }), (word) => {
      this.#place(slot);
      // The focus moves on before the engine answers, so that letters typed meanwhile have somewhere to go.
      if (word) this.#nextEmpty(slot).entry.focus();
    });
    const choices = new ChoiceList(t("rung-choices", { number: rung + 1 }), this.#controls.isEasy, (word) => entry.enter(word));
    const clue = make("p", { class: "clue", id: `clue-${rung}` });
    const element = make(
      "li",
      { class: "rung" },
      entry.element,
      entry.enterButton,
      choices.button,
      clue,
      choices.panel,
    );
    /** @type {Slot} */
    const slot = { rung, entry, choices, clue, element };

    entry.input.setAttribute("aria-describedby", clue.id);
    clue.addEventListener("click", () => entry.focus());
    entry.input.addEventListener("focus", () => (this.#active = slot));
    playOnLeaving(entry, () => this.#place(slot));
    return slot;
  }

  /**
   * Plays the text of a rung, or holds it while another move is waiting.
   * @param {Slot} slot
   */
  #place({ rung, entry }) {
    const word = entry.text;
    if (word === entry.word || this.#controls.play([{ kind: "place", rung, word }])) entry.revert();
    else entry.isHeld = true;
  }

  /**
   * The nearest empty rung, and the lower of two.
   * @param {Slot} slot
   */
  #nextEmpty(slot) {
    const distance = (/** @type {Slot} */ other) => Math.abs(other.rung - slot.rung);
    const empty = this.#slots.filter(({ entry }) => !entry.text).reverse();
    return empty.sort((one, other) => distance(one) - distance(other))[0] ?? slot;
  }
}
