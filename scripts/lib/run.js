import { spawnSync } from "node:child_process";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** Runs a command line from the project's root, and exits with its status if it fails. */
export function run(command, env = {}) {
  console.log(`\n> ${command}`);
  const PATH = join(ROOT, "node_modules", ".bin") + delimiter + process.env.PATH;
  const { status } = spawnSync(command, {
    cwd: ROOT,
    shell: true,
    stdio: "inherit",
    env: { ...process.env, PATH, ...env },
  });
  if (status !== 0) process.exit(status ?? 1);
}

export function fail(message) {
  console.error(message);
  process.exit(1);
}
