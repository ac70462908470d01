import js from "@eslint/js";
import globals from "globals";

export default [
  js.configs.recommended,
  // Tests hand functions to the page, so they use its globals too.
  { files: ["**/*.mjs"], languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  // The page's scripts share one scope, in which tsc finds any name that is not defined.
  {
    files: ["src/**/*.js"],
    languageOptions: { sourceType: "script" },
    rules: { "no-undef": "off" },
  },
];
