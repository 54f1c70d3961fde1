import js from "@eslint/js";
import compat from "eslint-plugin-compat";
import globals from "globals";

import { OLDEST_BROWSERS } from "./oldest-browsers.js";

/** The plugin cannot tell the types of objects, so it misses these. tsc's library of ES2022 catches the newer methods of arrays. */
const NEWER_PROPERTIES = [
  {
    selector: "MemberExpression[property.name=/^aria[A-Z]/]",
    message: "Firefox 115 has no ARIA properties; use setAttribute.",
  },
];

export default [
  js.configs.recommended,
  {
    files: ["page/**/*.js"],
    languageOptions: { ecmaVersion: 2022, globals: globals.browser },
    plugins: { compat },
    settings: { browsers: OLDEST_BROWSERS, lintAllEsApis: true },
    rules: { "compat/compat": "error", "no-restricted-syntax": ["error", ...NEWER_PROPERTIES] },
  },
  {
    // Node runs these, so they take the storage, the clock and the engine as arguments.
    files: ["page/state/*.js", "page/games/ends.js", "page/games/*/rules.js"],
    rules: {
      "no-restricted-globals": ["error", "document", "window", "localStorage", "location", "history", "navigator"],
      "no-restricted-properties": ["error", { object: "Date", property: "now" }],
    },
  },
  { files: ["page/supported.js"], languageOptions: { ecmaVersion: 5, sourceType: "script" } },
  { files: ["tools/**/*.js"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { rules: { eqeqeq: "error", "prefer-const": "error" } },
];
