// The files of a site that depend on its owner's words and site.json. A fault in those is found here, by whoever makes
// the site, and not by its players.

import { closeSync, existsSync, fstatSync, openSync, readFileSync, readSync } from "node:fs";
import { dirname, resolve } from "node:path";

import { Engine, List, checkReplaceable } from "../lib/engine.js";
import { load } from "../lib/load.js";

/**
 * @typedef {object} Sources
 * @property {string} [index] an index or a word list, in place of built-in English
 * @property {string} [site] a site.json
 * @property {string} [encoding] of the text files that are neither UTF-8 nor marked by a BOM
 * @property {(note: string) => void} [onNote] takes each remark on the site's files
 */

/** The engine refuses a longer word list, so no more is read of one that has no end. */
const MOST_LIST_BYTES = 512 << 20;
const CHUNK_BYTES = 1 << 20;

/**
 * The files, and the path of each file that was read to make them.
 * @param {Sources} sources
 */
export async function ownFiles({ index, site, encoding, onNote }) {
  await load();
  /** @type {Map<string, Buffer | string>} */
  const files = new Map();
  /** @type {string[]} */
  const inputs = [];
  const add = (/** @type {string} */ name, /** @type {Uint8Array} */ content) => files.set(name, Buffer.from(content));
  /** @type {typeof read} */
  const readInput = (file, most) => {
    inputs.push(file);
    return read(file, most);
  };
  const engine = index === undefined ? Engine.english("change1") : naming(index, () => open(index, encoding, readInput));
  try {
    if (index !== undefined) {
      add("words.idx", engine.toBytes());
      add("annotations.bin", engine.annotations());
      files.set("words.js", "export const HAS_OWN_WORDS = true;\n");
    }
    const named = {
      add,
      /** @type {(path: string | undefined, most: number) => Uint8Array} */
      read(path, most) {
        if (site === undefined) return Buffer.from("{}");
        return readInput(path === undefined ? site : resolve(dirname(site), path), most);
      },
    };
    const notes = naming(site ?? "the site", () => engine.writeSite(named, index !== undefined, encoding));
    // The page gets its text from about.json, so the engine need not download it too.
    const data = JSON.parse(String(files.get("site-data.json")));
    files.set("site-data.json", JSON.stringify({ ...data, catalog: { ...data.catalog, entries: {} } }));
    for (const note of notes) onNote?.(note);
  } finally {
    engine.free();
  }
  return { files, inputs };
}

/**
 * Opens an index, or builds one of a word list. A Hunspell dictionary has its .aff file beside it.
 * @param {string} file
 * @param {string | undefined} encoding
 * @param {typeof read} readInput
 */
function open(file, encoding, readInput) {
  const content = readInput(file);
  if (isIndex(file, content)) return Engine.fromBytes(content);
  const affixes = file.replace(/\.dic$/, ".aff");
  const list =
    affixes !== file && existsSync(affixes) ? List.hunspell(content, readInput(affixes)) : List.file(content);
  return Engine.build(list, undefined, undefined, JSON.stringify({ encoding }));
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
 * Reads a file, but stops once it has more than `most` bytes. It throws a string, which the engine can put in a message.
 * @param {string} file
 * @param {number} [most]
 * @returns {Buffer}
 */
function read(file, most) {
  let handle;
  try {
    handle = openSync(file, "r");
    if (most === undefined && fstatSync(handle).isFile()) return readFileSync(handle);
    const chunks = [];
    for (let size = 0; size <= (most ?? MOST_LIST_BYTES); ) {
      const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
      const length = readSync(handle, chunk);
      if (length === 0) break;
      chunks.push(chunk.subarray(0, length));
      size += length;
    }
    return Buffer.concat(chunks);
  } catch (error) {
    throw `cannot be read (${Object(error).code})`;
  } finally {
    if (handle !== undefined) closeSync(handle);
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
