// The on-screen keyboard, made from the list's own letters.

import { t } from "../text/catalog.js";
import { button, keepFocus, make } from "./dom.js";
import { about, capitalOf, script } from "../text/letters.js";

/** @import { Entry } from "./entry.js" */

const QWERTY = ["qwertyuiop", "asdfghjkl", "zxcvbnm"];
/** As many keys of 44 pixels as fit across a phone. */
const KEYS_IN_A_ROW = 8;
/** With fewer of the letters a to z, a list does not get them in their usual places. */
const FEWEST_FOR_QWERTY = 20;

/**
 * @param {HTMLElement} element
 * @param {() => Entry | undefined} activeEntry
 */
export function buildKeyboard(element, activeEntry) {
  const key = (/** @type {string} */ face, /** @type {(entry: Entry) => void} */ press, attributes = {}) =>
    button(face, () => pressOn(activeEntry(), press), { tabindex: "-1", ...attributes });
  const letterKey = (/** @type {string} */ letter) => key(faceOf(letter), (entry) => entry.type(letter), script());
  const enter = key(t("key-enter"), (entry) => entry.submit(), { class: "wide" });
  const erase = key("⌫", (entry) => entry.erase(), { class: "wide", "aria-label": t("key-delete") });

  const rows = layOut(about.keys.map(([letter]) => letter).sort(new Intl.Collator().compare)).map((letters) =>
    letters.map(letterKey),
  );
  rows.at(-1)?.unshift(enter);
  rows.at(-1)?.push(erase);
  element.replaceChildren(...rows.map((keys) => make("div", { dir: script().dir }, ...keys)));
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
 * @param {Entry | undefined} entry
 * @param {(entry: Entry) => void} press
 */
function pressOn(entry, press) {
  if (!entry) return;
  entry.focus();
  press(entry);
}

/**
 * Rows of letters. The last leaves room for Enter and Delete.
 * @param {string[]} letters
 */
function layOut(letters) {
  const others = letters.filter((letter) => !/^[a-z]$/.test(letter));
  if (letters.length - others.length >= FEWEST_FOR_QWERTY) {
    const usual = QWERTY.map((row) => [...row].filter((letter) => letters.includes(letter)));
    return [...inRows(others, QWERTY[0].length), ...usual];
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
