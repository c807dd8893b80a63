import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { tryOr } from "../core/data.ts";
import { MAX_STORED_LENGTH } from "./format.ts";

/** Deflates text, and gives it in base64. */
export function compress(text: string): string {
  return btoa(strFromU8(deflateSync(strToU8(text)), true));
}

/** Empty if the data is damaged. Its size is capped, since a byte can inflate to about a thousand. */
export function decompress(base64: string): string {
  const out = new Uint8Array(Math.min(MAX_STORED_LENGTH, base64.length * 1000));
  return tryOr(() => strFromU8(inflateSync(strToU8(atob(base64), true), { out })), "");
}
