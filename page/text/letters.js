// How the words in play are written: their letters, capitals and direction.

import { about } from "../site.js";
import { make } from "../widgets/dom.js";

const RIGHT_TO_LEFT =
  /[\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}][\p{L}\p{M}\p{Join_Control}]*/gu;

/** Firefox has no segmenter before version 125. There, a letter is a character with the marks after it. */
// eslint-disable-next-line compat/compat
const segmenter = Intl.Segmenter && new Intl.Segmenter();
const MARKED_CHARACTER = /.[\p{M}\p{Join_Control}]*/gsu;

/**
 * The attributes of an element that holds the list's words. An empty `lang` means that it is unknown. A browser that
 * translates the page must leave them alone, or the tiles and keys would no longer spell them.
 */
export function wordAttributes() {
  return { dir: about.sample.match(RIGHT_TO_LEFT) ? "rtl" : "ltr", lang: about.language ?? "", translate: "no" };
}

/**
 * A word, to stand in a sentence.
 * @param {string} word
 */
export function wordElement(word) {
  return make("b", wordAttributes(), word);
}

/**
 * Text whose right-to-left words keep their places in it, on a page that runs left to right.
 * @param {string} text
 */
export function isolated(text) {
  return document.dir === "rtl" ? text : text.replace(RIGHT_TO_LEFT, "\u2068$&\u2069");
}

/**
 * The letters of text that is being typed, as the engine will split it.
 * @param {string} text
 */
export function lettersOf(text) {
  const composed = text.normalize();
  const rest = segmenter
    ? Array.from(segmenter.segment(composed), ({ segment }) => segment)
    : [...(composed.match(MARKED_CHARACTER) ?? [])];
  const letters = [];
  while (rest.length) {
    // The dot of the Catalan l·l belongs to the first l.
    const count = rest[1] === "·" ? 2 : (multigraphAtStart(rest) ?? 1);
    letters.push(rest.splice(0, count).join(""));
  }
  return letters;
}

/**
 * How many of some characters make up the longest letter of several that they start with.
 * @param {string[]} characters
 */
function multigraphAtStart(characters) {
  const startsWith = (/** @type {string} */ letter) =>
    characters
      .slice(0, [...letter].length)
      .join("")
      .toLowerCase() === letter;
  const letter = about.multigraphs.find(startsWith);
  return letter ? [...letter].length : undefined;
}

/**
 * A letter in capitals, as the engine will show it.
 * @param {string} letter
 */
export function capitalOf(letter) {
  const capitals = Array.from(letter, (character) => {
    const upper = about.keys.find(([key]) => key === character)?.[1] ?? upperCase(character);
    // ß has no capital of one letter.
    return upper.length === character.length ? upper : character;
  });
  return capitals.join("");
}

/** @param {string} character */
function upperCase(character) {
  try {
    return character.toLocaleUpperCase(about.language ?? "en");
  } catch {
    // A list may have a language tag that the browser rejects.
    return character.toUpperCase();
  }
}
