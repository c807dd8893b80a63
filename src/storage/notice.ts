// A card of ours that is no game.

import * as v from "valibot";
import { Count, countUpTo, DocumentId, mapSchema, ShortText } from "../core/schemas.ts";
import { MAX_RATING } from "../core/stats.ts";
import { TABLE_RESULTS } from "../tournament/types.ts";
import { defineFormat } from "./format.ts";
import { migrateNotice1 } from "./migrations/from-2.ts";

/** The whisper that tells of targets which have filled. */
const FullNotice = v.object({
  kind: v.literal("full"),
  actor: ShortText,
  /** The rating at which each target is full, so that the whisper offers no later dot. Null offers any. */
  ratings: mapSchema(v.nullable(countUpTo(MAX_RATING))),
});
export type FullNotice = v.InferOutput<typeof FullNotice>;

/** A card that tells of a round, or tells a table's players of a ruling. */
const TournamentNotice = v.object({
  kind: v.picklist(["announcement", "round", "results", "ruling"]),
  tournament: DocumentId,
  round: Count,
  ruling: v.optional(v.object({ table: Count, result: v.picklist(TABLE_RESULTS) })),
});
export type TournamentNotice = v.InferOutput<typeof TournamentNotice>;

const Notice = v.variant("kind", [
  v.object({ kind: v.literal("ended"), card: DocumentId }),
  FullNotice,
  TournamentNotice,
]);
export type Notice = v.InferOutput<typeof Notice>;

export const NOTICE_FORMAT = defineFormat(Notice, migrateNotice1);
