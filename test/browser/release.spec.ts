import {
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { gzipSync } from "node:zlib";
import { unzipSync } from "fflate";
import { writeRelease } from "../../scripts/lib/release.js";
import { readPack } from "../sandbox/server/packs.js";
import { startSandbox } from "../sandbox/server/server.js";
import { expect, test } from "./support/fixtures.ts";
import { press } from "./support/tab.ts";

function textsUnder(folder, extension) {
  return readdirSync(folder, { recursive: true })
    .filter((path) => path.endsWith(extension))
    .map((path) => readFileSync(join(folder, path), "utf8"));
}

const found = (texts, pattern) => [
  ...new Set(texts.flatMap((text) => [...text.matchAll(pattern)].map(([, match]) => match))),
];

test("the release, unzipped outside the checkout, is whole and plays a game @v13 @main", async ({ open }) => {
  const scratch = mkdtempSync(join(tmpdir(), "gg-release-"));
  const moduleDir = join(scratch, "gateway-and-go");
  writeRelease(join(scratch, "release"), "https://example.invalid/a/b");
  for (const [path, bytes] of Object.entries(unzipSync(readFileSync(join(scratch, "release/module.zip"))))) {
    mkdirSync(dirname(join(moduleDir, path)), { recursive: true });
    writeFileSync(join(moduleDir, path), bytes);
  }
  const read = (path) => JSON.parse(readFileSync(join(moduleDir, path), "utf8"));
  const manifest = read("module.json");
  expect(read("../release/module.json")).toEqual(manifest);
  expect(manifest.download).toBe(
    `https://example.invalid/a/b/releases/download/v${manifest.version}/module.zip`,
  );

  const macros = await readPack(join(moduleDir, manifest.packs[0].path));
  expect(macros.map(({ name, type, command }) => [name, type, command.split("\n").length]).sort()).toEqual(
    ["Gateway", "Go", "Tournament"].map((name) => [name, "script", 1]),
  );

  const [templates, sources] = [textsUnder("templates", ".hbs"), textsUnder("src", ".ts")];

  const paths = [
    ...[
      manifest.license,
      ...manifest.esmodules,
      ...manifest.styles.map(({ src }) => src),
      ...manifest.languages.map(({ path }) => path),
    ],
    ...found([...templates, ...macros.map(({ img }) => img)], /modules\/gateway-and-go\/([\w/.-]+)/g),
  ];
  expect(paths).toContain("icons/go.svg");
  expect(paths.filter((path) => !existsSync(join(moduleDir, path)))).toEqual([]);

  // The compiler checks the keys that go through t(). These are the ones written out in full.
  const keys = found([...templates, ...sources], /"(GG\.[\w.-]+)"/g);
  const language = read("lang/en.json");
  expect(keys.length).toBeGreaterThan(80);
  expect(
    keys.filter((key) => typeof key.split(".").reduce((tree, step) => tree?.[step], language) !== "string"),
  ).toEqual([]);

  const server = await startSandbox({ moduleDir });
  try {
    const table = open({ server, isFirstVisit: true });
    const gm = await table.join("gm");
    await gm.takeMacros();
    await gm.select("Maro", "Pell");
    await gm.macro("Gateway");
    await press(gm.window, "Begin");
    await expect(gm.card().locator(".gg-verdict")).toBeVisible();
    await table.settled();
    await gm.page.close();
  } finally {
    await server.close();
    rmSync(scratch, { recursive: true });
  }
});

test("the built module has one script, of at most 200 kB gzipped", () => {
  const scripts = readdirSync("dist/scripts", { recursive: true }).filter((path) => path.endsWith(".js"));
  expect(scripts).toEqual(["main.js"]);
  expect(gzipSync(readFileSync("dist/scripts/main.js")).length).toBeLessThanOrEqual(200_000);
});
