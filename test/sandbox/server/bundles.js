// A request costs the browser far more than its bytes, so a page gets its many small files in few requests.

import { build } from "vite";

/** A script of the sandbox's page, with all that it imports. */
export async function bundleScript(entry) {
  const options = { lib: { entry, formats: ["es"] }, write: false, minify: false, target: "esnext" };
  const [{ output }] = await build({ configFile: false, publicDir: false, logLevel: "warn", build: options });
  return output[0].code;
}
