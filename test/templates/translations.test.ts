import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

const read = (path) => JSON.parse(readFileSync(path, "utf8"));

/** Each key, with what its text must keep in any language: its placeholders, and the headings of the rules. */
function shapesOf(tree, path = "") {
  return Object.entries(tree).flatMap(([key, text]) => {
    if (typeof text !== "string") return shapesOf(text, `${path}${key}.`);
    const placeholders = [...new Set(text.match(/{[^}]*}/g))].sort();
    const headings = text.split("\n").map((line) => line.split(" | ").length - 1);
    return `${path}${key}: ${placeholders} ${headings} ${text.trim() ? "" : "blank"}`;
  });
}

const [english, ...others] = read("module.json").languages;

test.each(others)("$name has every English text, with the same placeholders", ({ path }) => {
  expect(shapesOf(read(path)).sort()).toEqual(shapesOf(read(english.path)).sort());
});
