// The on-screen keyboard, made from the list's own letters.

import { about } from "../site.js";
import { t } from "../text/catalog.js";
import { button, keepFocus, make } from "./dom.js";
import { capitalOf, wordAttributes } from "../text/letters.js";

/** @import { Entry } from "./entry.js" */

/** As many keys of 44 pixels as fit across a phone. */
const KEYS_IN_A_ROW = 8;
/** With fewer of the letters a to z, a list does not get the keyboard of the page's language. */
const FEWEST_LATIN_LETTERS = 20;

/**
 * @param {HTMLElement} element
 * @param {() => Entry | undefined} activeEntry
 */
export function buildKeyboard(element, activeEntry) {
  const key = (/** @type {string} */ face, /** @type {string} */ name, attributes = {}) => {
    const press = () => {
      activeEntry()?.focus();
      activeEntry()?.press(name);
    };
    return button(face, press, { tabindex: "-1", ...attributes });
  };
  const letterKey = (/** @type {string} */ letter) => key(faceOf(letter), letter, wordAttributes());
  const enter = key(t("key-enter"), "Enter", { class: "wide" });
  const erase = key("⌫", "Backspace", { class: "wide", "aria-label": t("key-delete") });

  const rows = layOut(about.keys.map(([letter]) => letter).sort(new Intl.Collator().compare)).map((letters) =>
    letters.map(letterKey),
  );
  rows.at(-1)?.unshift(enter);
  rows.at(-1)?.push(erase);
  element.replaceChildren(...rows.map((keys) => make("div", { dir: wordAttributes().dir }, ...keys)));
  keepFocus(element);
}

/**
 * A key shows its capital. Where two have the same one, as Greek σ and ς do, the variant shows itself.
 * @param {string} letter
 */
function faceOf(letter) {
  const capital = capitalOf(letter);
  const isShared = about.keys.some(([other]) => other !== letter && capitalOf(other) === capital);
  return isShared && capital.toLowerCase() !== letter ? letter : capital;
}

/**
 * Rows of letters: the site's own, or those of the page's language, under a row for any letters that they lack. Where
 * neither suits the list, its letters go in order. The last row leaves room for Enter and Delete.
 * @param {string[]} letters
 */
function layOut(letters) {
  const isLatin = letters.filter((letter) => /^[a-z]$/.test(letter)).length >= FEWEST_LATIN_LETTERS;
  const usual = t("keyboard-rows").split(" ").map((row) => [...row]);
  const rows = (about.keyboard ?? (isLatin ? usual : []))
    .map((row) => row.filter((letter) => letters.includes(letter)))
    .filter((row) => row.length > 0);
  if (rows.length > 0) {
    const others = letters.filter((letter) => !rows.flat().includes(letter));
    return [...inRows(others, Math.max(KEYS_IN_A_ROW, ...rows.map((row) => row.length))), ...rows];
  }
  const inLastRow = KEYS_IN_A_ROW - 3;
  return [...inRows(letters.slice(0, -inLastRow), KEYS_IN_A_ROW), letters.slice(-inLastRow)];
}

/**
 * As few rows as will do, of even length.
 * @param {string[]} letters
 * @param {number} most
 */
function inRows(letters, most) {
  const count = Math.ceil(letters.length / most);
  const start = (/** @type {number} */ row) => Math.ceil((row * letters.length) / count);
  return Array.from({ length: count }, (_, row) => letters.slice(start(row), start(row + 1)));
}
