// Logs as they are kept once their game is settled: compressed, since every client loads every card and entry.

import { DecodeUTF8, deflateSync, Inflate, strFromU8, strToU8 } from "fflate";
import * as v from "valibot";
import { tryOr } from "../core/data.ts";
import { Refusal } from "../core/refusal.ts";
import { defineFormat, MAX_STORED_LENGTH } from "./format.ts";

/** A byte can inflate to about a thousand, so the size is checked after each piece of this length. */
const PIECE = 1024;

/** Deflates text, and gives it in base64. */
export function compress(text: string): string {
  return btoa(strFromU8(deflateSync(strToU8(text)), true));
}

/** Throws if the data is damaged, or holds more text than may be stored. */
export function decompress(base64: string): string {
  const packed = strToU8(atob(base64), true);
  let text = "";
  const decoder = new DecodeUTF8((piece) => (text += piece));
  const inflater = new Inflate((bytes, isLast) => decoder.push(bytes, isLast));
  for (let start = 0; start < packed.length; start += PIECE) {
    inflater.push(packed.subarray(start, start + PIECE), start + PIECE >= packed.length);
    if (text.length > MAX_STORED_LENGTH) throw new RangeError("The text is too long.");
  }
  return text;
}

// A settled card's log: the stored text of each entry, on a line of its own, compressed together.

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
