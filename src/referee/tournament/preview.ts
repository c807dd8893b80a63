// The next round's pairings, with the GM's changes. When the field changes it is paired again around those.

import * as v from "valibot";
import { at } from "../../core/lists.ts";
import { Refusal } from "../../core/refusal.ts";
import { Count, ShortText } from "../../core/schemas.ts";
import { deriveId } from "../../storage/ids.ts";
import type { ProposedTable, Tournament } from "../../storage/tournament.ts";
import { pairAround, swapSeats } from "../../tournament/reseating.ts";
import { isBetweenRounds, isOver } from "../../tournament/schedule.ts";
import { attendanceOf, type Pairing, seatsOf } from "../../tournament/types.ts";
import { onTournament } from "./change.ts";

function keyOf(table: Pairing): string {
  return JSON.stringify(seatsOf(table).sort());
}

function basisOf({ format, plannedRounds, topCut, entrants, rounds }: Tournament): string {
  const field = entrants.map((each) => [each.id, each.startScore, attendanceOf(each)]);
  return deriveId(
    format,
    plannedRounds,
    topCut,
    field,
    rounds.flat().map(({ result }) => result),
  );
}

const proposals = new WeakMap<Tournament, ProposedTable[]>();

export function proposedTables(tournament: Tournament): ProposedTable[] {
  const { basis, tables = [] } = tournament.preview ?? {};
  if (basis === basisOf(tournament)) return tables;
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

function changePreview(
  tournament: Tournament,
  { round, players }: { round: number; players: string[] },
  change: (tables: ProposedTable[]) => ProposedTable[],
): Tournament {
  if (round !== tournament.rounds.length || !isBetweenRounds(tournament) || isOver(tournament))
    throw new Refusal("round-begun");
  const tables = proposedTables(tournament);
  const seated = tables.flatMap(seatsOf);
  if (!players.every((id) => seated.includes(id))) throw new Refusal("pairings-changed");
  return { ...tournament, preview: { basis: basisOf(tournament), tables: change(tables) } };
}

const PAIR = { round: Count, players: v.tuple([ShortText, ShortText]) };

export const PREVIEW_REQUESTS = {
  swap: onTournament(PAIR, (_, tournament, request) =>
    changePreview(tournament, request, (tables) =>
      swapSeats(tables, ...request.players).map((table, index) =>
        keyOf(table) === keyOf(at(tables, index)) ? table : { ...table, isSwapped: true },
      ),
    ),
  ),

  "play-in-view": onTournament({ ...PAIR, getsCard: v.boolean() }, (_, tournament, request) =>
    changePreview(tournament, request, (tables) =>
      tables.map((table) =>
        table.a === request.players[0] ? { ...table, getsCard: request.getsCard } : table,
      ),
    ),
  ),
};
