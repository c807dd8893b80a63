// Finding actors, and reading their records.

import { dig } from "../../core/data.ts";
import { orNull } from "../../core/refusal.ts";
import { type ActorRecord, emptyRecord } from "../../records/record.ts";
import { PLAYING_FORMAT, RECORD_FORMAT } from "../../storage/actor.ts";
import { readFlag } from "../../storage/flags.ts";
import { asSubject, parseStored } from "../../storage/format.ts";
import type { ActorDoc, Tabletop } from "../tabletop.ts";

export function readRecord(actor: ActorDoc): ActorRecord {
  const stored = readFlag(actor, "record");
  // An unlinked token inherits its base actor's record, which is not its own. An actor that was
  // imported or duplicated has a new UUID, and keeps what it brought.
  const isInherited = actor.isToken && dig(stored, "actor") !== actor.uuid;
  if (stored === undefined || stored === null || isInherited) {
    const copy = readFlag(actor, "playing")
      ? orNull(() => parseStored(PLAYING_FORMAT, readFlag(actor, "playing"), asSubject(actor)))
      : null;
    return { ...emptyRecord(actor.uuid), playing: copy?.actor === actor.uuid ? copy.playing : [] };
  }
  return { ...parseStored(RECORD_FORMAT, stored, asSubject(actor)), actor: actor.uuid };
}

/** Null for the old UUID of a token that has since been linked, which Foundry resolves to the base actor. */
export function findActor(tabletop: Tabletop, uuid: string | null): ActorDoc | null {
  const actor = uuid ? tabletop.findActor(uuid) : null;
  return actor?.uuid === uuid ? actor : null;
}

/** The actors of those seats or entrants that have one. */
export function actorsOf(tabletop: Tabletop, players: readonly { actor: string | null }[]): ActorDoc[] {
  return players.flatMap(({ actor }) => findActor(tabletop, actor) ?? []);
}
