import { checkTournament } from "./check.ts";
import {
  isDecided,
  type Pairing,
  type ScoredEntrant,
  type Standing,
  tablesByEntrant,
  winnerOf,
} from "./types.ts";

/** What an entrant took from a table that has its result. */
export function scoreAt(table: Pairing, id: string): number {
  if (winnerOf(table) === id) return 1;
  return table.result === "draw" ? 0.5 : 0;
}

/** Best first, by score, SOS and SOSOS. An entrant at no table of a round was absent from it. */
export function standings(
  entrants: readonly ScoredEntrant[],
  rounds: readonly (readonly Pairing[])[],
  { absenceScore = 0 }: { absenceScore?: number } = {},
): Standing[] {
  checkTournament(entrants, rounds);
  if (!Number.isFinite(absenceScore)) throw new RangeError(`absenceScore is ${absenceScore}, not a number.`);
  return rankByScore(entrants, rounds, () => absenceScore);
}

/** `standings` of checked input, where what an absence scores may depend on whose it is, and when. */
export function rankByScore<Entrant extends ScoredEntrant>(
  entrants: readonly Entrant[],
  rounds: readonly (readonly Pairing[])[],
  absenceScoreOf: (entrant: Entrant, round: number) => number,
): Standing[] {
  const seatings = rounds.map(tablesByEntrant);
  const rows = entrants.map((entrant) => {
    const { id, startScore = 0 } = entrant;
    const row = { id, startScore, score: startScore, opponents: [] as string[], alone: 0 };
    for (const [round, seating] of seatings.entries()) {
      const table = seating.get(id);
      if (table && !isDecided(table)) continue;
      row.score += table ? scoreAt(table, id) : absenceScoreOf(entrant, round);
      if (!table || table.b === null) row.alone++;
      else row.opponents.push(table.a === id ? table.b : table.a);
    }
    return row;
  });
  const overOpponents = (values: Map<string, number>, standIns: number): Map<string, number> =>
    new Map(
      rows.map(({ id, opponents, alone, startScore }) => [
        id,
        opponents.reduce((sum, other) => sum + (values.get(other) ?? 0), alone * startScore * standIns),
      ]),
    );
  const sos = overOpponents(new Map(rows.map(({ id, score }) => [id, score])), 1);
  const sosos = overOpponents(sos, rounds.length);
  // Adding 0 turns the -0 of a negative starting score into 0.
  const scored = rows.map(({ id, score }) => ({
    id,
    score,
    sos: (sos.get(id) ?? 0) + 0,
    sosos: (sosos.get(id) ?? 0) + 0,
  }));
  return rankRows(scored, (a, b) => b.score - a.score || b.sos - a.sos || b.sosos - a.sosos);
}

/** Sorts, and gives those that are equal the same place: 1, 1, 3. */
export function rankRows<Row>(
  rows: readonly Row[],
  compare: (a: Row, b: Row) => number,
): (Row & { place: number })[] {
  const sorted = rows.toSorted(compare);
  return sorted.map((row) => ({ ...row, place: 1 + sorted.findIndex((other) => compare(other, row) === 0) }));
}
