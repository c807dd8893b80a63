import { ESLint } from "eslint";
import { expect, test } from "vitest";
import { ROOT } from "../../scripts/lib/run.js";
import { allGames } from "../../src/games/index.ts";

const eslint = new ESLint({ cwd: ROOT });

/** The rules that some code would break, if it were the whole of this file in src. */
async function brokenRules(file, code) {
  const [{ messages }] = await eslint.lintText(code, { filePath: `${ROOT}src/${file}` });
  return [...new Set(messages.map(({ ruleId, message }) => ruleId ?? message))];
}

const importOf = (path) => `export * from "${path}";`;

test("a cycle is refused", async () => {
  expect(await brokenRules("core/lists.ts", importOf("./simulate.ts"))).toEqual(["import-x/no-cycle"]);
  expect(await brokenRules("core/lists.ts", importOf("./stats.ts"))).toEqual([]);
});

test.each([
  ["core/new.ts", "../games/index.ts"],
  ["games/new.ts", "../records/hours.ts"],
  ["games/go/new.ts", "../../tournament/types.ts"],
  ["sheets/new.ts", "../storage/format.ts"],
  ["storage/new.ts", "../referee/requests.ts"],
  ["referee/new.ts", "../foundry/tabletop.ts"],
  ["foundry/new.ts", "../ui/chat/tray.ts"],
  ["text/new.ts", "../foundry/tabletop.ts"],
  ["referee/store/new.ts", "../actors/seating.ts"],
  ["referee/match/new.ts", "../sync/game.ts"],
  ["ui/kit/new.ts", "../card/card-view.ts"],
  ["ui/new.ts", "../foundry/writes.ts"],
  ["ui/new.ts", "../foundry/writable-tabletop.ts"],
  ["ui/new.ts", "../api.ts"],
  ["ui/new.ts", "../referee/requests.ts"],
  ["ui/games/go/new.ts", "../../../referee/requests.ts"],
  ["referee/new.ts", "../games/go/types.ts"],
  ["ui/game/new.ts", "../../games/exalted/roll.ts"],
])("%s may not import %s, even for a type", async (file, path) => {
  for (const code of [importOf(path), `import type { A } from "${path}";\nexport type B = A;`])
    expect(await brokenRules(file, code)).toEqual(["import-x/no-restricted-paths"]);
});

test.each([
  ["games/new.ts", "../core/play.ts"],
  ["referee/new.ts", "../games/index.ts"],
  ["ui/new.ts", "../referee/queries.ts"],
  ["ui/games/go/new.ts", "../../../games/go/types.ts"],
  ["engine.ts", "./games/go/types.ts"],
])("%s may import %s", async (file, path) => {
  expect(await brokenRules(file, importOf(path))).toEqual([]);
});

test.each(allGames().map(({ id }) => id))("the id %s is refused outside its game's folders", async (id) => {
  const otherGame = id === "go" ? "gateway" : "go";
  for (const folder of ["core", "games", "referee", "ui", `games/${otherGame}`, `ui/games/${otherGame}`])
    for (const code of [
      `export const a = "${id}";`,
      `export const a = \`${id}\`;`,
      `export type A = "${id}";`,
    ])
      expect(await brokenRules(`${folder}/new.ts`, code)).toEqual(["no-restricted-syntax"]);
});

test.each([
  ...["games/go/new.ts", "ui/games/go/new.ts", "games/list.ts", "ui/games/index.ts"],
  ...["storage/migrations/new.ts", "sheets/readers/new.ts", "api.ts"],
])("%s may name Go", async (file) => {
  expect(await brokenRules(file, 'export const a = "go";')).toEqual([]);
});

test.each([
  ["game.user", "no-restricted-globals"],
  ["document.body", "no-restricted-globals"],
  ["Date.now()", "no-restricted-globals"],
  ["setTimeout", "no-restricted-globals"],
  ["Math.random()", "no-restricted-properties"],
])("%s is only for foundry/, ui/ and the entry files", async (expression, rule) => {
  const code = `export const a = ${expression};`;
  for (const folder of ["core", "games", "records", "tournament", "sheets", "storage", "referee"])
    expect(await brokenRules(`${folder}/new.ts`, code)).toEqual([rule]);
  for (const file of ["foundry/new.ts", "ui/new.ts", "main.ts"])
    expect(await brokenRules(file, code)).toEqual([]);
});

test("an import that is only for types must say so, and leave nothing behind", async () => {
  const using = (names) =>
    brokenRules("core/new.ts", `import ${names} from "./game.ts";\nexport type A = Move;`);
  expect(await using("{ Move }")).toEqual(["@typescript-eslint/consistent-type-imports"]);
  expect(await using("{ type Move }")).toEqual(["@typescript-eslint/no-import-type-side-effects"]);
  expect(await using("type { Move }")).toEqual([]);
});
