// Reading and filling forms, and turning the engine's advice into their controls.

import { t } from "../text/catalog.js";
import { button, make } from "./dom.js";

/** @import { Failure } from "../state/engine.js" */

/**
 * @param {HTMLElement} form
 * @param {string} name
 */
export function field(form, name) {
  return /** @type {HTMLInputElement} */ (form.querySelector(`[name="${name}"]`));
}

/**
 * @param {HTMLElement} form
 * @param {string} name
 * @param {boolean} applies
 */
export function showField(form, name, applies) {
  field(form, name).closest("label")?.toggleAttribute("hidden", !applies);
}

/**
 * Replaces the options of a menu, and keeps its choice if that is still among them.
 * @param {HTMLInputElement} menu
 * @param {[value: string, label: string][]} options
 */
export function setOptions(menu, options, chosen = menu.value) {
  menu.replaceChildren(...options.map(([value, label]) => make("option", { value }, label)));
  if (options.some(([value]) => value === chosen)) menu.value = chosen;
}

/**
 * @param {HTMLElement} form
 * @param {() => unknown} action
 */
export function onSubmit(form, action) {
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    action();
  });
}

/**
 * A button that puts a value in a field and submits the form.
 * @param {HTMLElement} form
 * @param {string} label
 * @param {string} name
 * @param {string} value
 */
export function fillButton(form, label, name, value) {
  return button(label, () => {
    const control = field(form, name);
    if (control.type === "checkbox") control.checked = value === "true";
    else control.value = value;
    control.form?.requestSubmit();
  });
}

/**
 * A button for each listed word that is close to the misspelt word of a field.
 * @param {HTMLElement} form
 * @param {Failure} failure
 */
export function suggestionButtons(form, { argument, suggestions }) {
  return argument ? suggestions.map((suggestion) => fillButton(form, suggestion, argument, suggestion)) : [];
}

/**
 * What leads from a message to its suggestions, if it has any.
 * @param {unknown[]} suggestions
 */
export function didYouMean(suggestions) {
  return suggestions.length ? `${t("full-stop")} ${t("did-you-mean")}` : "";
}
