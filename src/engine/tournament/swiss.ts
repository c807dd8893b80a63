import { at } from "../at.ts";
import { cheapestPairs } from "./matching.ts";
import { meetingsIn } from "./meetings.ts";
import { standings } from "./standings.ts";
import type { Entrant, Standing, Table } from "./types.ts";

/** The next round of a Swiss or McMahon event, top table first and any bye last. */
export function pairSwiss(entrants: readonly Entrant[], rounds: readonly (readonly Table[])[]): Table[] {
  return pairByScore(standings(entrants, rounds), rounds);
}

/** Pairs those present, given best first. */
export function pairByScore(present: readonly Standing[], rounds: readonly (readonly Table[])[]): Table[] {
  const met = meetingsIn(rounds);
  const scores = present.map(({ score }) => score);
  const lowestFirst = [...new Set(scores)].reverse();
  const groupSizes = scores.map((score) => scores.lastIndexOf(score) - scores.indexOf(score) + 1);

  const pairs = cheapestPairs(present.length + (present.length % 2), (i, j) => {
    const [a, b] = [at(present, i), present[j]];
    if (!b) return [0, met(a.id, null), lowestFirst.indexOf(a.score), 0, present.length - 1 - i];
    const halfPoints = 2 * (a.score - b.score);
    // All else equal, the top half of a score group meets its bottom half, and near ranks meet across groups.
    const idealGap = halfPoints === 0 ? Math.floor(at(groupSizes, i) / 2) : 1;
    return [met(a.id, b.id), 0, 0, Math.round(halfPoints ** 2), Math.abs(j - i - idealGap)];
  });
  const tables = pairs.map(([i, j]): Table => ({ a: at(present, i).id, b: present[j]?.id ?? null }));
  return tables.sort((x, y) => Number(x.b === null) - Number(y.b === null));
}
