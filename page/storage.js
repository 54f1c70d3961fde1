// Values that outlive a reload, and that every tab shares.

const PREFIX = "changeling.";

/**
 * What the browser would not store. It lasts as long as the page.
 * @type {Map<string, string>}
 */
const unstored = new Map();
const changes = new EventTarget();

addEventListener("storage", () => changes.dispatchEvent(new Event("change")));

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
  changes.dispatchEvent(new Event("change"));
}

/**
 * Every value whose key starts so.
 * @param {string} start
 */
export function recallAll(start) {
  const keys = new Set([...storedKeys(), ...unstored.keys()]);
  return [...keys].filter((key) => key.startsWith(start)).map(recall);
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

function storedKeys() {
  try {
    const keys = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
    return keys.map((key) => key.slice(PREFIX.length));
  } catch {
    return [];
  }
}
