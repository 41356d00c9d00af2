import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { rules: { eqeqeq: "error", "no-var": "error", "prefer-const": "error" } },
  { files: ["main.js", "host.js", "page/**"], languageOptions: { globals: globals.browser } },
  { files: ["worker.js"], languageOptions: { globals: globals.serviceworker, sourceType: "script" } },
  { files: ["build/**"], languageOptions: { globals: globals.node } },
  // Tests run in Node and send functions to the page.
  { files: ["tests/**", "bench/**"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
];
