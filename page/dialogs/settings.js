// The player's preferences, and their dialog.

import { openDialog } from "../widgets/modal.js";
import { byId, isTouchScreen } from "../widgets/dom.js";
import { field, showField } from "../widgets/forms.js";
import { onStorageChange, recall, remember } from "../state/store.js";
import { about } from "../text/letters.js";

const form = byId("settings");

/** Applies the theme, now and whenever any tab changes it. */
export function followTheme() {
  const apply = () => (document.documentElement.dataset.theme = recall("theme") ?? "");
  onStorageChange(apply);
  apply();
}

/** The preferences that shape a puzzle, where the list has such words. */
export function wordPreferences() {
  return {
    easy: about.easy_sizes.length > 0 && recall("easy") === true,
    spelling: (about.has_spellings && recall("spelling")) || undefined,
  };
}

/**
 * Calls back when any tab changes those.
 * @param {() => void} listener
 */
export function onWordPreferences(listener) {
  let known = JSON.stringify(wordPreferences());
  onStorageChange(() => {
    const before = known;
    known = JSON.stringify(wordPreferences());
    if (known !== before) listener();
  });
}

/** @param {boolean} easy */
export function setEasy(easy) {
  remember("easy", easy);
}

export function wantsKeyboard() {
  return about.keys.length > 0 && (recall("keyboard") ?? isTouchScreen());
}

export function openSettings() {
  const { easy, spelling = "" } = wordPreferences();
  field(form, "theme").value = recall("theme") ?? "";
  field(form, "spelling").value = spelling;
  field(form, "easy").checked = easy;
  field(form, "keyboard").checked = wantsKeyboard();
  showField(form, "spelling", about.has_spellings);
  showField(form, "easy", about.easy_sizes.length > 0);
  showField(form, "keyboard", about.keys.length > 0);
  openDialog("settings");
}

form.addEventListener("change", ({ target }) => {
  const { name, type, checked, value } = /** @type {HTMLInputElement} */ (target);
  remember(name, type === "checkbox" ? checked : value);
});
