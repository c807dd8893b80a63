// The next round's pairings, with the GM's changes. When the field changes it is paired again around those.

import { deriveId } from "../../storage/flags.ts";
import type { ProposedTable, Tournament } from "../../storage/tournament.ts";
import { pairAround } from "../../tournament/reseating.ts";
import { attendanceOf, MAX_ENTRANTS, type Pairing, seatsOf } from "../../tournament/types.ts";

export function keyOf(table: Pairing): string {
  return JSON.stringify(seatsOf(table).sort());
}

/** Changes with anything that the pairing depends on. */
export function basisOf({ format, plannedRounds, topCut, cutChoice, entrants, rounds }: Tournament): string {
  const field = entrants.map((each) => [each.id, each.startScore, attendanceOf(each)]);
  return deriveId(
    format,
    plannedRounds,
    topCut,
    field,
    rounds.flat().map(({ result }) => result),
    ...cutChoice,
  );
}

const proposals = new WeakMap<Tournament, ProposedTable[]>();

export function proposedTables(tournament: Tournament): ProposedTable[] {
  const { basis, tables = [] } = tournament.preview ?? {};
  if (basis === basisOf(tournament)) return tables;
  if (tournament.entrants.length > MAX_ENTRANTS) return [];
  const earlier = new Map(tables.map((table) => [keyOf(table), table]));
  const proposed =
    proposals.get(tournament) ??
    pairAround(
      tournament,
      tables.filter(({ isSwapped }) => isSwapped),
    ).map(({ a, b, slot }) => {
      const { getsCard, isSwapped } = earlier.get(keyOf({ a, b })) ?? {};
      return { a, b, slot, getsCard, isSwapped };
    });
  proposals.set(tournament, proposed);
  return proposed;
}
