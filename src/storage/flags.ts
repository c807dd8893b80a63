// Our flags on Foundry's documents, and the ids that we give documents.

import { dig, isObject } from "../core/data.ts";
import { orRefusal, Refusal } from "../core/refusal.ts";
import { parseStored, type StoredFormat, type Subject } from "./format.ts";

export const MODULE_ID = "gateway-and-go";

export interface Flagged {
  flags: object;
}

/** One of our flags on a document, as it is stored: anyone may have written it. */
export function readFlag(document: Flagged, key: string): unknown {
  return dig(document.flags, `${MODULE_ID}.${key}`);
}

/** The key under which an update sets one of our flags. */
export function flagPath(key: string): string {
  return `flags.${MODULE_ID}.${key}`;
}

/** Our flags, as part of a document's data. */
export function ourFlags(flags: Record<string, unknown>): Flagged {
  return { flags: { [MODULE_ID]: flags } };
}

const parsed = new WeakMap<Flagged, Map<string, { text: unknown; value: unknown }>>();

/** Reads a flag that holds JSON text, parsing it again only when it has changed. */
export function parseFlagText<T>(
  document: Flagged,
  key: string,
  format: StoredFormat<T>,
  subject: Subject,
): T {
  const flags = parsed.get(document) ?? new Map<string, { text: unknown; value: unknown }>();
  parsed.set(document, flags);
  const text = readFlag(document, key);
  let known = flags.get(key);
  if (!known || known.text !== text) {
    known = { text, value: orRefusal(() => parseStored(format, text, subject)) };
    flags.set(key, known);
  }
  if (known.value instanceof Refusal) throw known.value;
  return known.value as T;
}

/** The rest of each of our flags' keys that starts with this prefix. */
export function flagsNamed(document: Flagged, prefix: string): string[] {
  const flags = dig(document.flags, MODULE_ID);
  return Object.keys(isObject(flags) ? flags : {}).flatMap((key) =>
    key.startsWith(prefix) ? key.slice(prefix.length) : [],
  );
}

/** A document id that any referee derives alike, so that a message is posted once however often it is tried. */
export function deriveId(...parts: unknown[]): string {
  const text = JSON.stringify(parts);
  const half = (seed: number): string => {
    let hash = seed;
    for (let i = 0; i < text.length; i++) hash = Math.imul(hash ^ text.charCodeAt(i), 0x01000193);
    return (hash >>> 0).toString(16).padStart(8, "0");
  };
  return half(0x811c9dc5) + half(0x466);
}
