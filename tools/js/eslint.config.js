import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["lib/engine.js", "lib/views.js", "site/page", "site/wasm"] },
  js.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser, ...globals.serviceworker } } },
  { rules: { eqeqeq: "error", "prefer-const": "error" } },
];
