import { at } from "../at.ts";
import { cheapestPairs, type Pair } from "./matching.ts";
import { meetingsIn } from "./meetings.ts";
import { standings } from "./standings.ts";
import type { Entrant, Standing, Table } from "./types.ts";

/** The next round of a Swiss or McMahon event, top table first and any bye last. */
export function pairSwiss(entrants: readonly Entrant[], rounds: readonly (readonly Table[])[]): Table[] {
  return pairByScore(standings(entrants, rounds), rounds);
}

/** How far from their ideal opponent the quick first try looks for anyone's. */
const REACH = 8;

/** Pairs those present, given best first. */
export function pairByScore(present: readonly Standing[], rounds: readonly (readonly Table[])[]): Table[] {
  const met = meetingsIn(rounds);
  const scores = present.map(({ score }) => score);
  const lowestFirst = [...new Set(scores)].reverse();
  const groupSizes = scores.map((score) => scores.lastIndexOf(score) - scores.indexOf(score) + 1);
  // With an odd field, one place past the last is the bye.
  const size = present.length + (present.length % 2);

  /** Rematches, second byes, the bye's score group, the squared gap in score, and a tie-break. */
  const costOf = (i: number, j: number): number[] => {
    const [a, b] = [at(present, i), present[j]];
    if (!b) return [0, met(a.id, null), lowestFirst.indexOf(a.score), 0, present.length - 1 - i];
    const halfPoints = 2 * (a.score - b.score);
    // All else equal, the top half of a score group meets its bottom half, and near ranks meet across groups.
    const idealGap = halfPoints === 0 ? Math.floor(at(groupSizes, i) / 2) : 1;
    return [met(a.id, b.id), 0, 0, Math.round(halfPoints ** 2), Math.abs(j - i - idealGap)];
  };
  const total = (pairs: Pair[], level: number): number =>
    pairs.reduce((sum, pair) => sum + at(costOf(...pair), level), 0);

  // Nothing beats neighbours in the ranking, if rematches are set aside. A try among near opponents
  // is several times quicker than one among all, and is kept only if it does that well.
  const bye = size > present.length ? present.findLastIndex(({ id }) => met(id, null) === 0) : -1;
  const line = [...present.keys()].filter((i) => i !== bye).concat(bye < 0 ? [] : [bye, present.length]);
  const neighbours = line.flatMap((i, index): Pair[] => (index % 2 ? [[at(line, index - 1), i]] : []));
  const near = cheapestPairs(size, (i, j) => {
    const cost = costOf(i, j);
    return j - i <= REACH || j === present.length || at(cost, 4) <= REACH ? cost : null;
  });
  const isBest =
    near.length === size / 2 &&
    total(near, 0) === 0 &&
    [1, 2, 3].every((level) => total(near, level) === total(neighbours, level));

  // The tie-break is only a nicety, and it is what makes a search of every pairing slow.
  const pairs = isBest
    ? near
    : cheapestPairs(size, (i, j) => costOf(i, j).slice(0, size > 4 * REACH ? 4 : undefined));
  const tables = pairs.map(([i, j]): Table => ({ a: at(present, i).id, b: present[j]?.id ?? null }));
  return tables.sort((x, y) => Number(x.b === null) - Number(y.b === null));
}
