// Pairing a round of a Swiss or McMahon.

import { at } from "../core/lists.ts";
import { cheapestPairs, type Meetings, meetingsIn, type Pair } from "./matching.ts";
import { standings } from "./standings.ts";
import type { Pairing, ScoredEntrant, Standing } from "./types.ts";

/** The next round of a Swiss or McMahon event, top table first and any bye last. */
export function pairSwiss(
  entrants: readonly ScoredEntrant[],
  rounds: readonly (readonly Pairing[])[],
): Pairing[] {
  return pairByScore(standings(entrants, rounds), rounds);
}

/** The cost of a pair, weightiest first. A pair is two places in the ranking; one past the last is the bye. */
type Costs = (
  i: number,
  j: number,
) => [
  rematch: number,
  secondBye: number,
  byeScore: number,
  leaderApart: number,
  scoreGap: number,
  rankGap: number,
];

const [REMATCH, SECOND_BYE, BYE_SCORE, LEADER_APART, SCORE_GAP, RANK_GAP] = [0, 1, 2, 3, 4, 5] as const;

/** How far from their ideal opponent the quick first try looks for anyone's. */
const NEAR = 8;

/** Pairs those present, given best first. */
export function pairByScore(
  present: readonly Standing[],
  rounds: readonly (readonly Pairing[])[],
): Pairing[] {
  const met = meetingsIn(rounds);
  const costs = costsAmong(present, met);
  const size = present.length + (present.length % 2);
  // Pairing near opponents is several times quicker than searching all, and is kept if nothing could beat it.
  const near = cheapestPairs(size, (i, j) => {
    const cost = costs(i, j);
    return j - i <= NEAR || j === present.length || cost[RANK_GAP] <= NEAR ? cost : null;
  });
  const isUnbeatable = near.length === size / 2 && costsAsLittle(near, neighbourPairs(present, met), costs);
  // The gap in rank is only a tie-break, and it is what makes the search of a large field slow.
  const levels = size > 4 * NEAR ? RANK_GAP : undefined;
  const pairs = isUnbeatable ? near : cheapestPairs(size, (i, j) => costs(i, j).slice(0, levels));
  const tables = pairs.map(([i, j]): Pairing => ({ a: at(present, i).id, b: present[j]?.id ?? null }));
  return tables.sort((x, y) => Number(x.b === null) - Number(y.b === null));
}

function costsAmong(present: readonly Standing[], met: Meetings): Costs {
  const scores = present.map(({ score }) => score);
  const lowestFirst = [...new Set(scores)].reverse();
  const groupSizes = scores.map((score) => scores.lastIndexOf(score) - scores.indexOf(score) + 1);
  return (i, j) => {
    const a = at(present, i);
    const b = present[j];
    if (!b) return [0, met(a.id, null), lowestFirst.indexOf(a.score), 0, 0, present.length - 1 - i];
    const halfPoints = 2 * (a.score - b.score);
    // All else equal, the top half of a score group meets its bottom half, and near ranks meet across groups.
    const idealGap = halfPoints === 0 ? Math.floor(at(groupSizes, i) / 2) : 1;
    const leaderApart = Number(a.score === scores[0] && halfPoints !== 0);
    return [met(a.id, b.id), 0, 0, leaderApart, Math.round(halfPoints ** 2), Math.abs(j - i - idealGap)];
  };
}

/** First with second, third with fourth, and the bye to the lowest without one: the best, if rematches were free. */
function neighbourPairs(present: readonly Standing[], met: Meetings): Pair[] {
  const bye = present.length % 2 ? present.findLastIndex(({ id }) => met(id, null) === 0) : -1;
  const order = [...present.keys()].filter((i) => i !== bye).concat(bye < 0 ? [] : [bye, present.length]);
  return order.flatMap((i, index): Pair[] => (index % 2 ? [[at(order, index - 1), i]] : []));
}

/** Whether pairs have no rematch, and otherwise cost what the best possible do. */
function costsAsLittle(pairs: Pair[], best: Pair[], costs: Costs): boolean {
  const total = (each: Pair[], level: number): number =>
    each.reduce((sum, pair) => sum + at(costs(...pair), level), 0);
  const isEqual = (level: number): boolean => total(pairs, level) === total(best, level);
  return total(pairs, REMATCH) === 0 && [SECOND_BYE, BYE_SCORE, LEADER_APART, SCORE_GAP].every(isEqual);
}
