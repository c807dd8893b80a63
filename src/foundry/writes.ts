// Writing to Foundry's documents, and making sure that each write was stored.

import { textAt } from "../core/data.ts";
import { messageOf, Refusal } from "../core/refusal.ts";
import { isStored } from "../sheets/items.ts";
import { type Flagged, readFlag } from "../storage/flags.ts";
import type { Subject } from "../storage/format.ts";
import { t } from "../text/localize.ts";
import { flagDeletion } from "./versions.ts";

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
export interface Updatable extends Flagged {
  _source: object;
  update(data: never, options: { diff?: boolean; render?: boolean }): Promise<unknown>;
}

function subjectOf(document: Updatable): Subject {
  if (document instanceof ChatMessage) return { what: "card" };
  const name = textAt(document, "name");
  return document instanceof Actor ? { name, uuid: textAt(document, "uuid") } : { name };
}

/** Our flags on a user change several times in each move, and none of Foundry's windows shows them. */
function renderOption(document: Updatable): { render?: boolean } {
  return document instanceof User ? { render: false } : {};
}

/**
 * A system's actor may answer anything, so its write is judged by what was stored. Other documents have
 * HTML, which Foundry rewrites as it stores it, so their answer counts too; `diff: false` makes them give one.
 */
export async function updateDocument(document: Updatable, data: object): Promise<void> {
  await writeOrThrow(subjectOf(document), async () => {
    // A system may add to the data that it is given.
    const answer = await document.update(structuredClone(data) as never, {
      diff: false,
      ...renderOption(document),
    });
    return isStored(document._source, data) || (!(document instanceof Actor) && answer);
  });
}

/** `unsetFlag` takes no options, and so would always redraw. */
export async function removeFlag(document: Updatable, key: string): Promise<void> {
  await writeOrThrow(subjectOf(document), async () => {
    await document.update(flagDeletion(key) as never, renderOption(document));
    return readFlag(document, key) === undefined;
  });
}

/** One that is gone already counts as deleted. */
export function deleteDocument(
  subject: Subject,
  collection: { get(id: string): { delete(): Promise<unknown> } | undefined },
  id: string,
): Promise<unknown> {
  return writeOrThrow(subject, async () => (await collection.get(id)?.delete()) ?? !collection.get(id));
}

/** Makes an actor of the system's plainest type, as the system's own class does. */
export async function createActor(
  data: { _id: string; name: string; img?: string } & Flagged,
): Promise<Actor> {
  const types: string[] = game.documentTypes.Actor.filter((each) => each !== "base" && !each.startsWith("_"));
  const type = types.includes("npc") ? "npc" : types[0];
  // A system's own `create` may resolve to nothing, so the actor is looked up.
  const actor = await writeOrThrow({ name: data.name }, async () => {
    await Actor.implementation.create({ ...data, type } as Actor.CreateData, { keepId: true });
    return game.actors.get(data._id);
  });
  // l5r4 gives every new actor a picture of its own.
  if (data.img && actor.img !== data.img) await updateDocument(actor, { img: data.img });
  return actor;
}
