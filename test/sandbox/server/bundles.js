// A request costs the browser far more than its bytes, so a page gets its many small files in few requests.

import { readdirSync, readFileSync } from "node:fs";
import { join, sep } from "node:path";
import { build } from "vite";

/** A script of the sandbox's page, with all that it imports. */
export async function bundleScript(entry) {
  const options = { lib: { entry, formats: ["es"] }, write: false, minify: false, target: "esnext" };
  const [{ output }] = await build({ configFile: false, publicDir: false, logLevel: "warn", build: options });
  return output[0].code;
}

/** The source of every template in a module, by the path that Foundry would be asked for. */
export function readTemplates(moduleDir, id) {
  const files = readdirSync(moduleDir, { recursive: true }).filter((file) => file.endsWith(".hbs"));
  return Object.fromEntries(
    files.map((file) => [
      `modules/${id}/${file.replaceAll(sep, "/")}`,
      readFileSync(join(moduleDir, file), "utf8"),
    ]),
  );
}
