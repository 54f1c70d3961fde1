// The player's preferences, and their dialog.

import { openDialog } from "./dialogs.js";
import { byId, isTouchScreen } from "./dom.js";
import { field, showField } from "./forms.js";
import { recall, remember } from "./storage.js";
import { about } from "./wordlist.js";

const form = byId("settings");

export function applyTheme() {
  document.documentElement.dataset.theme = recall("theme") ?? "";
}

/** The preferences that shape a puzzle, where the list has such words. */
export function wordPreferences() {
  return {
    easy: about.easy_sizes.length > 0 && recall("easy") === true,
    spelling: (about.has_spellings && recall("spelling")) || undefined,
  };
}

/** @param {boolean} easy */
export function setEasy(easy) {
  remember("easy", easy);
}

export function wantsKeyboard() {
  return about.keys.length > 0 && (recall("keyboard") ?? isTouchScreen());
}

/** Resolves when the dialog has closed. */
export function openSettings() {
  const { easy, spelling = "" } = wordPreferences();
  field(form, "theme").value = recall("theme") ?? "";
  field(form, "spelling").value = spelling;
  field(form, "easy").checked = easy;
  field(form, "keyboard").checked = wantsKeyboard();
  showField(form, "spelling", about.has_spellings);
  showField(form, "easy", about.easy_sizes.length > 0);
  showField(form, "keyboard", about.keys.length > 0);
  return openDialog("settings");
}

form.addEventListener("change", ({ target }) => {
  const { name, type, checked, value } = /** @type {HTMLInputElement} */ (target);
  remember(name, type === "checkbox" ? checked : value);
  applyTheme();
});
