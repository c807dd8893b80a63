import { at, sum } from "../core/lists.ts";
import { cheapestPairs } from "./matching.ts";
import { meetingsIn } from "./meetings.ts";
import type { Pairing, Schedule, ScheduledEntrant } from "./types.ts";

/**
 * Follows the circle method, in which seeds i and j meet in round (i + j) mod (n - 1). Where late
 * entries or absences have broken the circle, it seats as many pairs that have yet to meet as it can.
 */
export function pairRoundRobin(
  { entrants, rounds }: Schedule,
  present: readonly ScheduledEntrant[],
): Pairing[] {
  const met = meetingsIn(rounds);
  const seeds = present.map((entrant) => entrants.indexOf(entrant));
  const circle = entrants.length - 1 + (entrants.length % 2);
  const isDue = (i: number, j: number): boolean =>
    (i + (j === circle ? i : j)) % circle === (circle - 1 + rounds.length) % circle;
  const games = cheapestPairs(present.length, (i, j) =>
    met(at(present, i).id, at(present, j).id) ? null : [Number(!isDue(at(seeds, i), at(seeds, j)))],
  );
  const seated = new Set(games.flat());
  // Whoever is left over a second time simply has no table.
  const byes = present.filter(
    ({ id }, i) => !seated.has(i) && met(id, null) === 0 && present.length % 2 === 1,
  );
  return [
    ...games.map(([i, j]) => ({ a: at(present, i).id, b: at(present, j).id })),
    ...byes.map(({ id }) => ({ a: id, b: null })),
  ];
}

/** The fewest rounds in which everyone still in can meet. */
export function roundsToMeet({ entrants, rounds }: Schedule): number {
  const met = meetingsIn(rounds);
  const ids = entrants.filter(({ withdrawn }) => !withdrawn).map(({ id }) => id);
  const unmet = ids.map((a) => ids.filter((b) => a !== b && !met(a, b)).length);
  const games = sum(unmet) / 2;
  return games === 0 ? 0 : Math.max(...unmet, Math.ceil(games / Math.floor(ids.length / 2)));
}
