import js from "@eslint/js";
import { defineConfig } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

const FOUNDRY = [
  ...["game", "ui", "canvas", "foundry", "Hooks", "CONFIG", "CONST", "Roll", "Handlebars"],
  ...["Actor", "ChatMessage", "JournalEntry", "Macro", "Scene", "TokenDocument", "User"],
];
const IMPURE = [
  ...FOUNDRY,
  ...["window", "document", "navigator", "globalThis", "crypto", "Date", "performance"],
  ...["setTimeout", "setInterval", "requestAnimationFrame"],
];

/** Imports point one way: ui → table → sheets → engine. */
function layer(name, above) {
  const patterns = [{ group: above.map((other) => `**/${other}/**`), message: "Imports point one way." }];
  return { files: [`src/${name}/**`], rules: { "no-restricted-imports": ["error", { patterns }] } };
}

export default defineConfig(
  { ignores: ["dist", "release", "test-results"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error" } },
  { files: ["**/*.js"], languageOptions: { globals: globals.node } },
  {
    files: ["test/**/*.js", "src/macros/*.js"],
    languageOptions: {
      globals: { ...globals.browser, ...Object.fromEntries(FOUNDRY.map((name) => [name, "readonly"])) },
    },
  },
  {
    files: ["src/**/*.ts"],
    extends: [typescript.configs.strict],
    rules: {
      "@typescript-eslint/consistent-type-imports": "error",
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
    },
  },
  layer("engine", ["sheets", "table", "ui"]),
  layer("sheets", ["table", "ui"]),
  layer("table", ["ui"]),
  {
    files: ["src/engine/**", "src/sheets/**"],
    rules: {
      "no-restricted-globals": ["error", ...IMPURE],
      "no-restricted-properties": ["error", { object: "Math", property: "random" }],
    },
  },
);
