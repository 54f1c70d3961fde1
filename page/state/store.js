// Values that outlive a reload, and that every tab shares.

const PREFIX = "changeling.";

export class Store {
  #storage;
  /** @type {Map<string, string>} What the browser would not store. It lasts as long as the page. */
  #unstored = new Map();
  /** @type {(() => void)[]} */
  #listeners = [];
  #isInChange = false;

  /** @param {() => Storage} storage gives `localStorage`, or throws where the browser forbids that */
  constructor(storage) {
    this.#storage = storage;
  }

  /** Whether the browser forbids storage, or has run out of it. */
  get isForgetful() {
    return this.#unstored.size > 0;
  }

  /**
   * @param {string} key
   * @returns {any} null where nothing readable is kept
   */
  get(key) {
    try {
      return JSON.parse(this.#unstored.get(key) ?? this.#storage().getItem(PREFIX + key) ?? "null");
    } catch {
      return null;
    }
  }

  /**
   * @param {string} key
   * @param {unknown} value
   */
  set(key, value) {
    const text = JSON.stringify(value);
    try {
      this.#storage().setItem(PREFIX + key, text);
      this.#unstored.delete(key);
    } catch {
      this.#unstored.set(key, text);
    }
    this.announceChange();
  }

  /** @param {string} key */
  delete(key) {
    this.#unstored.delete(key);
    if (this.#storedKeys().includes(key)) this.#storage().removeItem(PREFIX + key);
    this.announceChange();
  }

  /**
   * The values whose keys start with some text or match a pattern, by key.
   * @param {string | RegExp} pattern
   * @returns {Record<string, any>}
   */
  getAll(pattern) {
    const matches = (/** @type {string} */ key) =>
      typeof pattern === "string" ? key.startsWith(pattern) : pattern.test(key);
    const keys = [...this.#storedKeys(), ...this.#unstored.keys()].filter(matches);
    return Object.fromEntries(keys.map((key) => [key, this.get(key)]));
  }

  /**
   * Makes many changes, and tells the listeners once.
   * @template T
   * @param {() => T} work
   */
  inOneChange(work) {
    this.#isInChange = true;
    try {
      return work();
    } finally {
      this.#isInChange = false;
      this.announceChange();
    }
  }

  /** @param {() => void} listener */
  onChange(listener) {
    this.#listeners.push(listener);
  }

  /** Tells the listeners. The page calls it when another tab has changed the storage. */
  announceChange() {
    if (!this.#isInChange) for (const listener of this.#listeners) listener();
  }

  #storedKeys() {
    try {
      const keys = Object.keys(this.#storage()).filter((key) => key.startsWith(PREFIX));
      return keys.map((key) => key.slice(PREFIX.length));
    } catch {
      return [];
    }
  }
}
