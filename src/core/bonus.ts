// A bonus on a roll: its parts, their limits, and adding two together.

import * as v from "valibot";
import { keysOf } from "./lists.ts";
import { eachKey, Whole } from "./schemas.ts";

const LIMITS = {
  /** Dice in the pool, or dice rolled where only some are kept. */
  dice: [-50, 50],
  successes: [0, 50],
  kept: [-20, 20],
  flat: [-100, 100],
  raises: [0, 20],
} as const;

export type BonusPart = keyof typeof LIMITS;
export const BONUS_LIMITS: Record<BonusPart, readonly [min: number, max: number]> = LIMITS;

/** What a stunt, a Charm or a technique adds to a roll. */
export const Bonus = v.partial(v.strictObject(eachKey(keysOf(LIMITS), Whole)));
export type Bonus = v.InferOutput<typeof Bonus>;

/** The first part that isn't among those allowed, or is no whole number within its limits. */
export function findBadPart(allowed: readonly BonusPart[], bonus: Bonus): string | undefined {
  return Object.entries(bonus).find(([name, value]: [string, unknown]) => {
    const part = allowed.find((known) => known === name);
    if (value === undefined) return false;
    if (!part || typeof value !== "number" || !Number.isInteger(value)) return true;
    const [min, max] = BONUS_LIMITS[part];
    return value < min || value > max;
  })?.[0];
}

export function addsAnything(bonus: Bonus | undefined): bonus is Bonus {
  return bonus !== undefined && Object.values(bonus).some(Boolean);
}

/** With a `sign` of -1, what `a` has beyond `b`. */
export function addBonuses(a: Bonus, b: Bonus = {}, sign = 1): Bonus {
  const totals = keysOf(LIMITS).map((part) => [part, (a[part] ?? 0) + sign * (b[part] ?? 0)]);
  return Object.fromEntries(totals.filter(([, total]) => total !== 0));
}
