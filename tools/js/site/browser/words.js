/**
 * The site's own index, or null for built-in English.
 * @type {string | null}
 */
export const INDEX_FILE = null;
