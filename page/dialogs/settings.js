// The dialog of the player's preferences.

import { store } from "../browser.js";
import { offeredGames } from "../games/offered.js";
import { isColourBlind, isSwitchedOn, wantsKeyboard, wordPreferences } from "../preferences.js";
import { about, context } from "../site.js";
import { clueStyleOf } from "../state/round.js";
import { t } from "../text/catalog.js";
import { byId, make } from "../widgets/dom.js";
import { field, showField } from "../widgets/forms.js";
import { openDialog } from "../widgets/modal.js";

const form = byId("settings");

function switchesOfGames() {
  return offeredGames().flatMap(({ switches = [] }) => switches);
}

export function setUpSettings() {
  for (const name of switchesOfGames()) {
    form.append(make("label", { class: "setting" }, make("span", {}, t(name)), make("input", { type: "checkbox", name })));
  }
  showField(form, "spelling", about.has_spellings);
  showField(form, "clue-style", about.has_crossword_clues);
  showField(form, "easy", about.easy_sizes.length > 0);
  showField(form, "keyboard", about.keys.length > 0);
  form.addEventListener("change", ({ target }) => {
    const { name, type, checked, value } = /** @type {HTMLInputElement} */ (target);
    store.set(name, type === "checkbox" ? checked : value);
  });
}

export function openSettings() {
  const { easy, spelling = "" } = wordPreferences();
  field(form, "theme").value = store.get("theme") ?? "";
  field(form, "colour-blind").checked = isColourBlind();
  field(form, "spelling").value = spelling;
  field(form, "clue-style").value = clueStyleOf(context) ?? "plain";
  field(form, "easy").checked = easy;
  field(form, "keyboard").checked = wantsKeyboard();
  for (const name of switchesOfGames()) field(form, name).checked = isSwitchedOn(name);
  openDialog("settings");
}
