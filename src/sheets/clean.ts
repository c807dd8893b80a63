import { dig, listOf, textAt } from "../core/data.ts";
import { kindOfStat } from "../core/stats.ts";
import { allStats, definitionOf } from "../games/catalogue.ts";
import type { Stat } from "../games/index.ts";
import { parseStat } from "./parse-stat.ts";
import { noteInvalid } from "./rating.ts";
import { type Note, NOTE_CODES, type Reading } from "./types.ts";

/** Adds any stat to a reading, from a value of any kind. */
export function putStat(reading: Reading, stat: Stat, value: unknown): void {
  const parsed = parseStat(stat, value);
  if (typeof parsed === "object") Object.assign(reading.stats, { [stat]: parsed.value });
  // A checkbox that holds anything else is taken to be something else of that name.
  else if (parsed === "invalid" && kindOfStat(definitionOf(stat)) !== "flag")
    noteInvalid(reading, stat, value);
}

/** Holds stats and notes from outside, typed or from another package's reader, to our own standard. */
export function cleanReading(stats: unknown, notes?: unknown): Reading {
  const reading: Reading = { stats: {}, notes: listOf(notes).flatMap(cleanNote) };
  for (const stat of allStats()) putStat(reading, stat, dig(stats, stat));
  return reading;
}

function cleanNote(note: unknown): Note[] {
  const code = NOTE_CODES.find((known) => known === dig(note, "code"));
  const stat = allStats().find((known) => known === dig(note, "stat"));
  const detail = textAt(note, "detail");
  return code ? [{ code, ...(stat && { stat }), ...(detail && { detail }) }] : [];
}
