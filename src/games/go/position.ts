// Reading and changing a position of Go.

import { at } from "../../core/lists.ts";
import type { GoPosition, GoSeat, GoSecret } from "./types.ts";

/** The first TN, its rise with each Focus, the price of a fact and the worth of a Free Raise. */
export const RAISE = 5;

export const NO_SECRET: GoSecret = { factsToBuy: 0, known: {}, pick: null };

export function opponentOf(seat: number): number {
  return 1 - seat;
}

export function voidPointsLeft({ wallets }: GoPosition, seat: number): number {
  return at(wallets, seat).left.voidPoints ?? 0;
}

export function changeSeat(
  position: GoPosition,
  seat: number,
  shown: Partial<GoSeat>,
  secret?: Partial<GoSecret>,
): GoPosition {
  const old = at(position.seats, seat);
  const changed = { ...old, ...shown, secret: { ...old.secret, ...secret } };
  return { ...position, seats: position.seats.with(seat, changed) };
}
