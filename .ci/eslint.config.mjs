// ESLint's recommended rules for the pages' JavaScript. Run it with .ci/eslint.
import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  { languageOptions: { globals: globals.browser } },
  // An audio worklet has its own globals, and no window.
  { files: ["**/table/capture.js"], languageOptions: { globals: globals.audioWorklet } },
];
