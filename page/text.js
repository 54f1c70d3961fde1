// Small pieces of English.

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}

/** @param {string} text */
export function capitalized(text) {
  return text.replace(/^[a-z]/, (first) => first.toUpperCase());
}

/**
 * One of the engine's messages, with a capital and a full stop.
 * @param {string} text
 */
export function sentence(text) {
  return capitalized(text).replace(/[^.?!…]$/u, "$&.");
}
