/** The oldest browsers that the page supports. docs/games.md and the page's own message name them too. */
export const OLDEST_BROWSERS = ["safari 16", "ios_saf 16", "firefox 115", "chrome 109"];
