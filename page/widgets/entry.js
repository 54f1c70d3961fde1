// A word that can be typed: tiles over a real text field, which serves input methods and screen readers.
//
// An entry lasts as long as its puzzle is on the screen, so no reply from the engine can take away what is being typed.

import { t } from "../text/catalog.js";
import { lettersOf, wordAttributes } from "../text/letters.js";
import { button, keepFocus, make } from "./dom.js";
import { drawTiles, emptyTiles, typedTiles } from "./tiles.js";

/** @import { Tiled } from "./tiles.js" */

/**
 * What the game has for an entry.
 * @typedef {object} Content
 * @property {Tiled} played the word that the engine has accepted here, which may be empty
 * @property {string} [pending] a word that is on its way to the engine
 * @property {number} width the tiles of an empty entry
 * @property {Tiled} [goal] the last word, whose letters are marked
 * @property {string} neighbor the word that a tapped tile is changed in, while the entry has none of its own
 */

/**
 * For an entry that holds a pattern, in which a letter may be unknown. Typing then goes on from any tile that is clicked.
 * @typedef {object} PatternOptions
 * @property {() => void} onEdit
 * @property {(text: string) => Tiled["tiles"]} tilesOf
 */

const MOST_CHARACTERS = 256;
/** Safari sends the Enter that ends a composition after its end, with this key code. */
const COMPOSITION_KEY = 229;
export const NO_WORD = { word: "", tiles: [] };

export class Entry {
  /** The player pressed Enter while another move was waiting, so the game should play this word once it can. */
  isHeld = false;
  /** @type {Content} */
  #content = { played: NO_WORD, width: 0, neighbor: "" };
  /**
   * An idle entry shows the game's word. In an idle or a refused one, the next letter starts a new word.
   * @type {"idle" | "typing" | "refused"}
   */
  #mode = "idle";
  /**
   * A tile that was tapped. The text field then holds only the letter for it, and a second letter starts a whole word.
   * @type {{letters: string[], place: number, isOwnWord: boolean} | null}
   */
  #tapped = null;
  /** Whether the text came from a tap and one letter. */
  #isFromTap = false;
  #tiles = emptyTiles();
  #submit;
  #pattern;

