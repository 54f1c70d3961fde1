// The screen of Ladder and of Clues: a board whose rungs are filled in any order.

import { parts, sentence, t } from "../../text/catalog.js";
import { ChoiceList } from "../../widgets/choices.js";
import { button, make } from "../../widgets/dom.js";
import { Entry } from "../../widgets/entry.js";
import { wordMessage } from "../../text/messages.js";
import { announce, gameStatus } from "../../widgets/status.js";
import { fitTiles, fixedWord } from "../../widgets/tiles.js";
import { about, describeMove, wordElement } from "../../text/letters.js";

/** @import { Controls } from "../index.js" */
/** @import { Answer } from "../../state/round.js" */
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
   * @param {BoardAction[]} pending
   */
  draw(view, pending) {
    const { rows } = view;
    if (this.#slots.length === 0) this.#build(view);
    if (rows !== this.#rows) [this.#previousRows, this.#rows] = [this.#rows, rows];
    const placed = new Map(pending.flatMap((action) => (action.kind === "place" ? [[action.rung, action.word]] : [])));
    const wordAt = (/** @type {number} */ rung) => placed.get(rung) ?? rows[rung].word;
    const [width, goal] = [rows[0].tiles.length, rows[rows.length - 1]];
    fitTiles(this.element, rows);
    for (const { rung, entry, choices, clue, element } of this.#slots) {
      const neighbor = wordAt(rung - 1) || wordAt(rung + 1);
      entry.show({ played: rows[rung], pending: placed.get(rung), width, goal, neighbor });
      choices.show(rows[rung].choices);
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

  /** @param {number[]} cleared rungs to take back first */
  hint(cleared = []) {
    const clearing = cleared.map((rung) => ({ kind: "place", rung, word: "" }));
    this.#controls.act([...clearing, { kind: "hint", rung: this.#active?.rung }]);
  }

  /**
   * @param {BoardAction[]} actions
   * @param {Answer} answer
   */
  answered(actions, { kind, text, rungs }) {
    const last = actions.at(-1);
    if (kind === "dead-end")
      gameStatus.warn(
        text,
        button(t("take-back", { count: rungs.length }), () => this.hint(rungs)),
      );
    else if (kind === "accepted" && last?.kind === "hint") this.#pointOutHint();
    else if (kind === "refused" && last?.kind === "place") this.#showRefused(last.rung, last.word);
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

  #pointOutHint() {
    const [rows, before] = [this.#rows, this.#previousRows];
    const filled = this.#slots.find(({ rung }) => rows[rung].word && rows[rung].word !== before[rung].word);
    const clued = this.#slots.find(({ rung }) => rows[rung].clue && rows[rung].clue !== before[rung].clue);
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
  #build({ rows, everyday, note }) {
    const [top, bottom] = [rows[0], rows[rows.length - 1]];
    this.#slots = rows.slice(1, -1).map((_, place) => this.#slot(place + 1));
    const ends = { from: wordElement(top.word), to: wordElement(bottom.word) };
    const task = parts(this.#hasClues ? "board-goal-with-clues" : "board-goal", ends);
    const goal = make("p", { class: "goal" }, ...task, " ", sentence(describeMove(about.rule)));
    if (everyday && !this.#hasClues) goal.append(" ", t("board-everyday"));
    if (note) goal.append(" ", sentence(wordMessage(note)));

    const end = (/** @type {BoardRow} */ row) => make("li", { class: "rung" }, fixedWord(row, "end"));
    const rungs = [end(top), ...this.#slots.map(({ element }) => element), end(bottom)];
    const list = make(
      "ol",
      { class: this.#hasClues ? "rungs clued" : "rungs", "aria-label": t("the-ladder") },
      ...rungs,
    );
    this.element.append(goal, list);
  }

  /** @param {number} rung */
  #slot(rung) {
    const place = (/** @type {string} */ word) => this.#place(slot, word, true);
    const entry = new Entry(t("rung", { number: rung + 1 }), place);
    const choices = new ChoiceList(t("rung-choices", { number: rung + 1 }), place);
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
    // A phone's Done key only takes the focus away.
    entry.input.addEventListener("blur", () => {
      if (!entry.isTyping || !this.element.isConnected) return;
      if (entry.isFull || !entry.text) this.#place(slot, entry.text, false);
      // Half a word must not go on hiding a played one, since a phone has no Escape key.
      else if (entry.word) entry.revert();
    });
    entry.input.addEventListener("keydown", (event) => {
      const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
      if (!step || event.isComposing) return;
      event.preventDefault();
      this.#slots.find((other) => other.rung === rung + step)?.entry.focus();
    });
    return slot;
  }

  /**
   * The focus moves on before the engine answers, so that letters typed meanwhile have somewhere to go.
   * @param {Slot} slot
   * @param {string} word
   * @param {boolean} movesOn
   */
  #place(slot, word, movesOn) {
    const { rung, entry } = slot;
    entry.revert();
    if (word !== entry.word) this.#controls.act([{ kind: "place", rung, word }]);
    if (word && movesOn) this.#nextEmpty(slot).entry.focus();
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
