// What outlives a reload: the link in the address bar, and the games in progress.

const PREFIX = "changeling.";

/**
 * @param {string} key
 * @returns {any} null where nothing is kept, or the browser forbids storage
 */
export function recall(key) {
  try {
    return JSON.parse(localStorage.getItem(PREFIX + key) ?? "null");
  } catch {
    return null;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(PREFIX + key, JSON.stringify(value));
  } catch {
    // The game goes on without storage; only a reload loses it.
  }
}

export function currentLink() {
  const [view = "", query] = location.hash.slice(1).split("?");
  return { view: view || "ladder", parameters: new URLSearchParams(query) };
}

/**
 * Makes the address bar a link to what a view shows, unless the player has left that view.
 * @param {string} view
 * @param {Record<string, string>} parameters
 */
export function setLink(view, parameters) {
  if (currentLink().view === view) history.replaceState(null, "", `#${view}?${new URLSearchParams(parameters)}`);
}
