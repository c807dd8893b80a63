// The chances of an Exalted pool.

import {
  doublesFrom,
  type Pool,
  poolSize,
  type Successes,
  successesOn,
  thresholdOf,
} from "../dice/exalted.ts";
import { totalOf } from "../modifiers.ts";

export type RollChance = [roll: Successes, chance: number];

/** A chance under this is too small to move any figure that we show or check. */
const NEGLIGIBLE = 1e-15;
const FACES = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

/** There are few kinds of pool, and the built-in player asks about each many times. */
const known = new Map<string, readonly RollChance[]>();
const POOLS_KEPT = 2000;

/** Every result that a pool can roll, with its chance. */
export function poolChances(pool: Pool): readonly RollChance[] {
  const shape = [poolSize(pool), doublesFrom(pool), totalOf("successes", pool.modifiers)] as const;
  const chances = known.get(shape.join()) ?? computeChances(...shape);
  if (known.size >= POOLS_KEPT) known.clear();
  known.set(shape.join(), chances);
  return chances;
}

export function chanceToReach(pool: Pool, difficulty: number): number {
  return poolChances(pool).reduce(
    (sum, [roll, chance]) => (thresholdOf(roll, difficulty) === null ? sum : sum + chance),
    0,
  );
}

function computeChances(size: number, lowestDouble: number, added: number): RollChance[] {
  let bySuccesses = [1];
  for (let die = 0; die < size; die++) {
    const next: number[] = [];
    bySuccesses.forEach((chance, successes) => {
      for (const face of FACES) {
        const total = successes + successesOn(face, lowestDouble);
        next[total] = (next[total] ?? 0) + chance / FACES.length;
      }
    });
    bySuccesses = next;
  }
  // Every die shows 1 to 6, but not every die 2 to 6.
  const botch = added > 0 ? 0 : 0.6 ** size - 0.5 ** size;
  const rolls = bySuccesses.map((chance, rolled): RollChance => [
    { successes: rolled + added, botch: false },
    rolled === 0 ? chance - botch : chance,
  ]);
  rolls.push([{ successes: 0, botch: true }, botch]);
  return rolls.filter(([, chance]) => chance > NEGLIGIBLE);
}
