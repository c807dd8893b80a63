import { execFileSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { build as bundle } from "vite";
import { ROOT } from "./run.js";

export const DIST = join(ROOT, "dist");
export const ASSETS = ["module.json", "LICENSE", "icons", "lang", "styles"];
const BUNDLED = ["valibot", "morphdom", "edmonds-blossom-fixed", "fflate", "papaparse"];

const read = (...path) => readFileSync(join(ROOT, ...path), "utf8");
export const manifest = () => JSON.parse(read("module.json"));

function library(entry, outDir, options) {
  const lib = {
    entry: join(ROOT, "src", entry),
    formats: ["es"],
    fileName: () => entry.replace(".ts", ".js"),
  };
  const build = { lib, outDir, emptyOutDir: false, target: "es2023", ...options };
  return bundle({ root: ROOT, configFile: false, publicDir: false, logLevel: "warn", build });
}

/** The code that Foundry loads, and the files beside it. */
export async function buildCode(folder) {
  for (const asset of ASSETS) {
    rmSync(join(folder, asset), { recursive: true, force: true });
    cpSync(join(ROOT, asset), join(folder, asset), { recursive: true });
  }
  await library("main.ts", join(folder, "scripts"), {
    emptyOutDir: true,
    sourcemap: true,
    rolldownOptions: { output: { minify: true } },
  });
  writeLicences(folder);
}

export function writeLicences(folder = DIST) {
  writeFileSync(
    join(folder, "THIRD-PARTY.md"),
    ["# Bundled libraries", ...BUNDLED.map(licenceOf)].join("\n\n") + "\n",
  );
}

function licenceOf(name) {
  const { version, license } = JSON.parse(read("node_modules", name, "package.json"));
  const file = readdirSync(join(ROOT, "node_modules", name)).find((each) => /^licen[cs]e/i.test(each));
  return `## ${name} ${version} (${license})${file ? `\n\n${read("node_modules", name, file).trim()}` : ""}`;
}

export async function buildPack(folder) {
  const { id: module, compatibility, packs } = manifest();
  const sources = mkdtempSync(join(tmpdir(), "gg-macros-"));
  for (const [key, { id, name }] of Object.entries(JSON.parse(read("src/macros/macros.json")))) {
    const macro = {
      _id: id,
      _key: `!macros!${id}`,
      name,
      type: "script",
      // Foundry's server logs an error for a macro without an author. No user has this id.
      author: "gatewayAndGo0000",
      command: read(`src/macros/${key}.js`).trim(),
      img: `modules/${module}/icons/${key}.svg`,
      flags: { [module]: { macro: key } },
      // A newer stamp than the running Foundry's would fail its migration.
      _stats: { coreVersion: compatibility.minimum },
    };
    writeFileSync(join(sources, `${key}.json`), JSON.stringify(macro));
  }
  await compilePack(sources, join(folder, packs[0].path)).finally(() => rmSync(sources, { recursive: true }));
}

/** The rules for Node, with their types. */
export async function buildEngine() {
  await library("engine.ts", DIST, { minify: false });
  const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
  execFileSync(process.execPath, [tsc, "-p", "tsconfig.engine.json"], { cwd: ROOT, stdio: "inherit" });
}

export async function build() {
  rmSync(DIST, { recursive: true, force: true });
  mkdirSync(DIST);
  await Promise.all([buildCode(DIST), buildPack(DIST), buildEngine()]);
}
