// How the chances moved over a game, and where it turned.

import * as v from "valibot";
import { at } from "../lists.ts";
import { Count, listSchema, perSeat } from "../schemas.ts";

const MOMENTS_KEPT = 40;

export const WinChances = perSeat(v.pipe(v.number(), v.minValue(0), v.maxValue(1)));

/** Each seat's chance to win at one moment of a game. */
export const Moment = v.object({ round: Count, win: WinChances });
export type Moment = v.InferOutput<typeof Moment>;

/** How the chances swung, in few enough moments to store and draw. */
export const Swing = v.object({
  // The two around the turning point are kept as well.
  moments: listSchema(Moment, MOMENTS_KEPT + 2),
  /** The moment just after the turning point. */
  turningPoint: Count,
});
export type Swing = v.InferOutput<typeof Swing>;

/** The turning point is the move that helped the winner most or, with no winner, changed most. */
export function swingOf(moments: readonly Moment[], winner: number | null): Swing | null {
  if (moments.length < 2) return null;
  const sizes = moments.map(({ win }, index) => {
    if (index === 0) return -Infinity;
    const changes = win.map((chance, seat) => chance - at(at(moments, index - 1).win, seat));
    return winner === null ? Math.max(...changes.map(Math.abs)) : at(changes, winner);
  });
  const turn = sizes.indexOf(Math.max(...sizes));
  const kept = [...new Set([...spreadIndexes(moments.length, MOMENTS_KEPT), turn - 1, turn])].sort(
    (a, b) => a - b,
  );
  return { moments: kept.map((index) => at(moments, index)), turningPoint: kept.indexOf(turn) };
}

/** At most `count` indexes of a list, evenly spaced, the first and last among them. */
export function spreadIndexes(length: number, count: number): number[] {
  const size = Math.min(length, count);
  return Array.from({ length: size }, (_, i) =>
    size === 1 ? 0 : Math.round((i * (length - 1)) / (size - 1)),
  );
}

const LEAST_TURN = 0.1;

/** In a game that was never in doubt, even the largest change turned nothing. */
export function isTurningPoint(from: number, to: number): boolean {
  return Math.abs(to - from) >= LEAST_TURN;
}
