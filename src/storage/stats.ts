// The stats and settings that a game or a tournament stores.

import * as v from "valibot";
import { eachKey, keySchema, listSchema, mapSchema, ShortText } from "../core/schemas.ts";
import { isStatValue } from "../core/stats.ts";
import { definitionOf } from "../games/catalogue.ts";
import {
  type GameId,
  type HouseRules,
  isGameId,
  type ResourceId,
  type Stat,
  type Stats,
} from "../games/index.ts";
import { TrainingRules } from "../records/hours.ts";
import { WORD_KEYS } from "../sheets/skill-names.ts";
import type { Mapping } from "../sheets/types.ts";
import { defineFormat } from "./format.ts";

export const StoredGameId = v.custom<GameId>(isGameId);

/** Each of some stats, within its own range.  */
export function statsSchema<Empty extends null>(
  allowsNull: boolean,
): v.GenericSchema<{ [Each in Stat]?: Stats[Each] | Empty }> {
  return v.pipe(
    mapSchema(v.unknown()),
    v.rawCheck(({ dataset, addIssue }) => {
      if (!dataset.typed) return;
      for (const [key, value] of Object.entries(dataset.value)) {
        if (value === null ? allowsNull : isStatValue(definitionOf(key as Stat), value)) continue;
        addIssue({
          input: value,
          path: [{ type: "object", origin: "value", input: dataset.value, key, value }],
        });
      }
    }),
  ) as v.GenericSchema<{ [Each in Stat]?: Stats[Each] | Empty }>;
}

export const StoredStats: v.GenericSchema<Partial<Stats>> = statsSchema<never>(false);

/** The settings that a game or a tournament takes with it, so that no later change alters it. */
export const RuleSettings = v.object({
  rules: mapSchema(keySchema()) as v.GenericSchema<Partial<HouseRules>>,
  training: TrainingRules,
  /** The resources that come off the sheet when they are spent. */
  deductedFromSheet: listSchema(keySchema<ResourceId>(), 50),
});

export type RuleSettings = v.InferOutput<typeof RuleSettings>;

/** Where the GM has said that the stats are, and what else they are called. */
const SheetSettings = v.object({
  mapping: mapSchema(
    v.union([v.object({ path: ShortText }), v.object({ item: ShortText })]),
  ) as v.GenericSchema<Mapping>,
  words: v.object(eachKey(WORD_KEYS, listSchema(ShortText, 500))),
});
export type SheetSettings = v.InferOutput<typeof SheetSettings>;

export const MAPPING_FORMAT = defineFormat(SheetSettings);
