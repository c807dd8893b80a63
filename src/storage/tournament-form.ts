// A draft's set-up as the GM has typed it so far. It need not make a tournament yet.

import * as v from "valibot";
import { Bonus } from "../core/bonus.ts";
import { Count, listSchema, mapSchema, ShortText } from "../core/schemas.ts";
import { PRESETS } from "../core/stats.ts";
import { StoredStats } from "./stats.ts";

const Typed = v.pipe(v.string(), v.maxLength(1_000_000));

const EntrantDraft = v.object({
  /** Of the actor or token. Null for a guest. */
  uuid: v.nullable(ShortText),
  name: ShortText,
  img: ShortText,
  /** A guest's level, or what fills the gaps of an actor's sheet. */
  level: v.nullable(v.picklist(PRESETS)),
  /** Which of that level's guests this is. */
  nth: Count,
  /** From a pasted list, such as a Clan. */
  details: StoredStats,
  /** A guest's stats as the GM has edited them, by game. */
  edited: mapSchema(StoredStats),
  bonus: Bonus,
  startScore: Typed,
});

/** An entrant who has yet to enter. */
export type EntrantDraft = v.InferOutput<typeof EntrantDraft>;

/** A scene can have more tokens than a tournament has room for. */
const MAX_DRAFTS = 5000;

export const TournamentForm = v.object({
  answers: mapSchema(Typed),
  entrants: listSchema(EntrantDraft, MAX_DRAFTS),
  /** The scene's tokens that lack stats. */
  waiting: listSchema(EntrantDraft, MAX_DRAFTS),
});
export type TournamentForm = v.InferOutput<typeof TournamentForm>;
