// How a card's game stands to its tournament's table.

import { orNull, Refusal } from "../../core/refusal.ts";
import { isOpen, type Match } from "../../storage/match.ts";
import { entrantOf, gamesAt, type StoredPairing, type Tournament } from "../../storage/tournament.ts";
import { isDecided, seatsOf } from "../../tournament/types.ts";
import { allTournaments, findTournament, requireChangeable } from "../store/tournaments.ts";
import type { Tabletop } from "../tabletop.ts";

/** Whether any tournament has this id for a game, played or still to be. */
export function isTableGame(tabletop: Tabletop, id: string): boolean {
  const hasIt = (table: StoredPairing): boolean => gamesAt(table).includes(id);
  return allTournaments(tabletop).some(({ rounds }) => rounds.some((tables) => tables.some(hasIt)));
}

/** The table that this game has yet to decide, if there is one. */
export function findWaitingTable(tabletop: Tabletop, id: string): { actors: (string | null)[] } | null {
  for (const tournament of allTournaments(tabletop)) {
    const table = tournament.rounds.at(-1)?.find((each) => each.game === id && !isDecided(each));
    if (table) return { actors: seatsOf(table).map((entrant) => entrantOf(tournament, entrant).actor) };
  }
  return null;
}

/** Whether a game's table has been dealt again, or was ruled on before the game could end. */
export function isDroppedByTournament(tabletop: Tabletop, match: Match): boolean {
  const { id, stage, tournament: link } = match;
  const tournament =
    link && stage !== "cancelled" ? orNull(() => requireChangeable(tabletop, link.id)) : null;
  const table = link && tournament?.rounds[link.round]?.[link.table];
  if (!table) return false;
  return table.game === id ? table.ruled && isOpen(match) : !table.replayed.includes(id);
}

/** Throws if the tournament has built on a finished game, which then can't be taken back. */
export function requireReopenable(tabletop: Tabletop, { id, stage, tournament: link }: Match): void {
  const tournament = link && findTournament(tabletop, link.id);
  if (!link || !tournament || stage !== "finished") return;
  const table = tournament.rounds[link.round]?.[link.table];
  if (table?.game !== id || table.ruled) throw new Refusal("table-closed");
  requireCurrentRound(tournament, link.round);
}

/** A round's games can be undone until the next begins, or until what they spent has been restored. */
export function requireCurrentRound({ rounds, restoredAfter }: Tournament, round: number): void {
  if (round < rounds.length - 1) throw new Refusal("table-closed");
  if (round < restoredAfter) throw new Refusal("void-restored");
}
