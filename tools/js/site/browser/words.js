/**
 * Whether the site has an index of its own, in place of built-in English.
 * @type {boolean}
 */
export const HAS_OWN_WORDS = false;
