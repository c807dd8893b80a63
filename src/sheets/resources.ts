import { dig, textAt } from "../core/data.ts";
import { isNamed } from "../core/words.ts";
import { parseRating } from "./parse.ts";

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
