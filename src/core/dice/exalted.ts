// Exalted's dice: successes, botches and thresholds.

import * as v from "valibot";
import { Modifiers, totalOf } from "../modifiers.ts";
import { Count, eachKey, listSchema } from "../schemas.ts";
import { Face, type Rolling } from "./request.ts";

/** A pool of dice, itemised. */
export const Pool = v.object({
  ...eachKey(["trait", "ability", "specialty"], Count),
  /** Dice lost to Points. */
  penalty: Count,
  modifiers: Modifiers,
  extra: v.boolean(),
});
export type Pool = v.InferOutput<typeof Pool>;

export const MAX_POOL = 300;

export const ExaltedRoll = v.object({
  faces: listSchema(Face, MAX_POOL),
  successes: Count,
  botch: v.boolean(),
});
export type ExaltedRoll = v.InferOutput<typeof ExaltedRoll>;

/** All that the rules need to know of a roll. */
export type Successes = Omit<ExaltedRoll, "faces">;

/** The number of dice, which is never under one: two empty pools could not end a game. */
export function poolSize({ trait, ability, specialty, penalty, modifiers }: Pool): number {
  return Math.max(1, trait + ability + specialty - penalty + totalOf("dice", modifiers));
}

/** The lowest face that counts twice. For an extra that is none, unless something says otherwise. */
export function doublesFrom({ extra, modifiers }: Pool): number {
  return modifiers.reduce((lowest, { doubles = lowest }) => Math.min(lowest, doubles), extra ? 11 : 10);
}

export function successesOn(face: number, lowestDouble: number): number {
  return face < 7 ? 0 : face < lowestDouble ? 1 : 2;
}

export function* rollPool(pool: Pool): Rolling<ExaltedRoll> {
  const faces = yield poolSize(pool);
  let successes = totalOf("successes", pool.modifiers);
  const lowestDouble = doublesFrom(pool);
  for (const face of faces) successes += successesOn(face, lowestDouble);
  return { faces, successes, botch: successes === 0 && faces.includes(1) };
}

/** The successes over the difficulty, or null for a failure. */
export function thresholdOf({ successes, botch }: Successes, difficulty: number): number | null {
  return botch || successes < difficulty ? null : successes - difficulty;
}
