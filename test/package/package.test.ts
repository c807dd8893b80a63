import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import {
  appendFileSync,
  cpSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { manifest } from "../../scripts/lib/build.js";
import { repositoryUrl, versionFault } from "../../scripts/lib/release.js";
import { ROOT } from "../../scripts/lib/run.js";

const scratch = mkdtempSync(join(tmpdir(), "gg-package-"));
afterAll(() => rmSync(scratch, { recursive: true }));

const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, encoding: "utf8", stdio: "pipe" });

/** A copy of the sources, with nothing built. */
function checkout(name) {
  const folder = join(scratch, name);
  cpSync(ROOT, folder, {
    recursive: true,
    filter: (path) => !/^(node_modules|dist|release|test-results|\.git)$/.test(path.slice(ROOT.length)),
  });
  return folder;
}

function withDependencies(folder) {
  symlinkSync(join(ROOT, "node_modules"), join(folder, "node_modules"), "junction");
  return folder;
}

function playsWhenInstalledFrom(source, name) {
  const folder = join(scratch, name);
  mkdirSync(folder);
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  run(folder, "npm", "install", "--prefer-offline", "--no-audit", "--no-fund", source);
  const program = `import { pairSwiss, simulate, type Setup } from "gateway-and-go";
    declare const console: { log(...values: unknown[]): void };
    const setup: Setup = { game: "spirit-frog", players: [{ intelligence: 3, lore: 2 }] };
    // @ts-expect-error The types know the games.
    const other: Setup = { game: "chess", players: [] };
    console.log(simulate(setup, () => 10).ending, pairSwiss([{ id: "a" }, { id: "b" }], []).length);`;
  writeFileSync(join(folder, "play.ts"), program);
  run(
    folder,
    process.execPath,
    join(ROOT, "node_modules/typescript/bin/tsc"),
    ...["--strict", "--module", "nodenext", "--lib", "es2022", "play.ts"],
  );
  expect(run(folder, process.execPath, "play.js").trim()).toMatch(/^win .*1/);
}

test("installed from npm pack, the engine plays a game in Node, with types", () => {
  run(withDependencies(checkout("packed")), "npm", "pack", "--pack-destination", scratch);
  playsWhenInstalledFrom(join(scratch, `gateway-and-go-${manifest().version}.tgz`), "from-pack");
});

test("installed from a git URL, the engine plays a game in Node, with types", () => {
  const folder = checkout("repository");
  const git = (...args) =>
    run(folder, "git", "-c", "user.name=test", "-c", "user.email=test@example.invalid", ...args);
  git("init");
  git("add", ".");
  git("commit", "--message", "All", "--no-gpg-sign");
  playsWhenInstalledFrom(`git+file://${folder}`, "from-git");
});

test("npm run dev builds into a Foundry data folder, and again on a change", async () => {
  const [folder, data] = [withDependencies(checkout("watched")), join(scratch, "foundry")];
  mkdirSync(join(data, "Data/modules"), { recursive: true });
  const dev = spawn(process.execPath, ["scripts/dev.js", data], {
    cwd: folder,
    stdio: ["ignore", "ignore", "inherit"],
  });
  const exited = once(dev, "exit");
  const built = (path) => readFileSync(join(data, "Data/modules/gateway-and-go", path), "utf8");
  try {
    await expect.poll(() => built("scripts/main.js")).toContain("Hooks.once");
    expect(built("packs/macros/CURRENT")).toContain("MANIFEST");
    expect(built("scripts/main.js")).not.toContain("a line added later");
    appendFileSync(join(folder, "src/main.ts"), 'console.log("a line added later");');
    await expect.poll(() => built("scripts/main.js")).toContain("a line added later");
  } finally {
    dev.kill();
    await exited;
  }
});

test("the release's URLs come from the repository that builds it, and from nowhere else", () => {
  expect(repositoryUrl({ GITHUB_REPOSITORY: "a/b" }, "")).toBe("https://github.com/a/b");
  expect(
    ["git@github.com:a/b.git", "https://token@github.com/a/b"].map((remote) => repositoryUrl({}, remote)),
  ).toEqual(Array(2).fill("https://github.com/a/b"));
  expect(["", "/srv/b.git", "https://notgithub.com/a/b"].map((remote) => repositoryUrl({}, remote))).toEqual([
    null,
    null,
    null,
  ]);
});

test("a tag must be the version", () => {
  expect([versionFault(`v${manifest().version}`), versionFault("v0.0.0")]).toEqual([
    null,
    expect.stringContaining('"v0.0.0"'),
  ]);
});
