import js from "@eslint/js";
import globals from "globals";

export default [
  { ignores: ["build/"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error", "no-var": "error" } },
  { files: ["src/**"], languageOptions: { globals: { ...globals.browser, loadProgram: "readonly" } } },
  { files: ["packaging/**"], languageOptions: { globals: globals.serviceworker } },
  { files: ["tools/**", "bench/**"], languageOptions: { globals: globals.node } },
  // Tests also hold functions that run inside the page.
  { files: ["tests/**"], languageOptions: { globals: { ...globals.node, ...globals.browser, quarters: "readonly" } } },
];
