import { at } from "../at.ts";

/** Each seat's chance to win at one moment of a game. */
export interface Moment {
  round: number;
  win: number[];
}

/** How the chances swung, in few enough moments to store and draw. */
export interface Swing {
  moments: Moment[];
  /** The moment just after the turning point. */
  turningPoint: number;
}

const MOMENTS_KEPT = 40;

/** The turning point is the move that helped the winner most or, with no winner, changed most. */
export function swingOf(moments: readonly Moment[], winner: number | null): Swing | null {
  if (moments.length < 2) return null;
  const sizes = moments.map(({ win }, index) => {
    if (index === 0) return -Infinity;
    const changes = win.map((chance, seat) => chance - at(at(moments, index - 1).win, seat));
    return winner === null ? Math.max(...changes.map(Math.abs)) : at(changes, winner);
  });
  const turn = sizes.indexOf(Math.max(...sizes));
  const kept = [...new Set([...spread(moments.length, MOMENTS_KEPT), turn - 1, turn])].sort((a, b) => a - b);
  return { moments: kept.map((index) => at(moments, index)), turningPoint: kept.indexOf(turn) };
}

/** At most `count` indexes of a list, evenly spaced, the first and last among them. */
export function spread(length: number, count: number): number[] {
  const size = Math.min(length, count);
  return Array.from({ length: size }, (_, i) =>
    size === 1 ? 0 : Math.round((i * (length - 1)) / (size - 1)),
  );
}
