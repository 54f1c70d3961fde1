// Checks that the page's styles work in the oldest browsers that it supports, and in either direction of text.

import { OLDEST_BROWSERS } from "./oldest-browsers.js";

export default {
  plugins: ["stylelint-no-unsupported-browser-features"],
  rules: {
    // Safari lacks touch-action only on the desktop, which has no touch.
    "plugin/no-unsupported-browser-features": [
      true,
      { browsers: OLDEST_BROWSERS, ignorePartialSupport: true, ignore: ["css-touch-action"] },
    ],
    // The plugin's data lacks these.
    "function-disallowed-list": ["light-dark", "color-mix"],
    "property-disallowed-list": ["left", "right", "/^(margin|padding|border)-(left|right)/"],
  },
};
