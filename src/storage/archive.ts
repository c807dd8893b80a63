// A table's finished game, as its tournament's journal entry keeps it. A table of NPCs has no card, and any
// other's card may be deleted.

import * as v from "valibot";
import { tryOr } from "../core/data.ts";
import type { GameEvent } from "../core/events.ts";
import { compress, decompress } from "./compression.ts";
import { defineFormat, parseStored, perGame, toStoredText, unchanged } from "./format.ts";
import { eventsSchemaOf, type Match, StoredMatch } from "./match.ts";
import { migrateArchivedGame1 } from "./migrations/from-1.ts";
import { migrateArchivedGame2 } from "./migrations/from-2.ts";

const LOG = { what: "log" };

const ArchivedGame = v.object({
  match: StoredMatch,
  /** Compressed, since every client loads every journal entry. */
  events: v.string(),
});
export type ArchivedGame = v.InferOutput<typeof ArchivedGame>;

export const ARCHIVE_FORMAT = defineFormat(
  ArchivedGame,
  migrateArchivedGame1,
  migrateArchivedGame2,
  unchanged,
);

const eventsFormatOf = perGame(({ id }) => defineFormat(v.object({ events: eventsSchemaOf(id) })));

export function archiveGame(match: Match, events: GameEvent[]): ArchivedGame {
  return { match, events: compress(toStoredText(eventsFormatOf(match.game), { events }, LOG)) };
}

/** Throws if the events are damaged. */
export function unpackEvents({ match, events }: ArchivedGame): GameEvent[] {
  return parseStored(
    eventsFormatOf(match.game),
    tryOr(() => decompress(events), ""),
    LOG,
  ).events;
}
