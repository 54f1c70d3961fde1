// Opening the page's dialogs, and the two that any part of it may need.

import { t } from "../text/catalog.js";
import { byId, isTouchScreen, keepFocus } from "./dom.js";

/** @param {string} id */
export function dialog(id) {
  return /** @type {HTMLDialogElement} */ (byId(id));
}

/**
 * Resolves once it has closed.
 * @param {string} id
 */
export function openDialog(id) {
  const element = dialog(id);
  element.showModal();
  // On a short screen, the browser has scrolled down to the button that has the focus.
  element.scrollTop = 0;
  return new Promise((resolve) => element.addEventListener("close", resolve, { once: true }));
}

export function closeDialogs() {
  for (const element of document.querySelectorAll("dialog")) element.close();
}

/**
 * Asks before something that cannot be taken back. The focus starts on the harmless answer.
 * @param {string} question
 * @param {string} consequence
 * @param {string} action the label of the button that goes ahead
 */
export async function confirmed(question, consequence, action) {
  byId("confirm-title").textContent = question;
  byId("confirm-text").textContent = consequence;
  byId("confirm-yes").textContent = action;
  const closed = openDialog("confirm").then(() => false);
  // The `close` event comes some time after the click, and what the player types meanwhile must not go astray.
  const agreed = new Promise((resolve) => {
    byId("confirm-yes").onclick = () => {
      dialog("confirm").close();
      resolve(true);
    };
  });
  return Promise.race([agreed, closed]);
}

/**
 * Copies text, and says whether it did. Where the browser forbids that, it shows the text to be copied by hand.
 * @param {string} text
 */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    showToCopy(text, t("copy-reason"));
    return false;
  }
}

/**
 * @param {string} text
 * @param {string} reason why the player has to copy it
 */
export function showToCopy(text, reason) {
  const area = /** @type {HTMLTextAreaElement} */ (byId("copy-text"));
  byId("copy-reason").textContent = reason;
  area.value = text;
  openDialog("copy");
  area.select();
}

/**
 * Hands text to a phone's share sheet, or else copies it and says whether it did.
 * @param {string} text
 */
export async function share(text) {
  if (!isTouchScreen() || !navigator.share) return copy(text);
  try {
    await navigator.share({ text });
    return false;
  } catch (error) {
    const wasDismissed = error instanceof DOMException && error.name === "AbortError";
    return !wasDismissed && copy(text);
  }
}

// A click on a button moves Chromium's caret out of the rung. The rung gets the focus back when the dialog closes, but
// takes no letters without the caret.
for (const button of document.querySelectorAll("dialog button")) keepFocus(/** @type {HTMLElement} */ (button));

// A sandboxed frame may not submit a form, even one that only closes its dialog.
for (const button of document.querySelectorAll("form[method=dialog] button:not([type=button])")) {
  button.addEventListener("click", (event) => {
    event.preventDefault();
    button.closest("dialog")?.close();
  });
}
