// What every game's position has: its seats, who is out, and the result.

import * as v from "valibot";
import { Wallet } from "./resources.ts";
import { countUpTo, keySchema, perSeat, SeatNumber } from "./schemas.ts";

/** A game still going after this many rounds is adjourned. */
export const MAX_ROUNDS = 1000;

/** Why a player left the game before its end, or at it. */
export const Exit = v.picklist(["points", "punish", "embarrassment", "resignation"]);
export type Exit = v.InferOutput<typeof Exit>;

const Result = v.object({
  ending: v.picklist(["win", "loss", "draw", "embarrassment"]),
  winner: v.nullable(SeatNumber),
  /** In the game's own terms. */
  how: keySchema(),
  /** How great a win it is, in a game that says. */
  margin: v.optional(v.picklist(["narrow", "clear", "rout"])),
});
export type Result = v.InferOutput<typeof Result>;
export type Ending = Result["ending"];

/** What the positions of all games have in common. */
export const BasePosition = v.object({
  /** Rounds begun. */
  round: countUpTo(MAX_ROUNDS),
  /** Who has rolled. A roll-off doesn't count. */
  rolled: perSeat(v.boolean()),
  exits: perSeat(v.nullable(Exit)),
  wallets: perSeat(Wallet),
  result: v.nullable(Result),
});
export type BasePosition = v.InferOutput<typeof BasePosition>;

export function isIn(position: BasePosition, seat: number): boolean {
  return !position.result && position.exits[seat] === null;
}

/** How a finished game ended for one seat. */
export function outcomeOf({ result, exits }: BasePosition, seat: number): Ending | null {
  if (!result) return null;
  if (result.winner === seat) return "win";
  if (exits[seat] === "embarrassment") return "embarrassment";
  return result.ending === "draw" && !exits[seat] ? "draw" : "loss";
}
