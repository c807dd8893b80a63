// What is added to a roll, with its source and its cost.

import * as v from "valibot";
import { addsAnything, Bonus, type BonusPart } from "./bonus.ts";
import { addAmounts, Amounts } from "./resources.ts";
import { countUpTo, keySchema, listSchema, typedText } from "./schemas.ts";
import { MAX_STAT_TEXT } from "./stats.ts";

/** One thing that changes a roll. Each roll has a list of them, which its event keeps. */
export const Modifier = v.object({
  source: keySchema(),
  bonus: Bonus,
  cost: v.optional(Amounts),
  /** The lowest face that it makes count twice. */
  doubles: v.optional(countUpTo(10)),
  /** The player's own name for it. */
  label: v.optional(typedText(MAX_STAT_TEXT)),
});
export type Modifier = v.InferOutput<typeof Modifier>;

export const Modifiers = listSchema(Modifier, 20);

/** Left out if it adds nothing. */
export function modifiersFrom(source: string, bonus: Bonus | undefined): Modifier[] {
  return addsAnything(bonus) ? [{ source, bonus }] : [];
}

/** The GM's hidden change to a standing bonus, and a player's own handicap, are only for the seat's owners to know. */
export function isPrivate({ source }: Modifier): boolean {
  return source === "quiet" || source === "holding-back";
}

export function holdsBack(modifiers: readonly Modifier[]): boolean {
  return modifiers.some(({ source }) => source === "holding-back");
}

export function totalOf(part: BonusPart, modifiers: readonly Modifier[]): number {
  return modifiers.reduce((sum, { bonus }) => sum + (bonus[part] ?? 0), 0);
}

export function costOf(modifiers: readonly Modifier[]): Amounts {
  return modifiers.reduce<Amounts>((sum, { cost }) => (cost ? addAmounts(sum, cost) : sum), {});
}
