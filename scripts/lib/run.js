import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { delimiter, join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

function shellOptions(env) {
  const PATH = join(ROOT, "node_modules", ".bin") + delimiter + process.env.PATH;
  return { cwd: ROOT, shell: true, env: { ...process.env, PATH, ...env } };
}

/** Runs a command line from the project's root, and exits with its status if it fails. */
export function run(command, env = {}) {
  console.log(`\n> ${command}`);
  const { status } = spawnSync(command, { ...shellOptions(env), stdio: "inherit" });
  if (status !== 0) process.exit(status ?? 1);
}

/**
 * Runs jobs two at a time, and exits if any has failed. The output of those comes last, where the end of a log shows
 * it. A job is a command line, or `{ command, env }`.
 */
export async function runSideBySide(jobs) {
  const waiting = jobs.map((job) => (typeof job === "string" ? { command: job } : job));
  const failed = [];
  // Exiting would cut off whatever a pipe has yet to take.
  const print = (text) => new Promise((resolve) => process.stdout.write(`${text}\n`, resolve));
  async function work() {
    while (waiting.length > 0) {
      const { command, env } = waiting.shift();
      const child = spawn(command, { ...shellOptions(env), stdio: ["ignore", "pipe", "pipe"] });
      const output = [];
      for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => output.push(chunk));
      const [status] = await once(child, "close");
      const report = `\n> ${command}\n${Buffer.concat(output)}`.trimEnd();
      if (status === 0) await print(report);
      else failed.push({ command, report });
    }
  }
  await Promise.all([work(), work()]);
  for (const { report } of failed) await print(report);
  if (failed.length > 0) fail(`\nFailed: ${failed.map(({ command }) => command).join("; ")}`);
}

/** Arguments for a command line, so that one with a space stays one. */
export function quoted(args) {
  return args.map((arg) => JSON.stringify(arg)).join(" ");
}

export function fail(message) {
  console.error(message);
  process.exit(1);
}
