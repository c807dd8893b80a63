import type { Rolling } from "./request.ts";

/** A pool of dice, itemised. */
export interface Pool {
  trait: number;
  ability: number;
  specialty: number;
  /** Dice lost to Points. */
  penalty: number;
  bonusDice: number;
  bonusSuccesses: number;
  extra: boolean;
}

/** All that the rules need to know of a roll. */
export interface Successes {
  successes: number;
  botch: boolean;
}

export interface ExaltedRoll extends Successes {
  faces: number[];
}

/** Never under one die: two empty pools could not end a game. */
export function poolSize(pool: Pool): number {
  return Math.max(1, pool.trait + pool.ability + pool.specialty - pool.penalty + pool.bonusDice);
}

export function successesOn(face: number, extra: boolean): number {
  if (face === 10 && !extra) return 2;
  return face >= 7 ? 1 : 0;
}

export function* rollPool(pool: Pool): Rolling<ExaltedRoll> {
  const faces = yield poolSize(pool);
  let successes = pool.bonusSuccesses;
  for (const face of faces) successes += successesOn(face, pool.extra);
  return { faces, successes, botch: successes === 0 && faces.includes(1) };
}

/** The successes over the difficulty, or null for a failure. */
export function thresholdOf({ successes, botch }: Successes, difficulty: number): number | null {
  return botch || successes < difficulty ? null : successes - difficulty;
}
