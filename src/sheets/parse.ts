// Turns the values that a sheet or a form holds into stats, and notes those that can't be used.

import { dig, isObject, listOf, textAt } from "../core/data.ts";
import { parseNumber } from "../core/numbers.ts";
import { isRating, isStatValue, kindOfStat, MAX_STAT_TEXT, type StatValue } from "../core/stats.ts";
import { isNamed, nameKey } from "../core/words.ts";
import { ALL_STATS, definitionOf, isPower } from "../games/catalogue.ts";
import type { Rating, Stat } from "../games/index.ts";
import { type Note, NOTE_CODES, type Reading } from "./types.ts";

/** A stat as a sheet or a form holds it. An empty value is missing. */
export function parseStat(stat: Stat, value: unknown): { value: StatValue } | "missing" | "invalid" {
  const definition = definitionOf(stat);
  if (isBlank(value)) return "missing";
  if (isObject(value)) return "invalid";
  const parsed = {
    number: () => parseWhole(value),
    flag: () => parseFlag(value),
    choice: () => parseChoice(definition.choices ?? [], value),
    text: () => parseText(String(value)),
  }[kindOfStat(definition)]();
  return parsed !== undefined && isStatValue(definition, parsed) ? { value: parsed } : "invalid";
}

/** A stat as a control holds it. A checkbox gives "on", or nothing. */
export function parseStatField(stat: Stat, text: string): ReturnType<typeof parseStat> {
  return parseStat(stat, kindOfStat(definitionOf(stat)) === "flag" ? Boolean(text) : text);
}

/** A long text is cut, but never in the middle of a character. */
function parseText(text: string): string {
  return text
    .replace(/\s+/g, " ")
    .trim()
    .slice(0, MAX_STAT_TEXT)
    .replace(/\p{Surrogate}$/u, "");
}

/** A sheet may call a choice by another name. */
const OTHER_NAMES: Record<string, string> = {
  terrestrial: "dragon-blooded",
  db: "dragon-blooded",
  heroicmortal: "mortal",
};

function parseChoice(choices: readonly string[], value: unknown): string | undefined {
  const key = nameKey(String(value));
  const flag = parseFlag(value);
  const named = choices.find((choice) => nameKey(choice) === key || choice === OTHER_NAMES[key]);
  return named ?? (flag === undefined ? undefined : choices[Number(flag)]);
}

const MAX_DETAIL = 40;

/** A rating as a sheet or a form holds it. An empty value is missing, not 0. */
export function parseRating(value: unknown): number | "missing" | "invalid" {
  if (isBlank(value)) return "missing";
  const whole = parseWhole(value);
  return isRating(whole) ? whole : "invalid";
}

export function parseWhole(value: unknown): number | undefined {
  const number = typeof value === "string" ? parseNumber(value) : value;
  // Adding 0 turns -0 into 0.
  return typeof number === "number" && Number.isInteger(number) ? number + 0 : undefined;
}

function noteInvalid(reading: Reading, stat: Stat, value: unknown): void {
  const detail = isObject(value) ? "{…}" : String(value).trim().slice(0, MAX_DETAIL);
  reading.notes.push({ code: isPower(stat) ? "invalid-power" : "invalid-rating", stat, detail });
}

/** A checkbox, which the generic systems may store as a number or as text. */
export function parseFlag(value: unknown): boolean | undefined {
  const text = isObject(value) ? "" : String(value).trim().toLowerCase();
  if (text === "true" || text === "1") return true;
  return text === "false" || text === "0" ? false : undefined;
}

/** Adds a value to a reading as a stat, or as a note if it is no rating. */
export function putRating(reading: Reading, stat: Rating, value: unknown): void {
  const rating = parseRating(value);
  if (typeof rating === "number") reading.stats[stat] = rating;
  if (rating === "invalid") noteInvalid(reading, stat, value);
}

/** Adds the sum of several values, or the first that is no rating. */
export function putSum(reading: Reading, stat: Rating, values: readonly unknown[]): void {
  let sum = 0;
  for (const value of values) {
    const rating = parseRating(value);
    if (rating === "invalid") return putRating(reading, stat, value);
    if (rating !== "missing") sum += rating;
  }
  putRating(reading, stat, sum);
}

export function isBlank(value: unknown): boolean {
  return (
    value === undefined || value === null || (typeof value === "string" && parseNumber(value) === "blank")
  );
}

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
  for (const stat of ALL_STATS) putStat(reading, stat, dig(stats, stat));
  return reading;
}

function cleanNote(note: unknown): Note[] {
  const code = NOTE_CODES.find((known) => known === dig(note, "code"));
  const stat = ALL_STATS.find((known) => known === dig(note, "stat"));
  const detail = textAt(note, "detail");
  return code ? [{ code, ...(stat && { stat }), ...(detail && { detail }) }] : [];
}

const VOID = ["void", "void ring", "void rank"];

const WILLPOWER = ["willpower", "wil", "will", "wp"];

/** A maximum of 0 was never filled in, and Simple Worldbuilding keeps one after its type has changed. */
export function hasMaximum(holder: unknown): boolean {
  const max = parseRating(dig(holder, "max"));
  return typeof max === "number" && max > 0 && ["", "Resource"].includes(textAt(holder, "dtype"));
}

/**
 * Whether a trait's maximum is its rating, and its value only what is left. That holds for the traits
 * that get spent. Elsewhere a maximum is the most dots allowed, as it may be for an untyped Willpower.
 */
export function isRatedByMaximum(names: readonly string[], holder: unknown): boolean {
  const spent = dig(holder, "dtype") === "Resource" ? [...VOID, ...WILLPOWER] : VOID;
  return hasMaximum(holder) && names.some((name) => isNamed(name, spent));
}

/** A modifier under 0 is no mistake on the sheet, so it is no use asking for it to be corrected. */
export function isNegativeRating({ code, detail = "" }: Note): boolean {
  return code === "invalid-rating" && /^[-−]\d+$/.test(detail);
}
