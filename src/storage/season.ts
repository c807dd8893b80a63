// The last downtime that a user set up, as its window had it.

import * as v from "valibot";
import { keySchema, listSchema, ShortText } from "../core/schemas.ts";
import type { Target } from "../games/index.ts";
import { MAX_TRAINEES } from "../records/hours.ts";
import { defineFormat } from "./format.ts";
import { StoredGameId } from "./stats.ts";

/** `who` is a UUID. So is `tutor`, unless it names a guest's preset or is empty. */
const SeasonRow = v.object({
  who: ShortText,
  game: StoredGameId,
  tutor: ShortText,
  target: v.nullable(keySchema<Target>()),
});
export type SeasonRow = v.InferOutput<typeof SeasonRow>;

const Season = v.object({
  weeks: ShortText,
  untilDot: v.boolean(),
  rows: listSchema(SeasonRow, MAX_TRAINEES),
});
export type Season = v.InferOutput<typeof Season>;

export const SEASON_FORMAT = defineFormat(Season);
