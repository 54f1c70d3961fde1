// The browser's storage, clock and engine, in the forms that the code in `state` takes as arguments.

import { isEmbedded } from "./embed/address.js";
import { MINUTE_MS, dayOn } from "./state/days.js";
import { askThrough } from "./state/engine.js";
import { Store } from "./state/store.js";
import { send } from "./transport.js";

export const ask = askThrough(send);

export const store = new Store(() => localStorage);
addEventListener("storage", () => store.announceChange());

/** @type {import("./state/days.js").Clock} */
export const clock = { now: () => Date.now(), offsetAt: (time) => -new Date(time).getTimezoneOffset() };

let hasAskedToPersist = false;

export function today() {
  return dayOn(clock);
}

/**
 * Calls back each minute while the page is visible, and when it becomes visible again.
 * @param {() => void} listener
 */
export function onTimePassing(listener) {
  const ifVisible = () => document.hidden || listener();
  setInterval(ifVisible, MINUTE_MS);
  document.addEventListener("visibilitychange", ifVisible);
}

/**
 * Asks the browser not to clear the storage by itself. Firefox asks the player, so this waits for a first move,
 * and is never done on another site's page.
 */
export function askToPersist() {
  if (!hasAskedToPersist && !isEmbedded) navigator.storage?.persist?.().catch(() => {});
  hasAskedToPersist = true;
}

/**
 * The address bar is always a link to what is on the screen, and each puzzle has its own history entry.
 * A frame has no address bar, and its entries would get in the way of the Back button of the page around it.
 * @param {string} link
 * @param {"push" | "replace"} entry whether Back leads to what was on the screen
 */
export function setLink(link, entry) {
  if (isEmbedded || link === location.hash) return;
  if (entry === "push") history.pushState(null, "", link);
  else history.replaceState(null, "", link);
}
