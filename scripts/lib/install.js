import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, run } from "./run.js";

function packagesIn(lock) {
  const path = join(ROOT, lock);
  return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")).packages : {};
}

/** Installs the dependencies, unless those of the lock file are all there. */
export function install() {
  const installed = packagesIn("node_modules/.package-lock.json");
  const wanted = Object.entries(packagesIn("package-lock.json")).filter(
    ([path, { optional }]) => path && !optional,
  );
  if (wanted.some(([path, { version }]) => installed[path]?.version !== version))
    run("npm ci --include=dev --no-audit --no-fund");
}
