import { RATINGS, type Stat } from "../engine/stats.ts";
import { dig, listOf, textAt } from "./data.ts";
import { parseFlag, putRating } from "./rating.ts";
import { type Note, NOTE_CODES, type Reading } from "./types.ts";

export const STATS: readonly Stat[] = [...RATINGS, "extra"];

/** Adds any stat to a reading, from a value of any kind. */
export function putStat(reading: Reading, stat: Stat, value: unknown): void {
  if (stat !== "extra") return putRating(reading, stat, value);
  const extra = parseFlag(value);
  if (extra !== undefined) reading.stats.extra = extra;
}

/** Holds stats and notes from outside, typed or from another package's reader, to our own standard. */
export function cleanReading(stats: unknown, notes?: unknown): Reading {
  const reading: Reading = { stats: {}, notes: listOf(notes).flatMap(cleanNote) };
  for (const stat of STATS) putStat(reading, stat, dig(stats, stat));
  return reading;
}

function cleanNote(note: unknown): Note[] {
  const code = NOTE_CODES.find((known) => known === dig(note, "code"));
  const stat = STATS.find((known) => known === dig(note, "stat"));
  const detail = textAt(note, "detail");
  return code ? [{ code, ...(stat && { stat }), ...(detail && { detail }) }] : [];
}
