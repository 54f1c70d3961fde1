// The screen of Ladder and of Clues: a board whose rungs are filled in any order.

import { ChoiceList } from "./choices.js";
import { button, make } from "./dom.js";
import { Entry } from "./entry.js";
import { CLUE_GIVEN, announce, gameStatus } from "./status.js";
import { sentence } from "./text.js";
import { fitTiles, fixedWord } from "./tiles.js";
import { about, describeMove, wordElement } from "./wordlist.js";

/** @import { Play } from "./games.js" */
/** @import { BoardAction, BoardRow, BoardView } from "./types.js" */
/** @typedef {{rung: number, entry: Entry, choices: ChoiceList, clue: HTMLElement, element: HTMLElement}} Slot */

export class BoardScreen {
  element = make("div");
  /** @type {BoardRow[]} */
  #rows = [];
  /** @type {Slot[]} the rungs between the ends */
  #slots = [];
  /** @type {Slot | undefined} the one that last had the focus */
  #active;
  #play;
  #hasClues;

  /**
   * @param {Play} play
   * @param {boolean} hasClues
   */
  constructor(play, hasClues) {
    this.#play = play;
    this.#hasClues = hasClues;
  }

  /** @param {BoardView} view */
  draw(view) {
    const { rows } = view;
    if (this.#slots.length === 0) this.#build(view);
    this.#rows = rows;
    fitTiles(this.element, rows);
    for (const { rung, entry, choices, clue, element } of this.#slots) {
      entry.show(rows[rung], rows[0].tiles.length);
      choices.show(rows[rung].choices);
      clue.textContent = rows[rung].clue;
      element.classList.toggle("broken-above", rows[rung].broken);
      element.classList.toggle("broken-below", rows[rung + 1].broken);
    }
    const broken = rows.findIndex((row) => row.broken);
    if (broken >= 0) gameStatus.warn(`"${rows[broken - 1].word}" and "${rows[broken].word}" do not join yet`);
  }

  activeEntry() {
    return (this.#active ?? this.#slots.find(({ entry }) => !entry.text) ?? this.#slots[0]).entry;
  }

  giveUp() {
    return this.#play([{ kind: "give-up" }]);
  }

  /** @param {number[]} cleared rungs to take back first */
  async hint(cleared = []) {
    const before = this.#rows;
    /** @type {BoardAction[]} */
    const clearing = cleared.map((rung) => ({ kind: "place", rung, word: "" }));
    const outcome = await this.#play([...clearing, { kind: "hint", rung: this.#active?.rung }]);
    if (!this.element.isConnected) return;
    if (outcome?.kind === "dead-end") {
      const label = outcome.rungs.length === 1 ? "Take it back" : "Take them back";
      gameStatus.warn(
        outcome.message,
        button(label, () => this.hint(outcome.rungs)),
      );
    }
    if (outcome?.kind === "accepted") this.#pointOutHint(before);
  }

  /** @param {BoardRow[]} before */
  #pointOutHint(before) {
    const rows = this.#rows;
    const filled = this.#slots.find(({ rung }) => rows[rung].word && rows[rung].word !== before[rung].word);
    const clued = this.#slots.find(({ rung }) => rows[rung].clue && rows[rung].clue !== before[rung].clue);
    if (filled) {
      filled.entry.revert();
      announce(`Rung ${filled.rung + 1} is ${rows[filled.rung].word}.`);
      this.#nextEmpty(filled).entry.focus();
    } else if (clued) {
      gameStatus.say(CLUE_GIVEN);
      announce(`Rung ${clued.rung + 1}: ${rows[clued.rung].clue}`);
      clued.entry.focus();
    }
  }

  /** @param {BoardView} view */
  #build({ rows, everyday, note }) {
    const [top, bottom] = [rows[0], rows[rows.length - 1]];
    this.#slots = rows.slice(1, -1).map((_, place) => this.#slot(place + 1));
    const task = ["Join ", wordElement(top.word), " to ", wordElement(bottom.word), this.#hasClues ? " by the clues" : ""];
    const goal = make("p", { class: "goal" }, ...task, ". ", sentence(describeMove(about.rule)));
    if (everyday && !this.#hasClues) goal.append(" This board takes everyday words only.");
    if (note) goal.append(` It needs ${note}.`);

    const end = (/** @type {BoardRow} */ row) => make("li", { class: "rung" }, fixedWord(row, "end"));
    const rungs = [end(top), ...this.#slots.map(({ element }) => element), end(bottom)];
    const list = make("ol", { class: this.#hasClues ? "rungs clued" : "rungs", "aria-label": "The ladder" }, ...rungs);
    this.element.append(goal, list);
  }

  /** @param {number} rung */
  #slot(rung) {
    const place = (/** @type {string} */ word) => this.#place(slot, word, true);
    const entry = new Entry(`Rung ${rung + 1}`, place);
    const choices = new ChoiceList(`Words for rung ${rung + 1}`, place);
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
      if (entry.isDraft && (entry.isFull || !entry.text)) this.#place(slot, entry.text, false);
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
  async #place(slot, word, movesOn) {
    const { rung, entry } = slot;
    if (!word && !this.#rows[rung].word) return;
    entry.setText(word, "pending");
    const next = word && movesOn ? this.#nextEmpty(slot) : undefined;
    next?.entry.focus();

    const outcome = await this.#play([{ kind: "place", rung, word }]);
    if (!entry.isPending || entry.text !== word) return;
    if (outcome?.kind === "accepted") return entry.revert();
    entry.setText(word, outcome ? "refused" : "");
    if (next && next === this.#active && !next.entry.text) entry.focus();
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
