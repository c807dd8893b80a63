import type { Position } from "../games.ts";
import { outcomeOf, scoreOf } from "../outcome.ts";

/** Games by how they ended, and their Points. */
export interface Tally {
  wins: number;
  losses: number;
  draws: number;
  /** Games that ended in a double botch. */
  embarrassments: number;
  /** Every double botch, whether or not it ended the game. */
  doubleBotches: number;
  points: number;
  against: number;
}

export const NO_GAMES: Tally = {
  wins: 0,
  losses: 0,
  draws: 0,
  embarrassments: 0,
  doubleBotches: 0,
  points: 0,
  against: 0,
};

export const COLUMN_OF = {
  win: "wins",
  loss: "losses",
  draw: "draws",
  embarrassment: "embarrassments",
} as const;

export function tallyOf(position: Position, seat: number): Tally {
  const { points, against, embarrassments } = scoreOf(position, seat);
  const outcome = outcomeOf(position, seat);
  return {
    ...NO_GAMES,
    points,
    against,
    doubleBotches: embarrassments,
    ...(outcome && { [COLUMN_OF[outcome]]: 1 }),
  };
}

export function addTally(a: Tally, b: Tally, sign = 1): Tally {
  const sum = { ...NO_GAMES };
  for (const column of Object.keys(sum) as (keyof Tally)[]) sum[column] = a[column] + sign * b[column];
  return sum;
}

export function gamesIn({ wins, losses, draws, embarrassments }: Tally): number {
  return wins + losses + draws + embarrassments;
}
