import { spawnSync } from "node:child_process";
import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { zipSync } from "fflate";
import { DIST, manifest } from "./build.js";
import { ROOT } from "./run.js";

/** The web address of the repository that is building, or null if it isn't on GitHub. */
export function repositoryUrl(env = process.env, remote = originOf(ROOT)) {
  if (env.GITHUB_REPOSITORY)
    return `${env.GITHUB_SERVER_URL ?? "https://github.com"}/${env.GITHUB_REPOSITORY}`;
  const [, name] = /(?:^|[@/])github\.com[:/]([\w.-]+\/[\w.-]+?)(?:\.git)?\/?$/.exec(remote) ?? [];
  return name ? `https://github.com/${name}` : null;
}

function originOf(cwd) {
  return spawnSync("git", ["remote", "get-url", "origin"], { cwd, encoding: "utf8" }).stdout?.trim() ?? "";
}

/** Why this tree can't be released under a tag, if it can't. */
export function versionFault(tag) {
  const { version } = manifest();
  const other = JSON.parse(readFileSync(join(ROOT, "package.json"), "utf8")).version;
  if (other !== version) return `module.json has version ${version}, and package.json ${other}.`;
  return tag === undefined || tag === `v${version}`
    ? null
    : `The tag is "${tag}", but version ${version} needs "v${version}".`;
}

/** Writes module.zip and module.json from the built module. */
export function writeRelease(folder, url) {
  const links = url && {
    url,
    bugs: `${url}/issues`,
    manifest: `${url}/releases/latest/download/module.json`,
    download: `${url}/releases/download/v${manifest().version}/module.zip`,
  };
  const text = `${JSON.stringify({ ...manifest(), ...links }, null, 2)}\n`;
  const paths = readdirSync(DIST, { recursive: true })
    .map((path) => path.replaceAll("\\", "/"))
    .filter((path) => statSync(join(DIST, path)).isFile() && !/^types\/|\/(LOCK|LOG(\.old)?)$/.test(path));
  const files = Object.fromEntries(paths.map((path) => [path, readFileSync(join(DIST, path))]));
  rmSync(folder, { recursive: true, force: true });
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "module.zip"), zipSync({ ...files, "module.json": Buffer.from(text) }));
  writeFileSync(join(folder, "module.json"), text);
}
