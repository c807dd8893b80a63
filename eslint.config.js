import { readdirSync } from "node:fs";
import js from "@eslint/js";
import { createNodeResolver, importX } from "eslint-plugin-import-x";
import { defineConfig } from "eslint/config";
import globals from "globals";
import typescript from "typescript-eslint";

const PURE = ["core", "games", "sheets", "tournament", "records", "storage", "referee"];
const ENTRY_FILES = ["main.ts", "api.ts", "api-options.ts", "engine.ts"];

/** The subfolders of each folder that has several, lowest first. Each may import only those before it. */
const FOLDER_ORDER = {
  src: [...PURE, "text", "macros", "foundry", "ui"],
  "src/core": ["dice", "odds"],
  "src/games": ["exalted", "gateway", "spirit-frog", "go"],
  "src/referee": ["store", "runtime", "actors", "study", "training", "match", "tournament", "sync"],
  "src/foundry": ["scene", "self-test"],
  "src/ui": ["kit", "games", "forms", "study", "card", "setup", "record", "settings", "tournament", "chat"],
  "src/ui/games": ["exalted", "gateway", "spirit-frog", "go"],
};

function requireOrder(folder) {
  const inside = readdirSync(`${import.meta.dirname}/${folder}`, { withFileTypes: true });
  const names = inside.filter((each) => each.isDirectory()).map(({ name }) => name);
  const unplaced = names.length > 1 && names.find((name) => !FOLDER_ORDER[folder]?.includes(name));
  if (unplaced) throw new Error(`Give ${folder}/${unplaced} a place in FOLDER_ORDER, in eslint.config.js.`);
  for (const name of names) requireOrder(`${folder}/${name}`);
}
requireOrder("src");

/** The games of each folder in src/games and src/ui/games. */
const GAME_FOLDERS = {
  gateway: ["gateway", "hunting-cat", "guardian-gate"],
  "spirit-frog": ["spirit-frog"],
  go: ["go"],
};
const GAME_IDS = Object.values(GAME_FOLDERS).flat();
const MAY_NAME_ANY_GAME = [
  ...["src/games/list.ts", "src/ui/games/index.ts"],
  ...["src/storage/migrations/**", "src/sheets/**", "src/api*.ts", "src/macros/**"],
];

const FOUNDRY = [
  ...["game", "ui", "canvas", "foundry", "Hooks", "CONFIG", "CONST", "Roll", "Handlebars"],
  ...["Actor", "ChatMessage", "JournalEntry", "Macro", "Scene", "TokenDocument", "User"],
  ...["fromUuid", "fromUuidSync"],
];
/** All that a browser adds to the language, and the language's own clock and way to the globals. */
const IMPURE = [...FOUNDRY, ...Object.keys(globals.browser), "globalThis", "Date"].filter(
  (name) => !["structuredClone", "atob", "btoa"].includes(name),
);

const inSource = (names) => names.map((name) => `src/${name}`);

const ZONES = [
  ...Object.entries(FOLDER_ORDER).flatMap(([parent, order]) =>
    order.slice(1).map((name, index) => ({
      target: order.slice(0, index + 1).map((lower) => `${parent}/${lower}`),
      from: `${parent}/${name}`,
      message: "This imports against FOLDER_ORDER.",
    })),
  ),
  {
    target: inSource(FOLDER_ORDER.src),
    from: inSource(ENTRY_FILES),
    message: "Nothing imports an entry file.",
  },
  {
    target: "src/ui",
    from: inSource(["foundry/writable-tabletop.ts", "foundry/writes.ts"]),
    message: "ui/ writes by sending a request, or through foundry/saves.ts.",
  },
  {
    target: inSource(["ui", "api.ts", "api-options.ts"]),
    from: "src/referee",
    except: ["queries.ts"],
    message: "ui/ and the API read the referee through referee/queries.ts.",
  },
];

const GAME_FOLDER_ZONE = {
  target: "src",
  from: [...Object.keys(GAME_FOLDERS), "exalted"].map((folder) => `src/games/${folder}`),
  message: "Reach a game through its definition, from games/index.ts.",
};

function restrictPaths(zones) {
  return { "import-x/no-restricted-paths": ["error", { basePath: import.meta.dirname, zones }] };
}

function refuseGameIds(ids) {
  const id = `/^(${ids.join("|")})$/`;
  const selector = `Literal[value=${id}], TemplateLiteral[expressions.length=0] > [value.cooked=${id}]`;
  const message = "A game's id belongs in that game's folders. Ask its definition or its view.";
  return { "no-restricted-syntax": ["error", { selector, message }] };
}

export default defineConfig(
  { ignores: ["dist", "release", "test-results"] },
  js.configs.recommended,
  { rules: { eqeqeq: "error", "prefer-const": "error" } },
  { files: ["**/*.js", "test/**/*.ts"], languageOptions: { globals: globals.node } },
  {
    files: ["test/**/*.{js,ts}", "src/macros/*.js"],
    languageOptions: {
      globals: { ...globals.browser, ...Object.fromEntries(FOUNDRY.map((name) => [name, "readonly"])) },
    },
  },
  {
    // Tests aren't type-checked, so the rules against undefined names stay on for them.
    files: ["test/**/*.ts"],
    extends: [typescript.configs.base],
    rules: { "no-unused-vars": "off", "@typescript-eslint/no-unused-vars": "error" },
  },
  {
    files: ["src/**/*.ts"],
    extends: [typescript.configs.strict],
    plugins: { "import-x": importX },
    settings: { "import-x/extensions": [".ts"], "import-x/resolver-next": [createNodeResolver()] },
    rules: {
      "@typescript-eslint/consistent-type-imports": ["error", { fixStyle: "inline-type-imports" }],
      "@typescript-eslint/no-import-type-side-effects": "error",
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "import-x/no-cycle": ["error", { ignoreExternal: true }],
      ...restrictPaths([...ZONES, GAME_FOLDER_ZONE]),
    },
  },
  {
    files: ["src/games/**/*.ts", "src/ui/games/**/*.ts", ...inSource(ENTRY_FILES)],
    rules: restrictPaths(ZONES),
  },
  { files: ["src/**/*.ts"], ignores: MAY_NAME_ANY_GAME, rules: refuseGameIds(GAME_IDS) },
  Object.entries(GAME_FOLDERS).map(([folder, own]) => ({
    files: [`src/{games,ui/games}/${folder}{.ts,/**/*.ts}`],
    rules: refuseGameIds(GAME_IDS.filter((id) => !own.includes(id))),
  })),
  {
    files: inSource(PURE).map((folder) => `${folder}/**/*.ts`),
    rules: {
      "no-restricted-globals": ["error", ...new Set(IMPURE)],
      "no-restricted-properties": ["error", { object: "Math", property: "random" }],
    },
  },
);
