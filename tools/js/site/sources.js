// The files of a site that depend on its owner's words and site.json. A fault in those is found here, by whoever makes
// the site, and not by its players.

import { existsSync, readFileSync } from "node:fs";
import { dirname, resolve } from "node:path";

import { Engine, List, checkReplaceable } from "../lib/engine.js";
import { load } from "../lib/load.js";

/**
 * @typedef {object} Sources
 * @property {string} [index] an index or a word list, in place of built-in English
 * @property {string} [site] a site.json
 */

/** @param {Sources} sources */
export async function ownFiles({ index, site }) {
  await load();
  /** @type {Map<string, Buffer | string>} */
  const files = new Map();
  const add = (/** @type {string} */ name, /** @type {Uint8Array} */ content) => files.set(name, Buffer.from(content));
  const engine = index === undefined ? Engine.english("change1") : naming(index, () => open(index));
  try {
    if (index !== undefined) {
      add("words.idx", engine.toBytes());
      add("annotations.bin", engine.annotations());
      files.set("words.js", "export const HAS_OWN_WORDS = true;\n");
    }
    const named = { add, read: (/** @type {string} */ path) => read(resolve(dirname(site ?? "."), path)) };
    naming(site ?? "the site", () => engine.writeSite(site === undefined ? Buffer.from("{}") : read(site), named));
  } finally {
    engine.free();
  }
  return files;
}

/**
 * Opens an index, or builds one of a word list. A Hunspell dictionary has its .aff file beside it.
 * @param {string} file
 */
function open(file) {
  const content = read(file);
  if (isIndex(file, content)) return Engine.fromBytes(content);
  const affixes = file.replace(/\.dic$/, ".aff");
  const list =
    affixes !== file && existsSync(affixes) ? List.hunspell(content, read(affixes)) : List.file(content);
  return Engine.build(list, undefined, undefined, "{}");
}

/**
 * Only an index, even a damaged one, may be replaced by another.
 * @param {string} file
 * @param {Uint8Array} content
 */
function isIndex(file, content) {
  try {
    checkReplaceable(file, content);
    return content.length > 0;
  } catch {
    return false;
  }
}

/**
 * It throws a string, which the engine can put in a message.
 * @param {string} file
 */
function read(file) {
  try {
    return readFileSync(file);
  } catch (error) {
    throw `cannot be read (${Object(error).code})`;
  }
}

/**
 * Puts a file's name before the message of any error about it.
 * @template T
 * @param {string} file
 * @param {() => T} work
 */
function naming(file, work) {
  try {
    return work();
  } catch (error) {
    throw new Error(`${file}: ${error instanceof Error ? error.message : error}`, { cause: error });
  }
}
