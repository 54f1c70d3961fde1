// A word that can be typed: tiles over a real text field, which serves input methods and screen readers.
//
// An entry lasts as long as its puzzle is on the screen, so no reply from the engine can take away what is being typed.

import { t } from "../text/catalog.js";
import { button, keepFocus, make } from "./dom.js";
import { drawTiles, emptyTiles, typedTiles } from "./tiles.js";
import { lettersOf, script } from "../text/letters.js";

/** @import { Tiled } from "./tiles.js" */

/**
 * What the game has for an entry.
 * @typedef {object} Content
 * @property {Tiled} played the word that the engine has accepted here, which may be empty
 * @property {string} [pending] a word that is on its way to the engine
 * @property {number} width the tiles of an empty entry
 * @property {Tiled} goal the last word, whose letters are marked
 * @property {string} neighbor the word that a tapped tile is changed in, while the entry has none of its own
 */

const MOST_CHARACTERS = 256;
/** Safari sends the Enter that ends a composition after its end, with this key code. */
const COMPOSITION_KEY = 229;
const NO_WORD = { word: "", tiles: [] };

export class Entry {
  /** @type {Content} */
  #content = { played: NO_WORD, width: 0, goal: NO_WORD, neighbor: "" };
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
  #tiles = emptyTiles();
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
    this.enterButton = button("↵", () => this.submit(), { class: "side enter", "aria-label": t("play-word") });
    keepFocus(this.enterButton);

    let pointer = "mouse";
    this.input.addEventListener("pointerdown", ({ pointerType }) => (pointer = pointerType));
    this.input.addEventListener("click", ({ clientX }) => pointer === "mouse" || this.#tap(clientX));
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
    const typed = this.input.value.trim();
    if (!this.#tapped) return typed;
    const { letters, place, isOwnWord } = this.#tapped;
    return typed || isOwnWord ? letters.map((letter, other) => (other === place && typed) || letter).join("") : "";
  }

  /** The game's word for this entry. */
  get word() {
    return this.#content.pending ?? this.#content.played.word;
  }

  /** Whether the player has changed the text, and has not submitted it. */
  get isTyping() {
    return this.#mode === "typing" && this.text !== this.word;
  }

  get isFull() {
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
    if (isNewlyPlayed) this.element.classList.toggle("accepted", Boolean(content.played.word));
  }

  /** Goes back to the game's word. */
  revert() {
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

  focus() {
    this.input.focus({ preventScroll: true });
    this.element.parentElement?.scrollIntoView({ block: "nearest" });
  }

  /** @param {string} letter */
  type(letter) {
    this.input.value = (this.#startsNewWord ? "" : this.input.value) + letter;
    this.#edited();
  }

  erase() {
    if (!this.input.value) this.#endTap();
    this.input.value = Array.from(this.input.value).slice(0, -1).join("");
    this.#edited();
  }

  /** @param {number} x */
  #tap(x) {
    const isOwnWord = this.isFull;
    const letters = lettersOf(isOwnWord ? this.text : this.#content.neighbor);
    const boxes = Array.from(this.#tiles.children, (tile) => tile.getBoundingClientRect());
    const distances = boxes.map(({ left, right }) => Math.abs((left + right) / 2 - x));
    const place = distances.indexOf(Math.min(...distances));
    // A tap on a word that is half typed only selects its rung.
    if (place >= letters.length || (this.isTyping && !isOwnWord)) return;
    this.#set("", "typing");
    this.#tapped = { letters, place, isOwnWord };
    this.#draw();
  }

  #endTap() {
    if (this.#tapped) this.#set(this.text, this.isTyping ? "typing" : "idle");
  }

  /** @param {InputEvent} event */
  #beforeInput({ inputType, isComposing }) {
    const { input } = this;
    if (isComposing || inputType === "insertLineBreak") return;
    if (inputType.startsWith("delete") && !input.value) this.#endTap();
    if (this.#startsNewWord && inputType.startsWith("insert")) input.value = "";
    // The caret cannot be seen, so it stays at the end.
    else if (input.selectionStart === input.selectionEnd) input.selectionStart = input.value.length;
  }

  #edited() {
    if (lettersOf(this.input.value.trim()).length > 1) this.#tapped = null;
    this.#mode = "typing";
    this.#draw();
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
    const [text, tapped] = [this.text, this.#tapped];
    const isPending = this.#mode === "idle" && pending !== undefined;
    const isPlayed = text === played.word && !tapped;
    const tiles = isPlayed ? played.tiles : typedTiles(text || (tapped?.letters.join("") ?? ""));
    const options = { width: isPlayed && text ? 0 : width, goal: isPlayed ? goal : undefined, selected: tapped?.place };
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
