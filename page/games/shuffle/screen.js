// The screen of Shuffle: clued rungs to fill and put in order, between two ends that are locked until then.

import { about } from "../../site.js";
import { sentence, t } from "../../text/catalog.js";
import { describeMove } from "../../text/messages.js";
import { button, make } from "../../widgets/dom.js";
import { playOnLeaving } from "../../widgets/entry.js";
import { announce, gameStatus } from "../../widgets/status.js";
import { dragBy } from "./drag.js";
import { Slot } from "./slot.js";
import { Stopwatch } from "./stopwatch.js";

/** @import { Answer, Controls } from "../interface.js" */
/** @import { Reveal, ShuffleAction, ShuffleView } from "../../types.js" */

export class ShuffleScreen {
  #goal = make("p", { class: "goal" });
  #list = make("ol", { class: "rungs shuffled", "aria-label": t("the-ladder") });
  element = make("div", {}, this.#goal, this.#list);
  /** @type {Slot[]} from the top, as they are drawn */
  #slots = [];
  /** @type {Slot | undefined} the one that was last focused or moved */
  #active;
  /** @type {ShuffleView | undefined} */
  #view;
  /** @type {ShuffleView | undefined} the view before the latest answer */
  #previousView;
  /** @type {ShuffleAction[]} */
  #waiting = [];
  /** @type {number[] | undefined} An order that the player made while another move was waiting. */
  #heldOrder;
  /** @type {Stopwatch | undefined} */
  #stopwatch;
  #controls;

  /** @param {Controls} controls */
  constructor(controls) {
    this.#controls = controls;
  }

  /**
   * @param {ShuffleView} view
   * @param {ShuffleAction[]} waiting
   */
  draw(view, waiting) {
    if (!this.#view) this.#build(view);
    if (view !== this.#view) [this.#previousView, this.#view] = [this.#view, view];
    this.#waiting = waiting;
    this.#stopwatch?.follow(view.seconds);
    const { rows, ends_open: areEndsOpen, link } = view;
    if (areEndsOpen) this.#heldOrder = undefined;
    const [bottom, settled] = [rows.length - 1, rows.map(({ number }) => number)];
    const middle = this.#heldOrder ?? waiting.flatMap((action) => (action.kind === "arrange" ? [action.order] : []))[0];
    const order = middle ? [0, ...middle, bottom] : settled;
    this.#arrange(order);

    const placed = new Map(waiting.flatMap((action) => (action.kind === "place" ? [[action.rung, action.word]] : [])));
    for (const [place, slot] of this.#slots.entries()) {
      const neighbor = place === 0 ? rows[1].word : place === bottom ? rows[bottom - 1].word : "";
      const where = { place, bottom, areEndsOpen, link, isSettled: !middle, pending: placed.get(slot.number), neighbor };
      slot.show(rows[settled.indexOf(slot.number)], where);
    }
    this.#goal.textContent = `${this.#task()} ${sentence(describeMove(about.rule))}`;
  }

  activeEntry() {
    return (this.#active ?? this.#nextEmpty(this.#slots[0]) ?? this.#slots[1]).entry;
  }

  needsKeys() {
    return this.#slots.some(({ isLocked, entry }) => !isLocked && !entry.word);
  }

  /** Offers the kinds of hint that would tell the player something. */
  hint() {
    /** @type {Reveal[]} */
    const kinds = this.needsKeys() ? ["letter", "word"] : [];
    if (!this.#view?.ends_open) kinds.push("place");
    const choices = kinds.map((reveal) => button(t("shuffle-hint", { reveal }), () => this.#takeHint(reveal)));
    gameStatus.say(t("shuffle-which-hint"), make("span", { class: "hint-kinds" }, ...choices));
    // A player who has left the rungs to reach Hint is using the keyboard or a screen reader.
    if (!this.element.contains(document.activeElement)) choices[0].focus();
  }

  /** @param {Answer} answer */
  answered({ actions, outcome }) {
    const [view, before] = [this.#view, this.#previousView];
    if (outcome.kind === "taken-back") this.#heldOrder = undefined;
    if (outcome.kind === "refused") {
      for (const { rung, word } of actions.filter(({ kind }) => kind === "place")) this.#showRefused(rung, word);
    } else if (outcome.kind === "accepted" && view && before) {
      this.#pointOutChanges(view, before, actions.at(-1));
    }
    // No word rests on another here, so each that was entered meanwhile is played, whatever came of this move.
    for (const slot of this.#slots) if (slot.entry.isHeld) this.#place(slot);
    this.#sendOrder();
  }

  close() {
    this.#stopwatch?.stop();
  }

  /** @param {ShuffleView} view */
  #build({ rows, seconds }) {
    const clues = rows.slice(1, -1).map(({ clue }) => clue);
    this.#stopwatch = new Stopwatch(clues.sort().join(), seconds);
    this.#list.style.setProperty("--letters", String(Math.max(...rows.map(({ letters }) => letters))));
    this.#slots = rows.map(({ number }) => this.#slot(number));
    this.#list.append(...this.#slots.map(({ element }) => element));
  }

  /** @param {number} number */
  #slot(number) {
    const step = (/** @type {number} */ by) => this.#move(slot, this.#slots.indexOf(slot) + by);
    const submit = () => {
      const hasWord = Boolean(slot.entry.text);
      this.#place(slot);
      // The focus moves on before the engine answers, so that letters typed meanwhile have somewhere to go.
      if (hasWord) this.#nextEmpty(slot)?.entry.focus();
    };
    const slot = new Slot(number, { submit, move: step });
    const movableRows = () => (this.#view?.ends_open ? [] : this.#slots.slice(1, -1).map(({ element }) => element));
    dragBy(slot.grip, slot.element, movableRows, (place) => this.#move(slot, place + 1));
    playOnLeaving(slot.entry, () => this.#place(slot));
    slot.element.addEventListener("focusin", () => (this.#active = slot));
    slot.entry.input.addEventListener("keydown", (event) => {
      const by = { ArrowDown: 1, ArrowUp: -1 }[event.key];
      if (!by || event.isComposing) return;
      event.preventDefault();
      if (event.shiftKey || event.altKey) step(by);
      else this.#slots[this.#slots.indexOf(slot) + by]?.entry.focus();
    });
    return slot;
  }

  #task() {
    const view = this.#view;
    if (view?.ends_open) return t(view.link ? "shuffle-goal-linked-ends" : "shuffle-goal-ends");
    return t(view?.rows.slice(1, -1).every(({ word }) => word) ? "shuffle-goal-order" : "shuffle-goal");
  }

  /**
   * Draws the rungs in an order. The one that has the focus stays in the document, and so keeps it.
   * @param {number[]} numbers
   */
  #arrange(numbers) {
    if (this.#slots.every(({ number }, place) => number === numbers[place])) return;
    this.#slots.sort((one, other) => numbers.indexOf(one.number) - numbers.indexOf(other.number));
    const rows = this.#slots.map(({ element }) => element);
    const kept = Math.max(0, rows.findIndex((row) => row.contains(document.activeElement)));
    rows[kept].before(...rows.slice(0, kept));
    rows[kept].after(...rows.slice(kept + 1));
  }

  /**
   * @param {Slot} slot
   * @param {number} place from 0 at the top end
   */
  #move(slot, place) {
    const middle = this.#slots.slice(1, -1);
    if (!this.#view || this.#view.ends_open || !middle.includes(slot) || place < 1 || place > middle.length) return;
    const order = middle.filter((other) => other !== slot).map(({ number }) => number);
    order.splice(place - 1, 0, slot.number);
    this.#heldOrder = order;
    this.draw(this.#view, this.#waiting);
    this.#sendOrder();
    announce(t("shuffle-moved", { number: place + 1 }));
    slot.element.scrollIntoView({ block: "nearest" });
  }

  #sendOrder() {
    const order = this.#heldOrder;
    if (order && this.#play([{ kind: "arrange", order }])) this.#heldOrder = undefined;
  }

  /**
   * Plays the text of a rung, or holds it while another move is waiting.
   * @param {Slot} slot
   */
  #place({ number, entry }) {
    const word = entry.text;
    if (!word || word === entry.word || this.#play([{ kind: "place", rung: number, word }])) entry.revert();
    else entry.isHeld = true;
  }

  /**
   * A word that is typed and not entered is played first, so that the hint does not charge for it.
   * @param {Reveal} reveal
   */
  #takeHint(reveal) {
    const typed = this.#slots.filter(({ entry }) => entry.isTypedInFull);
    /** @type {ShuffleAction[]} */
    const words = typed.map(({ number, entry }) => ({ kind: "place", rung: number, word: entry.text }));
    if (this.#play([...words, { kind: "hint", reveal, rung: this.#active?.number ?? null }])) {
      for (const { entry } of typed) entry.revert();
    }
    this.activeEntry().focus();
  }

  /** @param {ShuffleAction[]} actions */
  #play(actions) {
    return this.#controls.play(actions.map((action) => ({ ...action, seconds: this.#stopwatch?.seconds })));
  }

  /**
   * The focus goes back to the rung, unless the player has begun another word.
   * @param {number} number
   * @param {string} word
   */
  #showRefused(number, word) {
    const entry = this.#slots.find((slot) => slot.number === number)?.entry;
    entry?.refuse(word);
    if (!this.activeEntry().isTyping) entry?.focus();
  }

  /**
   * @param {ShuffleView} view
   * @param {ShuffleView} before
   * @param {ShuffleAction} action the last of the move
   */
  #pointOutChanges(view, before, action) {
    const isSame = (/** @type {"word" | "starts_with" | "placed"} */ field, /** @type {number} */ number) =>
      new Set([view, before].map(({ rows }) => rows.find((row) => row.number === number)?.[field])).size === 1;
    const changed = (/** @type {Parameters<typeof isSame>[0]} */ field) =>
      view.rows.findIndex((row) => row[field] && !isSame(field, row.number));
    const [filled, lettered, placed] = [changed("word"), changed("starts_with"), changed("placed")];
    const slotAt = (/** @type {number} */ place) => this.#slots.find(({ number }) => number === view.rows[place].number);
    if (action.kind === "hint" && placed >= 0) {
      announce(t("shuffle-moved", { number: placed + 1 }));
    } else if (action.kind === "hint" && lettered >= 0) {
      announce(t("rung-clue", { number: lettered + 1, clue: t("shuffle-starts-with", { letters: view.rows[lettered].starts_with }) }));
      slotAt(lettered)?.entry.focus();
    } else if (filled >= 0) {
      slotAt(filled)?.entry.revert();
      announce(t("rung-filled", { number: filled + 1, word: view.rows[filled].word }));
    }
    const areAllFound = view.rows.slice(1, -1).every(({ word }) => word);
    if (view.ends_open ? !before.ends_open : areAllFound && filled >= 0) gameStatus.say(this.#task());
    if (this.#active?.entry.word && !this.#active.entry.isTyping && (filled >= 0 || view.ends_open)) {
      this.#nextEmpty(this.#active)?.entry.focus();
    }
  }

  /**
   * The next rung that can be filled, going down from one and then round from the top.
   * @param {Slot} slot
   */
  #nextEmpty(slot) {
    const place = this.#view?.ends_open ? 0 : this.#slots.indexOf(slot);
    return [...this.#slots.slice(place), ...this.#slots].find(({ isLocked, entry }) => !isLocked && !entry.text);
  }
}
