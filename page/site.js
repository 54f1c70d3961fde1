// What the engine says of this site and its words, and the player's games there. Both are set before any view is shown.

/** @type {import("./types.js").About} */
export let about;

/** @type {import("./state/context.js").Context} */
export let context;

/** @param {typeof context} opened */
export function useContext(opened) {
  [about, context] = [opened.about, opened];
}