  /**
   * @param {string} label
   * @param {(word: string) => unknown} submit
   * @param {PatternOptions} [pattern]
   */
  constructor(label, submit, pattern) {
    this.#submit = submit;
    this.#pattern = pattern;
    this.input = make("input", {
      "aria-label": label,
      autocomplete: "off",
      autocapitalize: "none",
      autocorrect: "off",
      spellcheck: "false",
      enterkeyhint: pattern ? "next" : "go",
      maxlength: String(MOST_CHARACTERS),
      ...wordAttributes(),
    });
    this.element = make("div", { class: "word entry" }, this.input, this.#tiles);
    this.enterButton = button("↵", () => this.submit(), { class: "side enter", "aria-label": t("play-word") });
    keepFocus(this.enterButton);

    let pointer = "mouse";
    this.input.addEventListener("pointerdown", ({ pointerType }) => (pointer = pointerType));
    this.input.addEventListener("click", ({ clientX }) => (pointer !== "mouse" || pattern) && this.#tap(clientX));
    this.input.addEventListener("blur", () => this.#endTap());
    this.input.addEventListener("beforeinput", (event) => this.#beforeInput(event));
    this.input.addEventListener("compositionstart", () => this.#startsNewWord && this.input.select());
    this.input.addEventListener("input", () => this.#edited());
    this.input.addEventListener("keydown", (event) => {
      if (event.isComposing || event.keyCode === COMPOSITION_KEY) return;
      if (event.key === "Escape") this.revert();
      if (event.key !== "Enter") return;
      // A command may open a dialog, whose first button this same key would then press.
      event.preventDefault();
      this.submit();
    });
  }

  get text() {
    // In a pattern, a space stands for an unknown letter.
    const typed = this.#pattern ? this.input.value : this.input.value.trim();
    if (!this.#tapped) return typed;
    const { letters, place, isOwnWord } = this.#tapped;
    const changed = [...letters.slice(0, place), typed, ...letters.slice(place + lettersOf(typed).length)];
    return typed || isOwnWord ? changed.join("") : "";
  }

  /** The game's word for this entry. */
  get word() {
    return this.#content.pending ?? this.#content.played.word;
  }

  /** Whether the player has changed the text, and has not submitted it. */
  get isTyping() {
    return this.#mode === "typing" && this.text !== this.word;
  }

  /** Whether the player has typed every letter of a word. Only such a word may be played without Enter. */
  get isTypedInFull() {
    return this.isTyping && this.#isFull && !this.#isFromTap;
  }

  get #isFull() {
    return lettersOf(this.text).length >= this.#content.width;
  }

  get #startsNewWord() {
    return this.#mode !== "typing";
  }

  /**
   * Shows the game's word, unless the player has typed something else.
   * @param {Content} content
   */
  show(content) {
    const [oldWord, wasTyping] = [this.word, this.isTyping];
    const isNewlyPlayed = content.played.word !== this.#content.played.word;
    this.#content = content;
    if (this.word !== oldWord && !wasTyping) this.revert();
    else this.#draw();
    if (isNewlyPlayed && !this.#pattern) this.element.classList.toggle("accepted", Boolean(content.played.word));
  }

  /** Goes back to the game's word. */
  revert() {
    this.isHeld = this.#isFromTap = false;
    this.#set(this.word, "idle");
  }

  /**
   * Shows a word that was refused, for the player to correct. It never hides a played word, or one being typed.
   * @param {string} word
   */
  refuse(word) {
    if (!this.isTyping && !this.word) this.#set(word, "refused");
  }

  submit() {
    this.#endTap();
    this.#submit(this.text);
  }

  /**
   * Submits a word as if it had been typed.
   * @param {string} word
   */
  enter(word) {
    this.#isFromTap = false;
    this.#set(word, "typing");
    this.submit();
  }

  focus() {
    this.input.focus({ preventScroll: true });
    this.element.parentElement?.scrollIntoView({ block: "nearest" });
  }

  /**
   * Does what a key would do in the text field.
   * @param {string} key "Enter", "Backspace", or text
   */
  press(key) {
    if (key === "Enter") return this.submit();
    if (key === "Backspace" && !this.input.value) this.#endTap();
    const { value } = this.input;
    this.input.value = key === "Backspace" ? Array.from(value).slice(0, -1).join("") : (this.#startsNewWord ? "" : value) + key;
    this.#edited();
  }

  /** @param {number} x */
  #tap(x) {
    const isOwnWord = this.#isFull || Boolean(this.#pattern);
    const letters = lettersOf(isOwnWord ? this.text : this.#content.neighbor);
    while (this.#pattern && letters.length < this.#content.width) letters.push(" ");
    const boxes = Array.from(this.#tiles.children, (tile) => tile.getBoundingClientRect());
    const distances = boxes.map(({ left, right }) => Math.abs((left + right) / 2 - x));
    const place = distances.indexOf(Math.min(...distances));
    // A tap on a word that is half typed only selects its rung.
    if (place < 0 || place >= letters.length || (this.isTyping && !isOwnWord)) return;
    // A click in an empty pattern means its start, as it does on a board.
    if (this.#pattern && !this.text.trim()) return;
    this.#set("", "typing");
    this.#tapped = { letters, place, isOwnWord };
    this.#draw();
  }

  #endTap() {
    if (this.#tapped) this.#set(this.text, this.isTyping ? "typing" : "idle");
  }

  /** @param {InputEvent} event */
  #beforeInput(event) {
    const [{ input }, { inputType, isComposing, data, cancelable }] = [this, event];
    if (isComposing || inputType === "insertLineBreak") return;
    if (inputType.startsWith("delete") && !input.value) this.#endTap();
    const isNewWord = this.#startsNewWord && inputType.startsWith("insert");
    if (isNewWord && data && cancelable) {
      // WebKit discards an insertion if the field's value is set during this event, so the entry makes it.
      event.preventDefault();
      this.press(data.slice(0, MOST_CHARACTERS));
    } else if (isNewWord) {
      input.select();
    } else if (input.selectionStart === input.selectionEnd && input.selectionEnd !== input.value.length) {
      // The caret cannot be seen, so it stays at the end.
      input.selectionStart = input.value.length;
    }
  }

  #edited() {
    if (!this.#pattern && lettersOf(this.input.value.trim()).length > 1) this.#tapped = null;
    [this.#mode, this.#isFromTap, this.isHeld] = ["typing", Boolean(this.#tapped), false];
    this.#draw();
    this.#pattern?.onEdit();
  }

  /**
   * @param {string} text
   * @param {"idle" | "typing" | "refused"} mode
   */
  #set(text, mode) {
    this.input.value = text;
    this.#mode = mode;
    this.#tapped = null;
    this.#draw();
  }

  #draw() {
    const { played, pending, width, goal } = this.#content;
    const [text, tapped, pattern] = [this.text, this.#tapped, this.#pattern];
    const isPending = this.#mode === "idle" && Boolean(pending);
    const isPlayed = text === played.word && !tapped && !pattern;
    const tiles = isPlayed ? played.tiles : (pattern?.tilesOf ?? typedTiles)(text || (tapped?.letters.join("") ?? ""));
    const selected = tapped ? tapped.place + (pattern ? lettersOf(this.input.value).length : 0) : undefined;
    const options = { width: isPlayed && text ? 0 : width, goal: isPlayed ? goal : undefined, selected };
    // Drawing the same tiles again would replay their animation.
    const drawn = JSON.stringify([tiles, options]);
    if (drawn !== this.#tiles.dataset.drawn) drawTiles(this.#tiles, tiles, options);
    this.#tiles.dataset.drawn = drawn;

    const { classList } = this.element;
    classList.toggle("pending", isPending);
    classList.toggle("refused", this.#mode === "refused");
    classList.toggle("borrowed", Boolean(tapped) && !text);
    if (!isPlayed) classList.remove("accepted");
    this.input.setAttribute("aria-invalid", String(this.#mode === "refused"));
    this.enterButton.hidden = text === this.word;
  }
}

/**
 * Has a word that is typed in full, or deleted, played when the focus leaves it. A phone's Done key does only that.
 * @param {Entry} entry
 * @param {() => void} play
 */
export function playOnLeaving(entry, play) {
  entry.input.addEventListener("blur", () => {
    if (!entry.isTyping || entry.isHeld || !entry.element.isConnected) return;
    if (entry.isTypedInFull || !entry.text) play();
    // Half a word must not go on hiding a played one, since a phone has no Escape key.
    else if (entry.word) entry.revert();
  });
}

/**
 * Lets the up and down arrows move the focus through a column of entries.
 * @param {Entry[]} entries
 */
export function linkByArrows(entries) {
  for (const [place, { input }] of entries.entries()) {
    input.addEventListener("keydown", (event) => {
      const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
      if (!step || event.isComposing) return;
      event.preventDefault();
      entries[place + step]?.focus();
    });
  }
}
