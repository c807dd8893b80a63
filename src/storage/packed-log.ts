// A settled card's log: the stored text of each entry, on a line of its own, compressed together.

import * as v from "valibot";
import { tryOr } from "../core/data.ts";
import { Refusal } from "../core/refusal.ts";
import { compress, decompress } from "./compression.ts";
import { defineFormat, MAX_STORED_LENGTH } from "./format.ts";

const LOG = { what: "log" };

const Lines = v.pipe(
  v.string(),
  v.transform((packed) => tryOr(() => decompress(packed), "").split("\n")),
);

/** For reading. What it gives is not what is stored, so `packLog` does the writing. */
export const PACKED_LOG_FORMAT = defineFormat(v.object({ entries: Lines }));

export function packLog(entries: string[]): string {
  const text = entries.join("\n");
  if (text.length > MAX_STORED_LENGTH) throw new Refusal("unstorable", { ...LOG, detail: "length" });
  return JSON.stringify({ version: PACKED_LOG_FORMAT.version, entries: compress(text) });
}
