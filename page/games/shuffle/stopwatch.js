// The time spent on a puzzle while it can be seen.
//
// Each move takes the time so far to the saved game. The time since the last move is stored by itself whenever the
// player leaves, so that a reload neither loses it nor counts the time away.

import { store } from "../../browser.js";

const KEY = "stopwatches";
const MOST_PUZZLES = 20;

export class Stopwatch {
  #puzzle;
  /** The seconds in the saved game. */
  #saved;
  /** The seconds until it was last started. */
  #counted;
  /** @type {number | undefined} when that was, while it runs */
  #started;
  #listening = new AbortController();

  /**
   * @param {string} puzzle anything that tells it from other puzzles
   * @param {number} saved
   */
  constructor(puzzle, saved) {
    this.#puzzle = puzzle;
    this.#saved = saved;
    // An entry that was made with another saved time is from an earlier attempt.
    this.#counted = Number(stored().find((entry) => entry.puzzle === puzzle && entry.saved === saved)?.seconds) || saved;
    const follow = () => (document.hidden ? this.#pause() : (this.#started ??= performance.now()));
    document.addEventListener("visibilitychange", follow, { signal: this.#listening.signal });
    // Safari does not always report a change of visibility when the page is left.
    addEventListener("pagehide", () => this.#pause(), { signal: this.#listening.signal });
    addEventListener("pageshow", follow, { signal: this.#listening.signal });
    follow();
  }

  get seconds() {
    return Math.round(this.#exactSeconds);
  }

  get #exactSeconds() {
    const running = this.#started === undefined ? 0 : (performance.now() - this.#started) / 1000;
    return this.#counted + running;
  }

  /**
   * Notes the seconds in the saved game. They are ahead of this tab's if the game went on in another.
   * @param {number} saved
   */
  follow(saved) {
    this.#saved = saved;
    if (saved > this.seconds) this.#counted += saved - this.#exactSeconds;
  }

  stop() {
    this.#listening.abort();
    // A screen is closed while the page draws, and storing anything would have it draw again.
    queueMicrotask(() => this.#pause());
  }

  #pause() {
    [this.#counted, this.#started] = [this.#exactSeconds, undefined];
    const others = stored().filter(({ puzzle }) => puzzle !== this.#puzzle);
    store.set(KEY, [{ puzzle: this.#puzzle, saved: this.#saved, seconds: this.#counted }, ...others].slice(0, MOST_PUZZLES));
  }
}

/** @returns {{puzzle: string, saved: number, seconds: number}[]} the latest first */
function stored() {
  const entries = store.get(KEY);
  return Array.isArray(entries) ? entries.map(Object) : [];
}
