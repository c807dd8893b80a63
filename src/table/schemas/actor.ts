import * as v from "valibot";
import { GAMES, RATINGS } from "../../engine/stats.ts";
import { TARGETS } from "../../engine/training/hours.ts";
import type { ActorRecord as RecordType } from "../../engine/training/record.ts";
import { STATS } from "../../sheets/clean.ts";
import {
  Award,
  Count,
  each,
  Finite,
  Game,
  Rating,
  Stat,
  Tally,
  Target,
  Text,
  Time,
  Version,
} from "./common.ts";

const opponent = { id: Text, name: Text };

export const ActorRecord: v.GenericSchema<RecordType> = v.object({
  version: Version,
  actor: Text,
  playing: v.array(v.object({ id: Text, game: Game, ...each(["points", "against", "voidSpent"], Count) })),
  results: v.object(each(GAMES, Tally)),
  training: v.object(
    each(
      TARGETS,
      v.object({
        ...each(["tutored", "untutored"], Finite),
        ...each(["claimedAt", "told"], v.nullable(Rating)),
      }),
    ),
  ),
  opponents: v.array(v.object({ ...opponent, tally: Tally })),
  others: Tally,
  history: v.array(
    v.object({
      id: Text,
      kind: v.picklist(["game", "downtime", "claim", "correction"]),
      at: Time,
      game: v.nullable(Game),
      opponents: v.array(v.object({ ...opponent, rival: v.boolean() })),
      tally: Tally,
      hours: v.array(Award),
      voidSpent: Count,
      note: Text,
    }),
  ),
  placings: v.array(v.object({ id: Text, name: Text, at: Time, place: Count, of: Count })),
  olderPlacings: v.object({ entered: Count, won: Count }),
});

/** Foundry merges a flag with what was there, so a stat that isn't typed is null rather than left out. */
export const Typed = v.object({
  version: Version,
  stats: v.object({ ...each(RATINGS, v.nullable(Rating)), extra: v.nullable(v.boolean()) }),
  /** These stand even where players may not type over the sheet. */
  byGM: v.array(Stat),
});
export type Typed = v.InferOutput<typeof Typed>;

/** Where the hours of the duelling variants go, and where Spirit Frog's do. */
export const Targets = v.object({ version: Version, duel: v.nullable(Target), frog: v.nullable(Target) });
export type Targets = v.InferOutput<typeof Targets>;

export const MappingSetting = v.object({
  version: Version,
  mapping: v.partial(v.object(each(STATS, v.union([v.object({ path: Text }), v.object({ item: Text })])))),
  words: v.object(each(["gateway", "doctrine", "go"], v.array(Text))),
});
