// A round robin's pairings and its standings.

import { at, sum } from "../core/lists.ts";
import { cheapestPairs, meetingsIn } from "./matching.ts";
import { rankRows, scoreAt } from "./standings.ts";
import { type Pairing, type Schedule, type ScheduledEntrant, seatsOf, type Standing } from "./types.ts";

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

/** The games that those who withdrew never played. Between two of them, both lose. */
export function forfeitsIn({ entrants, rounds }: Schedule): Pairing[] {
  if (!entrants.some(({ withdrawn }) => withdrawn)) return [];
  const met = meetingsIn(rounds);
  return entrants.flatMap((a, index) =>
    entrants.slice(index + 1).flatMap((b): Pairing[] => {
      if (!(a.withdrawn || b.withdrawn) || met(a.id, b.id) > 0) return [];
      return [{ a: a.id, b: b.id, result: !a.withdrawn ? "a" : b.withdrawn ? "neither" : "b" }];
    }),
  );
}

interface GameScore {
  opponent: string;
  score: number;
}

/** Only games and forfeits score. Ties go by the games among those tied, and then by whom each has beaten. */
export function roundRobinStandings(schedule: Schedule): Standing[] {
  const games = new Map(schedule.entrants.map(({ id }) => [id, [] as GameScore[]]));
  for (const table of [...schedule.rounds.flat(), ...forfeitsIn(schedule)]) {
    const { a, b, result } = table;
    if (b === null || !result) continue;
    for (const id of seatsOf(table))
      games.get(id)?.push({ opponent: id === a ? b : a, score: scoreAt(table, id) });
  }
  const sumOver = (valueOf: (game: GameScore, id: string) => number): ((id: string) => number) => {
    const sums = new Map(
      [...games].map(([id, own]) => [id, own.reduce((sum, game) => sum + valueOf(game, id), 0)]),
    );
    return (id) => sums.get(id) ?? 0;
  };
  const scoreOf = sumOver(({ score }) => score);
  const sosOf = sumOver(({ opponent }) => scoreOf(opponent));
  const sososOf = sumOver(({ opponent }) => sosOf(opponent));
  const amongTiedOf = sumOver(({ opponent, score }, id) => (scoreOf(opponent) === scoreOf(id) ? score : 0));
  const sodosOf = sumOver(({ opponent, score }) => score * scoreOf(opponent));
  const rows = schedule.entrants.map(({ id }) => ({
    id,
    score: scoreOf(id),
    sos: sosOf(id),
    sosos: sososOf(id),
    amongTied: amongTiedOf(id),
    sodos: sodosOf(id),
  }));
  return rankRows(rows, (a, b) => b.score - a.score || b.amongTied - a.amongTied || b.sodos - a.sodos);
}
