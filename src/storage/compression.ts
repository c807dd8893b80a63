import { DecodeUTF8, deflateSync, Inflate, strFromU8, strToU8 } from "fflate";
import { MAX_STORED_LENGTH } from "./format.ts";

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
