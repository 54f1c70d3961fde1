// English for the solver, whose messages are not in the catalogue.

export { capitalized } from "./catalog.js";

/**
 * @param {number} count
 * @param {string} noun
 */
export function counted(count, noun) {
  return `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;
}
