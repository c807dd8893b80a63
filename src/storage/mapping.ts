import * as v from "valibot";
import { eachKey, listSchema, mapSchema, ShortText } from "../core/schemas.ts";
import { WORD_KEYS } from "../sheets/skill-names.ts";
import type { Mapping } from "../sheets/types.ts";
import { defineFormat } from "./format.ts";

/** Where the GM has said that the stats are, and what else they are called. */
const SheetSettings = v.object({
  mapping: mapSchema(
    v.union([v.object({ path: ShortText }), v.object({ item: ShortText })]),
  ) as v.GenericSchema<Mapping>,
  words: v.object(eachKey(WORD_KEYS, listSchema(ShortText, 500))),
});
export type SheetSettings = v.InferOutput<typeof SheetSettings>;

export const MAPPING_FORMAT = defineFormat(SheetSettings);
