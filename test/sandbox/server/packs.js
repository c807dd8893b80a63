import { cpSync, mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";

/** The documents of a compiled compendium. Opening one changes its files, so a copy is opened. */
export async function readPack(folder) {
  const scratch = mkdtempSync(join(tmpdir(), "gg-pack-"));
  const [copy, out] = [join(scratch, "pack"), join(scratch, "out")];
  try {
    cpSync(folder, copy, { recursive: true });
    await extractPack(copy, out);
    return readdirSync(out).map((name) => JSON.parse(readFileSync(join(out, name), "utf8")));
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
