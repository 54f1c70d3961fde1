// A word that can be typed: tiles over a real text field, which serves input methods and screen readers.
//
// An entry lasts as long as its puzzle is on show, so no reply from the engine can take away what is being typed.

import { button, keepFocus, make } from "./dom.js";
import { drawTiles, emptyTiles } from "./tiles.js";
import { capitalLetters, script } from "./wordlist.js";

/** @import { Rung } from "./types.js" */

const MOST_CHARACTERS = 256;
/** Safari sends the Enter that ends a composition after its end, with this key code. */
const COMPOSITION_KEY = 229;

export class Entry {
  /** @type {Pick<Rung, "word" | "tiles">} */
  #played = { word: "", tiles: [] };
  #width = 0;
  #tiles = emptyTiles();
  /** Whether the next letter starts a new word, as it does after Enter. */
  #isFinished = false;
  #submit;

  /**
   * @param {string} label
   * @param {(word: string) => unknown} submit
   */
  constructor(label, submit) {
    this.#submit = submit;
    this.input = make("input", {
      "aria-label": label,
      autocomplete: "off",
      autocapitalize: "none",
      autocorrect: "off",
      spellcheck: "false",
      enterkeyhint: "go",
      maxlength: String(MOST_CHARACTERS),
      ...script(),
    });
    this.element = make("div", { class: "word entry" }, this.input, this.#tiles);
    this.enterButton = button("↵", () => this.submit(), { class: "side enter", "aria-label": "Play this word" });
    keepFocus(this.enterButton);

    this.input.addEventListener("beforeinput", (event) => this.#beforeInput(event));
    this.input.addEventListener("compositionstart", () => this.#isFinished && this.input.select());
    this.input.addEventListener("input", () => this.#edited());
    this.input.addEventListener("keydown", (event) => {
      if (event.isComposing || event.keyCode === COMPOSITION_KEY) return;
      if (event.key === "Enter") this.submit();
      if (event.key === "Escape") this.revert();
    });
  }

  get text() {
    return this.input.value.trim();
  }

  /** Whether the text differs from the word that was played here, and has not been submitted. */
  get isDraft() {
    return this.text !== this.#played.word && !this.#isFinished;
  }

  get isPending() {
    return this.element.classList.contains("pending");
  }

  get isFull() {
    return capitalLetters(this.text).length >= this.#width;
  }

  /**
   * Shows the word that the engine has here, unless the player has typed something else.
   * @param {Pick<Rung, "word" | "tiles">} rung
   * @param {number} width the tiles of an empty entry
   */
  show(rung, width) {
    const [isUntouched, isNew] = [this.text === this.#played.word, rung.word !== this.#played.word];
    this.#played = rung;
    this.#width = width;
    if (isNew && (isUntouched || this.#isFinished)) this.revert();
    else this.#draw();
    if (isNew) this.element.classList.toggle("accepted", Boolean(rung.word));
  }

  /** Goes back to the word that was played here. */
  revert() {
    this.setText(this.#played.word);
  }

  /**
   * @param {string} text
   * @param {"" | "pending" | "refused"} look
   */
  setText(text, look = "") {
    this.input.value = text;
    this.#isFinished = true;
    this.#setLook(look);
  }

  submit() {
    this.#submit(this.text);
  }

  focus() {
    this.input.focus({ preventScroll: true });
    this.element.parentElement?.scrollIntoView({ block: "nearest" });
  }

  /** @param {string} letter */
  type(letter) {
    this.input.value = (this.#isFinished ? "" : this.input.value) + letter;
    this.#edited();
  }

  erase() {
    this.input.value = Array.from(this.input.value).slice(0, -1).join("");
    this.#edited();
  }

  /** @param {InputEvent} event */
  #beforeInput({ inputType, isComposing }) {
    const { input } = this;
    if (isComposing || inputType === "insertLineBreak") return;
    if (this.#isFinished && inputType.startsWith("insert")) input.value = "";
    // The caret cannot be seen, so it stays at the end.
    else if (input.selectionStart === input.selectionEnd) input.selectionStart = input.value.length;
  }

  #edited() {
    this.#isFinished = false;
    this.#setLook("");
  }

  /** @param {string} look */
  #setLook(look) {
    this.element.className = `word entry ${look}`;
    this.input.ariaInvalid = look === "refused" ? "true" : null;
    this.#draw();
  }

  #draw() {
    const isPlayed = this.text === this.#played.word;
    const typed = capitalLetters(this.text).map((capital) => ({ capital, changed: false }));
    const tiles = isPlayed ? this.#played.tiles : typed;
    // Drawing the same tiles again would replay their animation.
    const drawn = JSON.stringify([tiles, this.#width]);
    if (drawn !== this.#tiles.dataset.drawn) drawTiles(this.#tiles, tiles, isPlayed && this.text ? 0 : this.#width);
    this.#tiles.dataset.drawn = drawn;
    this.enterButton.hidden = isPlayed || this.isPending;
  }
}
