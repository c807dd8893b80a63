// The best way to pair a field, by weighted matching.

import blossom from "edmonds-blossom-fixed";
import type { Pairing } from "./types.ts";

export type Pair = [number, number];

/**
 * Pairs as many of `size` places as it can, at the least cost. A cost is a list of whole numbers,
 * weightiest first: no saving on later ones is worth a unit of an earlier one. Null forbids a pair.
 */
export function cheapestPairs(size: number, costOf: (i: number, j: number) => number[] | null): Pair[] {
  const candidates: [number, number, number[]][] = [];
  // The most that each place can add to each cost, which bounds what a whole matching can.
  const dearest: number[][] = [];
  for (let i = 0; i < size; i++) {
    for (let j = i + 1; j < size; j++) {
      const costs = costOf(i, j);
      if (!costs) continue;
      candidates.push([i, j, costs]);
      costs.forEach((cost, level) => {
        const row = (dearest[level] ??= Array<number>(size).fill(0));
        row[j] = Math.max(row[j] ?? 0, cost);
      });
    }
  }
  const radices = dearest.map((row) => row.reduce((sum, cost) => sum + cost, 1));
  const ceiling = radices.reduce((product, radix) => product * radix, 1);
  const edges = candidates.map(([i, j, costs]): [number, number, number] => [
    i,
    j,
    ceiling - costs.reduce((sum, cost, level) => sum * (radices[level] ?? 1) + cost, 0),
  ]);
  return blossom(edges, true).flatMap((mate, i): Pair[] => (mate > i ? [[i, mate]] : []));
}

/** How often two entrants have been paired. With null, how many byes one has had. */
export type Meetings = (a: string, b: string | null) => number;

export function meetingsIn(rounds: readonly (readonly Pairing[])[]): Meetings {
  const counts = new Map<string | null, Map<string | null, number>>();
  const count = (a: string | null, b: string | null): void => {
    const row = counts.get(a) ?? new Map<string | null, number>();
    counts.set(a, row.set(b, (row.get(b) ?? 0) + 1));
  };
  for (const { a, b } of rounds.flat()) {
    count(a, b);
    count(b, a);
  }
  return (a, b) => counts.get(a)?.get(b) ?? 0;
}
