// An actor's flags are plain JSON, since macros read them. Their documented keys never change.

import * as v from "valibot";
import { keySchema, listSchema, mapSchema, ShortText } from "../core/schemas.ts";
import type { Stat, Stats, Target } from "../games/index.ts";
import { GAMES_A_WEEK, MAX_TRAINEES } from "../records/hours.ts";
import { ActorRecord, type Charges, PlayingLines } from "../records/record.ts";
import { defineFormat, type Subject, toStored, unchanged } from "./format.ts";
import { migrateRecord1 } from "./migrations/from-1.ts";
import { migrateRecord2 } from "./migrations/from-2.ts";
import { statsSchema, StoredGameId } from "./stats.ts";

export const RECORD_FORMAT = defineFormat(ActorRecord, migrateRecord1, migrateRecord2, unchanged);

type WithVoidSpent<Lines extends unknown[]> = (Lines[number] & { voidSpent: number })[];

/** A record as macros see it. */
export type PublishedRecord = Omit<ActorRecord, "playing" | "history"> & {
  version: number;
  playing: WithVoidSpent<ActorRecord["playing"]>;
  history: WithVoidSpent<ActorRecord["history"]>;
};

export function publishRecord(record: ActorRecord, subject: Subject): PublishedRecord {
  const stored = toStored(RECORD_FORMAT, record, subject);
  const withVoidSpent = <Line extends { charges: Charges }>(line: Line): Line & { voidSpent: number } => ({
    ...line,
    voidSpent: line.charges.voidPoints?.amount ?? 0,
  });
  return {
    ...stored,
    playing: stored.playing.map(withVoidSpent),
    history: stored.history.map(withVoidSpent),
  };
}

/** Foundry merges a flag with what was there, so a stat that isn't typed is null rather than left out. */
export type TypedValues = { [Each in Stat]?: Stats[Each] | null };

const TypedStats = v.object({
  stats: statsSchema<null>(true),
  /** The stats that a GM typed, which count even where players may not type over the sheet. */
  byGM: listSchema(keySchema<Stat>(), 200),
  /** A token that had typed stats of its own has gone back to its base actor's. */
  usesBase: v.optional(v.boolean()),
});
export type TypedStats = v.InferOutput<typeof TypedStats>;

export const TYPED_FORMAT = defineFormat(TypedStats);

/** Where the hours go, for each group of games that train alike. */
export const TARGETS_FORMAT = defineFormat(
  v.pipe(
    v.looseObject({}),
    v.transform((stored) => Object.fromEntries(Object.entries(stored).filter(([key]) => key !== "version"))),
    mapSchema(v.nullable(keySchema<Target>())),
  ),
);

/** A copy of a record's games in progress, so that deleting the record doesn't have them charge the sheet again. */
export const PLAYING_FORMAT = defineFormat(v.object({ actor: ShortText, playing: PlayingLines }));

// The last downtime that a user set up, as its window had it.

/** `who` is a UUID. So is `tutor`, unless it names a guest's preset or is empty. */
const DowntimeFormRow = v.object({
  who: ShortText,
  game: StoredGameId,
  tutor: ShortText,
  target: v.nullable(keySchema<Target>()),
});
export type DowntimeFormRow = v.InferOutput<typeof DowntimeFormRow>;

const DowntimeForm = v.object({
  weeks: ShortText,
  gamesPerWeek: v.optional(ShortText, String(GAMES_A_WEEK)),
  untilDot: v.boolean(),
  rows: listSchema(DowntimeFormRow, MAX_TRAINEES),
});
export type DowntimeForm = v.InferOutput<typeof DowntimeForm>;

export const DOWNTIME_FORM_FORMAT = defineFormat(DowntimeForm);
