import { at } from "../../core/lists.ts";
import { orNull } from "../../core/refusal.ts";
import type { Match } from "../../storage/match.ts";
import type { Tournament } from "../../storage/tournament.ts";
import { seatsOf } from "../../tournament/types.ts";
import type { Tabletop } from "../tabletop.ts";
import { entrantOf } from "../tournament/find-entrant.ts";
import { allTournaments, readKeptGame } from "../tournament/store.ts";
import { findMatch } from "./cards.ts";

/**
 * An actor's games in progress, and the finished ones that may not have reached them yet. The actor's own
 * record can't say, since a write to it may have failed.
 */
export function findUnsettledGames(tabletop: Tabletop, uuid: string): Match[] {
  const onCards = tabletop.unsettledCardsOf(uuid).flatMap((id) => findMatch(tabletop, id) ?? []);
  const kept = allTournaments(tabletop).flatMap((tournament) => findUnrecorded(tabletop, tournament, uuid));
  return [...onCards, ...kept];
}

/** The actor's games without a card that a tournament has yet to record. */
function findUnrecorded(tabletop: Tabletop, tournament: Tournament, uuid: string): Match[] {
  return tournament.pending.flatMap(({ kind, game, round, table }) => {
    const entrants = seatsOf(at(at(tournament.rounds, round), table));
    const isTheirs = kind === "played" && entrants.some((id) => entrantOf(tournament, id).actor === uuid);
    if (!isTheirs || findMatch(tabletop, game)) return [];
    return orNull(() => readKeptGame(tabletop, tournament, game).match) ?? [];
  });
}
