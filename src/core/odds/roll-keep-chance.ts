// The chance that a roll-and-keep hand reaches a total.

import { withinTenDice } from "../dice/roll-keep.ts";

/** A die passes this once in 10^30 throws. */
const HIGHEST_DIE = 300;

/**
 * The exact chance that so many dice rolled and so many kept reach a TN, under the ten-dice rule. Each die
 * under `rerollBelow` is rolled again, once.
 */
export function rollKeepChance(
  rolled: number,
  kept: number,
  tn: number,
  { explode = true, rerollBelow: below = 0 }: { explode?: boolean; rerollBelow?: number } = {},
): number {
  for (const [name, value] of Object.entries({ rolled, kept, rerollBelow: below }))
    if (!Number.isInteger(value) || value < 0)
      throw new RangeError(`${name} is ${value}, not a whole number of 0 or more.`);
  if (!Number.isFinite(tn)) throw new RangeError(`tn is ${tn}, not a number.`);
  const hand = withinTenDice({ rolled, kept, flat: 0 });
  const needed = Math.ceil(tn - hand.flat);
  if (needed <= hand.kept) return 1;
  const highest = explode ? Math.min(needed, HIGHEST_DIE) : 10;
  if (needed > hand.kept * highest) return 0;

  let chanceOfReroll = 0;
  for (let value = 1; value < Math.min(below, explode ? HIGHEST_DIE : 11); value++)
    chanceOfReroll += dieChance(value, explode);

  // Deals the dice out from the highest value down. short[n][sum] is the chance that n dice are
  // dealt and that those kept add up to a sum that is still short of the TN.
  const table = (): Float64Array[] => Array.from({ length: hand.rolled + 1 }, () => new Float64Array(needed));
  let short = table();
  short[0]?.fill(1, 0, 1);
  for (let value = highest; value >= 1; value--) {
    const chance = dieChance(value, explode) * (Number(value >= below) + chanceOfReroll);
    if (chance === 0) continue;
    const next = table();
    short.forEach((sums, dealt) => {
      let ways = 1;
      for (let more = 0; dealt + more <= hand.rolled; more++) {
        const added = value * Math.min(more, Math.max(0, hand.kept - dealt));
        const row = next[dealt + more] ?? [];
        for (let sum = 0; sum + added < needed; sum++)
          row[sum + added] = (row[sum + added] ?? 0) + (sums[sum] ?? 0) * ways;
        ways *= (chance * (hand.rolled - dealt - more)) / (more + 1);
      }
    });
    short = next;
  }
  const misses = short[hand.rolled]?.reduce((total, chance) => total + chance, 0) ?? 0;
  return Math.max(0, 1 - misses);
}

function dieChance(value: number, explode: boolean): number {
  if (!explode) return 0.1;
  return value % 10 === 0 ? 0 : 0.1 ** Math.ceil(value / 10);
}
