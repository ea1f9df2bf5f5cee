import js from "@eslint/js";

export default [
  js.configs.recommended,
  // The type checker finds unknown names in the scripts; the test mixes Node and browser code.
  { rules: { "no-undef": "off", eqeqeq: "error", "prefer-const": "error" } },
  {
    // These are joined into one script, so a name at the top of one serves the others.
    files: ["scripts/*.js"],
    languageOptions: { sourceType: "script" },
    rules: {
      "no-unused-vars": ["error", { vars: "local" }],
      "no-restricted-properties": ["error", { property: "innerHTML" }, { property: "outerHTML" }],
    },
  },
];
