import { isObject } from "../core/data.ts";
import { isRating } from "../core/stats.ts";
import { isPower } from "../games/catalogue.ts";
import type { Rating, Stat } from "../games/index.ts";
import type { Reading } from "./types.ts";

const MAX_DETAIL = 40;

/** A rating as a sheet or a form holds it. An empty value is missing, not 0. */
export function parseRating(value: unknown): number | "missing" | "invalid" {
  if (isBlank(value)) return "missing";
  const whole = parseWhole(value);
  return isRating(whole) ? whole : "invalid";
}

export function parseWhole(value: unknown): number | undefined {
  // Adding 0 turns -0 into 0.
  if (typeof value === "number") return Number.isInteger(value) ? value + 0 : undefined;
  // "3.0" and "3,00" are 3, but three zeros may mean thousands.
  const digits =
    typeof value === "string" && /^([+-]?\d+)(?:[.,]00?)?$/.exec(plainText(value).replace("−", "-"))?.[1];
  return digits ? Number(digits) + 0 : undefined;
}

function plainText(text: string): string {
  return text
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .trim();
}

export function noteInvalid(reading: Reading, stat: Stat, value: unknown): void {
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
  return value === undefined || value === null || (typeof value === "string" && plainText(value) === "");
}
