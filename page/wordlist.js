// What the page knows of the words in play: what they offer, and how they are written.

import { make } from "./dom.js";

/** @import { About } from "./types.js" */

const RIGHT_TO_LEFT =
  /[\p{sc=Hebrew}\p{sc=Arabic}\p{sc=Syriac}\p{sc=Thaana}\p{sc=Nko}\p{sc=Adlam}][\p{L}\p{M}\p{Join_Control}]*/gu;

const segmenter = new Intl.Segmenter();

/**
 * Set once, before any view is shown.
 * @type {About}
 */
export let about;

/** @param {About} reply */
export function learnAbout(reply) {
  about = reply;
}

/** The attributes of an element that holds the list's words. An empty `lang` means that it is unknown. */
export function script() {
  return { dir: about.sample.match(RIGHT_TO_LEFT) ? "rtl" : "ltr", lang: about.language ?? "" };
}

/**
 * A word, to stand in a sentence.
 * @param {string} word
 */
export function wordElement(word) {
  return make("b", script(), word);
}

/**
 * English text whose right-to-left words keep their places in it.
 * @param {string} text
 */
export function isolated(text) {
  return text.replace(RIGHT_TO_LEFT, "\u2068$&\u2069");
}

/**
 * The letters of text that is being typed, as the engine will show them.
 * @param {string} text
 */
export function capitalLetters(text) {
  const listed = new Map(about.keys);
  const capital = (/** @type {string} */ character) => {
    const upper = listed.get(character) ?? upperCase(character);
    // ß has no capital of one letter.
    return upper.length === character.length ? upper : character;
  };
  const letters = Array.from(segmenter.segment(text), ({ segment }) => Array.from(segment, capital).join(""));
  // The dot of the Catalan l·l belongs to the first l.
  return letters.flatMap((letter, place) => (letter === "·" ? [] : letters[place + 1] === "·" ? `${letter}·` : letter));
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

/** @param {string} rule */
export function describeMove(rule) {
  return about.rules.find(({ name }) => name === rule)?.move ?? "";
}
