// The chances of several outcomes, as whole percentages that add up.

import { at, sum } from "../core/lists.ts";
import { percentText } from "./localize.ts";

/** A smaller remainder isn't rounded up just to keep two others equal. */
const LEAST_RAISED = 0.05;

/**
 * Whole percentages that add up to what the chances do. The largest remainders are rounded up, except that
 * equal chances stay equal wherever that can add up too.
 */
export function roundShares(chances: readonly number[]): number[] {
  const exact = chances.map((chance) => Math.round(chance * 1e8) / 1e6);
  const spare = Math.round(sum(exact)) - sum(exact.map(Math.floor));
  const byRemainder = [...exact.keys()].sort((a, b) => (at(exact, b) % 1) - (at(exact, a) % 1));
  const equals = [...new Set(byRemainder.map((index) => at(exact, index)))]
    .filter((value) => value % 1 >= LEAST_RAISED)
    .map((value) => byRemainder.filter((index) => exact[index] === value));
  const raised = findGroups(equals, spare) ?? byRemainder.slice(0, spare);
  return exact.map((value, index) => Math.floor(value) + Number(raised.includes(index)));
}

/** The members of whole groups that have so many in all, from the earliest groups that will do. */
function findGroups(groups: number[][], count: number): number[] | undefined {
  const byCount = new Map<number, number[]>([[0, []]]);
  for (const group of groups.toReversed())
    for (const [size, members] of [...byCount]) byCount.set(size + group.length, [...group, ...members]);
  return byCount.get(count);
}

/** Give it the chances of every outcome. None is rounded to a certainty, or to no chance at all. */
export function sharesText(chances: readonly number[]): string[] {
  return roundShares(chances).map((share, index) => {
    const chance = chances[index] ?? 0;
    if (share === 0) return percentText(Math.min(chance, 0.001));
    return percentText(share === 100 ? Math.max(chance, 0.999) : share / 100);
  });
}
