import { dig } from "../../core/data.ts";
import { Refusal } from "../../core/refusal.ts";
import { RECORD_FORMAT } from "../../storage/actor.ts";
import { readFlag } from "../../storage/flags.ts";
import { parseStored } from "../../storage/format.ts";
import {
  type ActorRecord,
  emptyRecord,
  entryOf,
  findOverdrawn,
  type HistoryEntry,
  withoutEntry,
} from "../../training/record.ts";
import type { ActorDoc, Tabletop } from "../tabletop.ts";
import { hidePrivate } from "./privacy.ts";

export function readRecord(actor: ActorDoc): ActorRecord {
  const stored = readFlag(actor, "record");
  // An unlinked token inherits its base actor's record, which is not its own. An actor that was
  // imported or duplicated has a new UUID, and keeps what it brought.
  const isInherited = actor.isToken && dig(stored, "actor") !== actor.uuid;
  if (stored === undefined || stored === null || isInherited) return emptyRecord(actor.uuid);
  return { ...parseStored(RECORD_FORMAT, stored, { name: actor.name }), actor: actor.uuid };
}

/** Throws unless a recorded game is still a line of the actor's history. */
export function requireInHistory(actor: ActorDoc, id: string): HistoryEntry {
  const entry = entryOf(readRecord(actor), id);
  if (!entry) throw new Refusal("folded", { name: actor.name });
  return entry;
}

/** Throws unless a recorded game can still be taken off. */
export function requireUndoable(actor: ActorDoc, id: string): void {
  requireInHistory(actor, id);
  const target = findOverdrawn(withoutEntry(readRecord(actor), id));
  if (target) throw new Refusal("hours-spent", { name: actor.name, target });
}

/** A record as the user at this tab may see it. */
export function readVisibleRecord(tabletop: Tabletop, actor: ActorDoc): ActorRecord {
  return hidePrivate(tabletop, actor, readRecord(actor));
}
