// Values that outlive a reload, and that every tab shares.

const PREFIX = "changeling.";

/**
 * What the browser would not store. It lasts as long as the page.
 * @type {Map<string, string>}
 */
const unstored = new Map();
const changes = new EventTarget();
let isInChange = false;
let hasAskedToPersist = false;

addEventListener("storage", announceChange);

/**
 * @param {string} key
 * @returns {any} null where nothing readable is kept
 */
export function recall(key) {
  try {
    return JSON.parse(unstored.get(key) ?? localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(PREFIX + key, text);
    unstored.delete(key);
  } catch {
    unstored.set(key, text);
  }
  announceChange();
}

/** @param {string} key */
export function forget(key) {
  unstored.delete(key);
  if (storedKeys().includes(key)) localStorage.removeItem(PREFIX + key);
  announceChange();
}

/**
 * The values whose keys start with some text or match a pattern, by key.
 * @param {string | RegExp} pattern
 * @returns {Record<string, any>}
 */
export function recallAll(pattern) {
  const matches = (/** @type {string} */ key) =>
    typeof pattern === "string" ? key.startsWith(pattern) : pattern.test(key);
  return Object.fromEntries([...storedKeys(), ...unstored.keys()].filter(matches).map((key) => [key, recall(key)]));
}

/**
 * Makes many changes, and tells the listeners once.
 * @template T
 * @param {() => T} work
 */
export function inOneChange(work) {
  isInChange = true;
  try {
    return work();
  } finally {
    isInChange = false;
    announceChange();
  }
}

/** Asks the browser not to clear the storage by itself. Firefox asks the player, so this waits for a first move. */
export function askToPersist() {
  if (!hasAskedToPersist) navigator.storage?.persist?.().catch(() => {});
  hasAskedToPersist = true;
}

/** Whether the browser forbids storage, or has run out of it. */
export function isForgetful() {
  return unstored.size > 0;
}

/**
 * Calls back after any change, in this tab or another.
 * @param {() => void} listener
 */
export function onStorageChange(listener) {
  changes.addEventListener("change", listener);
}

function announceChange() {
  if (!isInChange) changes.dispatchEvent(new Event("change"));
}

function storedKeys() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}
