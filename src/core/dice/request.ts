// Dice as a generator's requests, so that the rules never roll any themselves.

import type { RollOffEvent } from "../events.ts";
import { at } from "../lists.ts";
import { countUpTo } from "../schemas.ts";

export const Face = countUpTo(10);

/** How many d10s are needed; never 0. */
export type DiceRequest = number;

/**
 * Work that asks for dice as it goes, and is given their faces. The same rules so run on a plain
 * function in Node and on Foundry's asynchronous Roll.
 */
export type Rolling<T> = Generator<DiceRequest, T, number[]>;

/** For a step that needs no dice, where others do. */
// eslint-disable-next-line require-yield
export function* withoutDice<T>(value: T): Rolling<T> {
  return value;
}

export function rollWith<T>(rolling: Rolling<T>, d10: () => number): T {
  let next = rolling.next();
  while (!next.done) {
    const faces: number[] = [];
    for (let i = 0; i < next.value; i++) faces.push(checkFace(d10()));
    next = rolling.next(faces);
  }
  return next.value;
}

export async function rollWithAsync<T>(
  rolling: Rolling<T>,
  roll: (count: number) => Promise<number[]>,
): Promise<T> {
  let next = rolling.next();
  while (!next.done) next = rolling.next((await roll(next.value)).map(checkFace));
  return next.value;
}

function checkFace(face: number): number {
  if (Number.isInteger(face) && face >= 1 && face <= 10) return face;
  throw new RangeError(`A d10 showed ${face}, not a whole number from 1 to 10.`);
}

/** Loaded dice could tie or explode for ever. Fair ones pass this limit once in 10^100 times. */
export const MAX_REROLLS = 100;

/** One d10 each. The highest wins, and those tied for highest roll again. */
export function* rollOff(seats: number[]): Rolling<RollOffEvent> {
  const throws: RollOffEvent["throws"] = [];
  let tied = seats;
  while (tied.length > 1 && throws.length < MAX_REROLLS) {
    const faces = yield tied.length;
    throws.push(tied.map((seat, i) => [seat, at(faces, i)]));
    const highest = Math.max(...faces);
    tied = tied.filter((_, i) => faces[i] === highest);
  }
  return { type: "roll-off", seat: at(tied, 0), throws };
}
