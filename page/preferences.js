// The player's preferences, which every site on a host shares.

import { store } from "./browser.js";
import { embeddedLink } from "./embed/address.js";
import { about } from "./site.js";
import { isTouchScreen } from "./widgets/dom.js";

/** Applies the theme and the colours of results, now and whenever any tab changes them. */
export function followColours() {
  const apply = () => {
    document.documentElement.dataset.theme = store.get("theme") ?? "";
    document.documentElement.classList.toggle("colour-blind", isColourBlind());
  };
  store.onChange(apply);
  apply();
}

export function isColourBlind() {
  return store.get("colour-blind") === true;
}

/** The preferences that shape a puzzle, where the list has such words. A site that embeds a daily chooses them. */
export function wordPreferences() {
  const link = embeddedLink();
  return {
    easy: about.easy_sizes.length > 0 && (link ? link.has("easy") : store.get("easy") === true),
    spelling: (about.has_spellings && (link ?? store).get("spelling")) || undefined,
  };
}

/**
 * Calls back when any tab changes some preferences.
 * @param {() => unknown} read gives them
 * @param {() => void} listener
 */
export function onPreferences(read, listener) {
  let known = JSON.stringify(read());
  store.onChange(() => {
    const before = known;
    known = JSON.stringify(read());
    if (known !== before) listener();
  });
}

export function wantsKeyboard() {
  return about.keys.length > 0 && (store.get("keyboard") ?? isTouchScreen());
}

/** @param {string} name one of a game's own `switches` */
export function isSwitchedOn(name) {
  return store.get(name) !== false;
}
