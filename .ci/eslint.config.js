const { configs } = require("@eslint/js");

const globals = { console: "readonly", process: "readonly" };

module.exports = [
  { ...configs.recommended, languageOptions: { sourceType: "commonjs", globals } },
  // LeetCode is what calls this function.
  { files: ["testdata/**"], rules: { "no-unused-vars": ["error", { varsIgnorePattern: "updateBoard" }] } },
];
