import { dig, isObject, listOf, textAt } from "../core/data.ts";
import { messageOf, Refusal } from "../core/refusal.ts";
import type { Subject } from "../storage/format.ts";
import { t } from "../text/localize.ts";
import { watchHandEdits } from "./hand-edits.ts";

/** A write whose answer was lost with the connection would otherwise stop the referee for good. */
const WRITE_TIMEOUT_MS = 30_000;

/** Waits for a write that must change something. Another module can cancel one, which Foundry reports as nothing. */
export async function writeOrThrow<T>(
  subject: Subject,
  write: () => Promise<T | undefined | null | false>,
): Promise<T> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const timeout = new Promise<never>((_, reject) => {
    timer = setTimeout(() => reject(new Error(t("what.silence"))), WRITE_TIMEOUT_MS);
  });
  const result = await Promise.race([write(), timeout])
    .catch((error: unknown) => {
      throw new Refusal("write-failed", { ...subject, detail: messageOf(error) });
    })
    .finally(() => clearTimeout(timer));
  if (!result) throw new Refusal("write-cancelled", subject);
  return result;
}

/** Foundry's types want each document's own update data; ours are flags, and paths that a reader gives. */
export interface Updatable {
  _source: object;
  update(data: never, options: { diff: boolean }): Promise<unknown>;
}

/** Whether stored data has all of an update, whose keys may be dotted. A sheet may keep a number as text. */
function containsUpdate(stored: unknown, wanted: unknown): boolean {
  if (!isObject(wanted)) return wanted === undefined || String(stored) === String(wanted);
  if (Array.isArray(wanted) && dig(stored, "length") !== wanted.length) return false;
  return Object.entries(wanted).every(([path, value]) => containsUpdate(dig(stored, path), value));
}

/** An update lists only the items that it changes, each with its id. */
function isStored({ _source }: Updatable, { items, ...data }: { items?: unknown }): boolean {
  const hasItem = (wanted: unknown): boolean =>
    listOf(dig(_source, "items")).some((item) => containsUpdate(item, wanted));
  return containsUpdate(_source, data) && listOf(items).every(hasItem);
}

/**
 * A system's actor may answer anything, so its write is judged by what was stored. Other documents have
 * HTML, which Foundry rewrites as it stores it, so their answer counts too; `diff: false` makes them give one.
 */
export async function updateDocument(document: Updatable, data: object, options: object = {}): Promise<void> {
  const subject = document instanceof ChatMessage ? { what: "card" } : { name: textAt(document, "name") };
  const stopWatching = watchHandEdits(document, data, () => isStored(document, data));
  let corrections: object | undefined;
  await writeOrThrow(subject, async () => {
    // A system may add to the data that it is given.
    const answer = await document.update(structuredClone(data) as never, { ...options, diff: false });
    return isStored(document, data) || (!(document instanceof Actor) && answer);
  }).finally(() => (corrections = stopWatching()));
  if (corrections) await updateDocument(document, corrections);
}
