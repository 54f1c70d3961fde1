// Recognising the word list, so that its saved games stay with it when the host edits it.
//
// A site may name its games. Otherwise a list is the one in storage that was played in the same folder of the host,
// and shares most of its words, which the engine's fingerprint lets the page estimate. The stored fingerprint is
// renewed on each visit, and so follows the edits.

import { mergeGame } from "./merge.js";
import { Saves } from "./saves.js";

/** @import { Surroundings } from "./context.js" */
/** @import { Store } from "./store.js" */
/** @import { About } from "../types.js" */

/**
 * @typedef {object} ListIdentity
 * @property {string | null} name the site's own name for its games
 * @property {boolean} english
 * @property {string} rule
 * @property {number[]} fingerprint
 */

/**
 * @typedef {object} KnownListFields
 * @property {string} id
 * @property {string} path where on this host it was last played
 * @property {string} [folder] the folder of the one site whose games these are. Release 2.0 did not keep sites apart
 * @property {number} [sharedUntil] the games that were last played by this time may be those of any site on the host
 * @property {Record<string, boolean>} earlier for each store of an earlier release that was examined, whether it is this list's
 * @typedef {ListIdentity & KnownListFields} KnownList
 */

/** Two lists are the same one if the words in both are at least this share of the words in either. */
const LEAST_SIMILARITY = 0.5;

/**
 * @param {About} about
 * @returns {ListIdentity}
 */
export function listIdentity({ id, english, rule, fingerprint }) {
  return { name: id ?? null, english, rule, fingerprint };
}

/**
 * Whether games that were saved with another list can be played with this one.
 * @param {About} about
 * @param {ListIdentity} other
 */
export function isSameList(about, other) {
  return about.id && other.name ? about.id === other.name : similarity(about, other) >= LEAST_SIMILARITY;
}

/**
 * Finds this list in storage, or adds it.
 * @param {Surroundings} surroundings
 */
export function openList({ store, clock, about, games, path }) {
  /** @type {KnownList[]} */
  const known = Object.values(store.getAll("list.")).filter((list) => Array.isArray(list?.fingerprint));
  const unnamed = known.filter((list) => !list.name && isSameList(about, list));
  unnamed.sort((one, other) => similarity(about, other) - similarity(about, one));
  for (const shared of unnamed.filter(({ folder }) => folder === undefined)) {
    saveList(store, Object.assign(shared, { folder: folderOf(String(shared.path)), sharedUntil: clock.now() }));
  }

  const folder = folderOf(path);
  const playedHere = unnamed.find((list) => list.folder === folder);
  const found = about.id ? known.find(({ name }) => name === about.id) : playedHere;
  /** @type {KnownList} */
  const list = { id: newId(about, known), earlier: {}, ...found, ...listIdentity(about), path, folder };
  const saves = new Saves(store, list.id, games);
  // A site that has just been given a name keeps the games of its folder. One whose games were mixed with another
  // site's gets a copy of them all, since nothing says which were its own.
  const source = found ? undefined : (playedHere ?? unnamed.find(({ sharedUntil }) => sharedUntil && !about.id));
  if (source) {
    const until = source === playedHere ? Infinity : (source.sharedUntil ?? 0);
    for (const saved of new Saves(store, source.id, games).all()) if (saved.touched <= until) mergeGame(saves, saved);
  }
  saveList(store, list);
  return { list, saves };
}

/**
 * @param {Store} store
 * @param {KnownList} list
 */
export function saveList(store, list) {
  store.set(`list.${list.id}`, list);
}

/**
 * The same for a site's page whether or not the address has its file name.
 * @param {string} path
 */
function folderOf(path) {
  return path.slice(0, path.lastIndexOf("/") + 1);
}

/**
 * @param {About} about
 * @param {KnownList[]} known
 */
function newId(about, known) {
  if (about.id) return `site-${about.id}`;
  let id = about.legacy_id;
  while (known.some((list) => list.id === id)) id += "+";
  return id;
}

/**
 * An estimate of the Jaccard similarity of two lists, from the smallest hashes of the words in either.
 * @param {About} about
 * @param {ListIdentity} other
 */
function similarity(about, { english, rule, fingerprint }) {
  if (rule !== about.rule || english !== about.english) return 0;
  const [ours, theirs] = [new Set(about.fingerprint), new Set(fingerprint)];
  const either = [...new Set([...ours, ...theirs])].sort((one, other) => one - other);
  const sample = either.slice(0, Math.max(ours.size, theirs.size));
  // Built-in English has no fingerprint.
  return sample.length ? sample.filter((hash) => ours.has(hash) && theirs.has(hash)).length / sample.length : 1;
}
