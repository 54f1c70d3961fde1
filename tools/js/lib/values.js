// JavaScript's values in the forms that the engine takes. It trusts the types that it is given, so they are checked here.

import { List } from "./engine.js";

/** @import { Bytes, Words } from "./arguments.js" */

/**
 * @param {unknown} value
 * @returns {string}
 */
export function text(value) {
  if (typeof value !== "string") throw new TypeError(`expected a string, not ${value === null ? null : typeof value}`);
  return value;
}

/** @param {Bytes} value */
export function bytes(value) {
  if (value instanceof ArrayBuffer) return new Uint8Array(value);
  if (ArrayBuffer.isView(value)) return new Uint8Array(value.buffer, value.byteOffset, value.byteLength);
  throw new TypeError("expected a Uint8Array or an ArrayBuffer");
}

/**
 * An object of options as JSON, with the options that a method's own arguments give.
 * @param {object} [options]
 * @param {object} [more]
 */
export function json(options, more) {
  if (options === undefined && more === undefined) return "{}";
  if (options !== undefined && (typeof options !== "object" || Array.isArray(options))) {
    throw new TypeError("expected an object of options");
  }
  return JSON.stringify({ ...options, ...more }, plain);
}

/**
 * Gives JSON.stringify the values that it would lose or refuse.
 * @this {Record<string, unknown>}
 * @param {string} key
 * @param {unknown} value
 */
function plain(key, value) {
  const original = this[key];
  if (original instanceof Date) return localDay(original);
  if (typeof value === "bigint" || (typeof value === "number" && !Number.isFinite(value))) return String(value);
  if (value instanceof Map) return Object.fromEntries(value);
  if (value instanceof ArrayBuffer || ArrayBuffer.isView(original)) throw new TypeError(`give ${key} as text, not bytes`);
  return isIterable(value) ? Array.from(value) : value;
}

/**
 * The day on the player's own calendar, as YYYY-MM-DD.
 * @param {Date} date
 */
function localDay(date) {
  return [date.getFullYear(), date.getMonth() + 1, date.getDate()].map((part) => `${part}`.padStart(2, "0")).join("-");
}

/**
 * @param {unknown} value
 * @returns {value is Iterable<unknown>}
 */
function isIterable(value) {
  return typeof value === "object" && value !== null && Symbol.iterator in value;
}

/** @param {Words} words */
export function list(words) {
  if (words === "english") return List.english();
  if (typeof words === "string") return List.file(new TextEncoder().encode(words));
  if (words instanceof ArrayBuffer || ArrayBuffer.isView(words)) return List.file(bytes(words));
  if (typeof words !== "object" || words === null) throw new TypeError("expected words, or the content of a word list");
  if (words instanceof Map) return List.entries(JSON.stringify([...words]));
  if (isIterable(words)) return List.entries(JSON.stringify([...words].map((word) => [word, 0])));
  if ("dic" in words && "aff" in words && typeof words.dic !== "number") {
    return List.hunspell(bytes(words.dic), bytes(/** @type {Bytes} */ (words.aff)));
  }
  return List.entries(JSON.stringify(Object.entries(words)));
}
