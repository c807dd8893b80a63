// The chance of each ending from a position, and mixing several of those.

import type { Result } from "../position.ts";

/** The chance of each ending, and the rounds still expected. A loss in a game for one is what is left over. */
export interface Outlook {
  win: number[];
  draw: number;
  embarrassment: number;
  rounds: number;
}

export function emptyOutlook(seats: number): Outlook {
  return { win: Array<number>(seats).fill(0), draw: 0, embarrassment: 0, rounds: 0 };
}

export function addResult(
  sum: Outlook,
  { ending, winner }: Pick<Result, "ending" | "winner">,
  weight: number,
): Outlook {
  if (winner !== null) sum.win[winner] = (sum.win[winner] ?? 0) + weight;
  else if (ending === "draw" || ending === "embarrassment") sum[ending] += weight;
  return sum;
}

export function addOutlook(sum: Outlook, part: Outlook, weight: number): Outlook {
  part.win.forEach((chance, seat) => (sum.win[seat] = (sum.win[seat] ?? 0) + chance * weight));
  sum.draw += part.draw * weight;
  sum.embarrassment += part.embarrassment * weight;
  sum.rounds += part.rounds * weight;
  return sum;
}
