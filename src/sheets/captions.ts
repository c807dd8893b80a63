import { wordsOf } from "../core/words.ts";
import { parseFlag, parseRating } from "./parse.ts";

/** Words that mark a thing as being about a trait, as "Gateway pool" is, and not the trait itself. */
const ABOUT_A_TRAIT: ReadonlySet<string> = new Set(
  [
    "pool pools dice total totals bonus mod modifier formula roll rolls button buttons btn macro check",
    "caption title header tooltip hint note notes description",
    "xp hours wins losses played score board set quantity qty weight cost price",
  ].flatMap((line) => line.split(" ")),
);

const FORMULA = /[@$<{]|\dd\d|\dk\d|\w\s*[+*]\s*\w/;
const MEANT_AS_RATING = /^(zero|one|two|three|four|five|yes|no|x)$|^[^\p{L}]*(\d|$)/iu;

/** Whether a key, label or path names something worked out from a trait, or shown beside it. */
export function isAboutTrait(name: string): boolean {
  return wordsOf(name.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")).some((word) => ABOUT_A_TRAIT.has(word));
}

export function isFormula(value: unknown): boolean {
  return typeof value === "string" && FORMULA.test(value);
}

/** Whether a value is a button's text or a formula, and not a rating that was typed badly. */
export function isCaption(value: unknown): boolean {
  if (typeof value !== "string" || parseRating(value) !== "invalid" || parseFlag(value) !== undefined)
    return false;
  return isFormula(value) || !MEANT_AS_RATING.test(value.trim());
}
