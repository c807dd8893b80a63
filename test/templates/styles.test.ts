import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "vitest";

test("no class is defined in two stylesheets, where one subject's rule would reach another's markup", () => {
  const sheets = readdirSync("styles", { recursive: true }).filter((name) => name.endsWith(".css"));
  const classes = sheets.flatMap((name) => [
    ...new Set(readFileSync(`styles/${name}`, "utf8").match(/(?<=^\.gg \.)gg-[\w-]+(?= \{)/gm)),
  ]);
  expect(classes.length).toBeGreaterThan(100);
  expect(classes.filter((name, index) => classes.indexOf(name) < index)).toEqual([]);
});
