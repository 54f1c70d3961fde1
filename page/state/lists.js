// Recognising the word list, so that its saved games stay with it when the host edits it.
//
// A site may name its games. Otherwise a list is the one in storage that shares most of its words, which the
// engine's fingerprint lets the page estimate. The stored fingerprint is renewed on each visit, and so follows the edits.

import { allGames, mergeGame, useList } from "./saves.js";
import { recallAll, remember } from "./store.js";
import { about } from "../text/letters.js";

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
 * @property {Record<string, boolean>} earlier for each store of an earlier release that was examined, whether it is this list's
 * @typedef {ListIdentity & KnownListFields} KnownList
 */

/** Two lists are the same one if the words in both are at least this share of the words in either. */
const LEAST_SIMILARITY = 0.5;

/** @returns {ListIdentity} */
export function listIdentity() {
  return { name: about.id ?? null, english: about.english, rule: about.rule, fingerprint: about.fingerprint };
}

/**
 * Whether games that were saved with another list belong to this one.
 * @param {ListIdentity} other
 */
export function isThisList(other) {
  return about.id && other.name ? about.id === other.name : similarity(other) >= LEAST_SIMILARITY;
}

/**
 * Finds this list in storage, or adds it, and makes its games the ones in use.
 * @returns {KnownList}
 */
export function openList() {
  /** @type {KnownList[]} */
  const known = Object.values(recallAll("list.")).filter((list) => Array.isArray(list?.fingerprint));
  const unnamed = known.filter((list) => !list.name && isThisList(list));
  unnamed.sort((one, other) => similarity(other) - similarity(one));
  const found = about.id ? known.find(({ name }) => name === about.id) : unnamed[0];
  const list = { id: newId(known), earlier: {}, ...found, ...listIdentity(), path: location.pathname };
  useList(list.id);
  // A site that has just been given a name keeps the games that were played at its address.
  const before = !found && unnamed.find(({ path }) => path === list.path);
  if (before) allGames(before.id).forEach(mergeGame);
  saveList(list);
  return list;
}

/** @param {KnownList} list */
export function saveList(list) {
  remember(`list.${list.id}`, list);
}

/** @param {KnownList[]} known */
function newId(known) {
  if (about.id) return `site-${about.id}`;
  let id = about.legacy_id;
  while (known.some((list) => list.id === id)) id += "+";
  return id;
}

/**
 * An estimate of the Jaccard similarity of two lists, from the smallest hashes of the words in either.
 * @param {ListIdentity} other
 */
function similarity({ english, rule, fingerprint }) {
  if (rule !== about.rule || english !== about.english) return 0;
  const [ours, theirs] = [new Set(about.fingerprint), new Set(fingerprint)];
  const either = [...new Set([...ours, ...theirs])].sort((one, other) => one - other);
  const sample = either.slice(0, Math.max(ours.size, theirs.size));
  // Built-in English has no fingerprint.
  return sample.length ? sample.filter((hash) => ours.has(hash) && theirs.has(hash)).length / sample.length : 1;
}
