// Scores, SOS and SOSOS.

import {
  isDecided,
  MAX_ENTRANTS,
  type Pairing,
  type ScoredEntrant,
  seatsOf,
  type Standing,
  TABLE_RESULTS,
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

/** Throws a RangeError that names the first fault in what a caller of the API passed. */
export function checkTournament(
  entrants: readonly ScoredEntrant[],
  rounds: readonly (readonly Pairing[])[],
): void {
  if (!Array.isArray(entrants) || !Array.isArray(rounds) || !rounds.every(Array.isArray))
    throw new RangeError("Entrants must be a list, and rounds a list of lists of tables.");
  if (entrants.length > MAX_ENTRANTS)
    throw new RangeError(`There are ${entrants.length} entrants, and the most is ${MAX_ENTRANTS}.`);
  const ids = new Set<string>();
  for (const { id, startScore = 0 } of entrants) {
    if (typeof id !== "string" || ids.has(id))
      throw new RangeError(`The id "${id}" is repeated, or is no text.`);
    if (!Number.isFinite(startScore)) throw new RangeError(`The startScore of "${id}" is not a number.`);
    ids.add(id);
  }
  rounds.forEach((tables: readonly Pairing[], index) => {
    const waiting = new Set(ids);
    for (const table of tables) {
      const stranger = seatsOf(table).findIndex((id) => !waiting.delete(id));
      if (stranger >= 0)
        throw new RangeError(
          `In round ${index + 1}, "${seatsOf(table)[stranger]}" sits twice or is no entrant.`,
        );
      if (table.result !== undefined && !TABLE_RESULTS.includes(table.result))
        throw new RangeError(
          `In round ${index + 1}, "${table.result}" is not one of: ${TABLE_RESULTS.join(", ")}.`,
        );
    }
  });
}
