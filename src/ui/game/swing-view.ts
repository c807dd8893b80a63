import { at } from "../../core/lists.ts";
import { isTurningPoint, type Swing } from "../../core/odds/swing.ts";
import type { Match } from "../../storage/match.ts";
import { percentText, t } from "../../text/localize.ts";
import { presenterOf } from "../games/index.ts";

const [LEFT, WIDTH, TOP, HEIGHT] = [42, 232, 8, 60];

export interface SwingView {
  curves: { seat: number; name: string; points: string }[];
  turn: { x: number; y: number } | null;
  /** The labels of the axes: the chance at the top and the foot, and the first and last move. */
  axes: Record<"top" | "foot" | "first" | "last", string>;
  caption: string;
}

/** A line for each seat's chances, from the first move to the last, with the turning point marked. */
export function swingView(
  { game: gameId, seats, position, chances }: Match,
  { moments, turningPoint }: Swing,
): SwingView | null {
  const [before, after] = [moments[turningPoint - 1], moments[turningPoint]];
  if (!before || !after) return null;
  // The index is added so that the moments of one round don't overlap.
  const steps = moments.map(({ round }, index) => round + index);
  const span = at(steps, steps.length - 1) - at(steps, 0);
  const spot = (index: number, seat: number): { x: number; y: number } => ({
    x: Math.round(LEFT + (WIDTH * (at(steps, index) - at(steps, 0))) / span),
    y: Math.round(TOP + HEIGHT * (1 - (at(moments, index).win[seat] ?? 0))),
  });
  const shifts = seats.map((_, seat) => Math.abs((after.win[seat] ?? 0) - (before.win[seat] ?? 0)));
  const featured = position?.result?.winner ?? shifts.indexOf(Math.max(...shifts));
  const [from, to] = [before, after].map(({ win }) => percentText(win[featured] ?? 0)) as [string, string];
  const hasTurned = isTurningPoint(before.win[featured] ?? 0, after.win[featured] ?? 0);
  const data = { name: at(seats, featured).name, round: after.round, from, to };
  return {
    curves: seats.map(({ name }, seat) => ({
      seat,
      name,
      points: moments.map((_, index) => Object.values(spot(index, seat)).join()).join(" "),
    })),
    turn: hasTurned ? spot(turningPoint, featured) : null,
    axes: { top: percentText(1), foot: percentText(0), first: t("odds.start"), last: t("odds.end") },
    caption: [
      hasTurned && presenterOf(gameId).turningPointText(data),
      chances?.exact === false && t("odds.estimate"),
    ]
      .filter(Boolean)
      .join(" "),
  };
}
