// The compiler checks a view against its type, and this checks each template against that type.

import { readdirSync, readFileSync } from "node:fs";
import Handlebars from "handlebars";
import ts from "typescript";
import { expect, test } from "vitest";

const filesIn = (folder, extension) =>
  readdirSync(folder, { recursive: true }).flatMap((path) =>
    path.endsWith(extension) ? `${folder}/${path}` : [],
  );

// Views are plain data, so Foundry's types, which are slow to load, are left out.
const { config } = ts.readConfigFile("tsconfig.json", ts.sys.readFile);
const { options } = ts.convertCompilerOptionsFromJson({ ...config.compilerOptions, types: [] }, ".");
const sources = filesIn("src", ".ts").filter((path) => !path.endsWith(".d.ts"));
const program = ts.createProgram(sources, options);
const checker = program.getTypeChecker();

/** Each `template<View>(path)` in the source. */
function findUses(node, uses = []) {
  if (ts.isCallExpression(node) && node.expression.getText() === "template" && node.typeArguments)
    uses.push({ path: node.arguments[0].text, view: checker.getTypeFromTypeNode(node.typeArguments[0]) });
  ts.forEachChild(node, (child) => void findUses(child, uses));
  return uses;
}

const membersOf = (types) => types.flatMap((type) => (type.isUnion() ? type.types : type));
const itemsOf = (types) => membersOf(types).flatMap((type) => type.getNumberIndexType() ?? []);

/** A context is the types that `this` may have, and the values that a partial was given by name. */
function fieldOf({ types, named = {} }, name) {
  if (/^\d+$/.test(name)) return itemsOf(types);
  return (
    named[name] ??
    membersOf(types)
      .flatMap((type) => type.getProperty(name) ?? [])
      .map(checker.getTypeOfSymbol)
  );
}

/** The paths that a template reads and its view lacks. `visited` gets each template that it includes. */
function findUnknown(path, source, view, visited = new Set()) {
  const unknown = [];
  const inline = {};
  const blockParams = new Set();

  function typesOf(node, stack, where) {
    if (node.type !== "PathExpression") return [checker.getStringType()];
    const [first, ...rest] = node.parts;
    if (node.data ? first !== "root" : blockParams.has(first)) return [checker.getNumberType()];
    const start = node.data ? stack[0] : stack.at(-1 - node.depth);
    const types = (node.data ? rest : node.parts).reduce(
      (context, name) => ({ types: fieldOf(context, name) }),
      start,
    ).types;
    if (types.length === 0) unknown.push(`${where}: ${node.original}`);
    return types;
  }

  function walk(node, stack, where) {
    const read = (each) => typesOf(each, stack, where);
    if (node?.type === "Program") node.body.forEach((each) => walk(each, stack, where));
    if (node?.type === "DecoratorBlock") inline[node.params[0].value] = node.program;
    if (node?.type === "MustacheStatement" && node.params.length === 0) read(node.path);
    if (node?.type === "BlockStatement") {
      const types = read(node.params[0]);
      node.program.blockParams?.forEach((name) => blockParams.add(name));
      const inner = { each: () => itemsOf(types), with: () => types }[node.path.original];
      walk(node.program, inner ? [...stack, { types: inner() }] : stack, where);
      walk(node.inverse, stack, where);
    }
    if (node?.type === "PartialStatement") {
      const name = node.name.original;
      const base = node.params[0] ? { types: read(node.params[0]) } : stack.at(-1);
      const given = (node.hash?.pairs ?? []).map(({ key, value }) => [key, read(value)]);
      const context = { ...base, named: { ...base.named, ...Object.fromEntries(given) } };
      visited.add(name);
      walk(inline[name] ?? Handlebars.parse(readTemplate(name)), [stack[0], context], name);
    }
  }

  visited.add(path);
  walk(Handlebars.parse(source), [{ types: [view] }], path);
  return unknown;
}

const readTemplate = (path) => readFileSync(`templates/${path}.hbs`, "utf8");
const uses = sources.flatMap((path) => findUses(program.getSourceFile(path)));

test("a misspelt field is found", () => {
  const { view } = uses.find(({ path }) => path === "chat/tray");
  const source = "{{#each games}}{{this.label}} {{this.lable}} {{../games.length}}{{/each}}";
  expect(findUnknown("tray", source, view)).toEqual(["tray: this.lable"]);
});

test("every template is used, and reads only what its view has", () => {
  const visited = new Set();
  expect(uses.flatMap(({ path, view }) => findUnknown(path, readTemplate(path), view, visited))).toEqual([]);
  const all = filesIn("templates", ".hbs").map((file) => file.slice("templates/".length, -".hbs".length));
  expect(all.filter((path) => !visited.has(path))).toEqual([]);
});
