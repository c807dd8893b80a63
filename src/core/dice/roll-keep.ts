// Roll and keep: exploding tens, the ten-dice rule, and the kept total.

import * as v from "valibot";
import { at, sum } from "../lists.ts";
import { eachKey, listSchema, Whole } from "../schemas.ts";
import { Face, MAX_REROLLS, type Rolling } from "./request.ts";

const MOST = 10;

export const KeptRoll = v.object({
  ...eachKey(["rolled", "kept", "flat"], Whole),
  /** Best first, so the first `kept` count. A die that exploded lists each of its faces. */
  dice: listSchema(listSchema(Face, MAX_REROLLS + 1), MOST),
});
export type KeptRoll = v.InferOutput<typeof KeptRoll>;

/** A roll-and-keep pool: the dice rolled, the dice kept, and a number added. */
export type Hand = Omit<KeptRoll, "dice">;

/** Applies the ten-dice rule, and keeps no more dice than are rolled. */
export function withinTenDice(hand: Hand): Hand {
  const rolled = Math.max(0, hand.rolled);
  let kept = Math.max(0, hand.kept);
  if (rolled < MOST) return { rolled, kept: Math.min(kept, rolled), flat: hand.flat };
  let spare = rolled - MOST;
  for (; spare >= 2 && kept < MOST; spare -= 2) kept++;
  const beyond = kept >= MOST ? spare + kept - MOST : 0;
  return { rolled: MOST, kept: Math.min(kept, MOST), flat: hand.flat + 2 * beyond };
}

export function* rollAndKeep(hand: Hand, explode: boolean): Rolling<KeptRoll> {
  const { rolled, kept, flat } = withinTenDice(hand);
  return { rolled, kept, flat, dice: bestFirst(yield* rollExploding(rolled, explode)) };
}

/** Rolls again every die that shows less than `below`. */
export function* rerollBelow(roll: KeptRoll, below: number, explode: boolean): Rolling<KeptRoll> {
  const staying = roll.dice.filter((die) => valueOfDie(die) >= below);
  const fresh = yield* rollExploding(roll.dice.length - staying.length, explode);
  return { ...roll, dice: bestFirst([...staying, ...fresh]) };
}

function* rollExploding(count: number, explode: boolean): Rolling<number[][]> {
  const dice = count ? (yield count).map((face) => [face]) : [];
  let tens = explode ? dice.filter(showsTen) : [];
  for (let again = 0; tens.length && again < MAX_REROLLS; again++) {
    const faces = yield tens.length;
    tens.forEach((die, i) => die.push(at(faces, i)));
    tens = tens.filter(showsTen);
  }
  return dice;
}

function bestFirst(dice: number[][]): number[][] {
  return dice.sort((a, b) => valueOfDie(b) - valueOfDie(a));
}

export function valueOfDie(faces: number[]): number {
  return sum(faces);
}

export function keptTotal({ dice, kept, flat }: KeptRoll): number {
  return sum(dice.slice(0, kept).map(valueOfDie)) + flat;
}

function showsTen(die: number[]): boolean {
  return die.at(-1) === 10;
}
