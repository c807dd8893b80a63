// The GM's changes to the next round's pairings: swaps, and which tables are played in view.

import * as v from "valibot";
import { at } from "../../core/lists.ts";
import { Refusal } from "../../core/refusal.ts";
import { Count, ShortText } from "../../core/schemas.ts";
import type { ProposedTable, Tournament } from "../../storage/tournament.ts";
import { swapSeats } from "../../tournament/reseating.ts";
import { isBetweenRounds, isOver } from "../../tournament/schedule.ts";
import { seatsOf } from "../../tournament/types.ts";
import { basisOf, keyOf, proposedTables } from "../store/pairings.ts";
import { onTournament } from "./change.ts";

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
