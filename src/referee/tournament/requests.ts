// The GM's requests about a tournament and its rounds.

import * as v from "valibot";
import { isSame } from "../../core/lists.ts";
import { Refusal } from "../../core/refusal.ts";
import { Count, DocumentId, ShortText } from "../../core/schemas.ts";
import {
  currentTables,
  ProposedTables,
  type StoredPairing,
  takesBackers,
  type Tournament,
  withPlacingsOutdated,
} from "../../storage/tournament.ts";
import { isReseating } from "../../tournament/reseating.ts";
import { findTieOnCut, hasKnockoutBegun, isBetweenRounds, isOver } from "../../tournament/schedule.ts";
import { TOP_CUTS } from "../../tournament/types.ts";
import { Line, withWager } from "../match/challenge.ts";
import { AnyNumber, defineRequest, onTournament } from "../runtime/request.ts";
import { findBackup } from "../store/backups.ts";
import { proposedTables } from "../store/pairings.ts";
import { requireChangeable, saveTournament } from "../store/tournaments.ts";
import { signatureOf } from "../store/users.ts";
import { beginNewDay } from "../study/watched.ts";
import type { Tabletop } from "../tabletop.ts";
import { checkRounds, checkTopCut, CREATION_REQUESTS, PrizeList, published, withRound } from "./creation.ts";
import { ENTRANT_REQUESTS, requireEntrant } from "./entrant-requests.ts";
import { restedBalances, withField } from "./entrants.ts";
import { PREVIEW_REQUESTS, TABLE_REQUESTS } from "./table-requests.ts";
import { findTableMatch, isUpToDate } from "./tables.ts";

/** A round is over when every table has its result, and no card has been reopened since it gave one. */
function requireBetweenRounds(tabletop: Tabletop, tournament: Tournament): void {
  const hasChanged = ([, table]: [number, StoredPairing]): boolean => {
    const match = table.ruled
      ? null
      : (findTableMatch(tabletop, tournament, table) ?? findBackup(tabletop, table.game)?.match);
    return Boolean(match && !match.settled && !isUpToDate(tabletop, tournament, match));
  };
  if (!isBetweenRounds(tournament)) throw new Refusal("round-unfinished");
  if (currentTables(tournament).some(hasChanged)) throw new Refusal("unsettled");
}

export const TOURNAMENT_REQUESTS = {
  ...ENTRANT_REQUESTS,
  ...TABLE_REQUESTS,

  ...CREATION_REQUESTS,
  ...PREVIEW_REQUESTS,

  // Without `tables`, the round is paired as its format proposes.
  "start-round": onTournament(
    { round: Count, tables: v.optional(ProposedTables) },
    async (tabletop, stored, request) => {
      const { round } = request;
      const tournament = await published(tabletop, stored);
      // The round may have been started by a double click, or by this request before its referee left.
      if (round === tournament.rounds.length - 1) return tournament;
      if (isOver(tournament)) throw new Refusal("tournament-over");
      requireBetweenRounds(tabletop, tournament);
      const proposed = proposedTables(tournament);
      if (proposed.length === 0) throw new Refusal("nobody-to-pair");
      const tables = request.tables ?? proposed;
      if (round !== tournament.rounds.length || !isReseating(proposed, tables))
        throw new Refusal("pairings-changed");
      return withRound(tabletop, tournament, tables);
    },
  ),

  // Adds rounds to a Swiss or McMahon event, ends it early, or changes its top cut. Null rounds are a draft's default.
  plan: onTournament(
    { rounds: v.nullish(AnyNumber), topCut: v.nullish(v.picklist(TOP_CUTS)) },
    (_, tournament, { rounds, topCut = tournament.topCut }) => {
      if (hasKnockoutBegun(tournament)) throw new Refusal("cut-begun");
      const planned = {
        ...tournament,
        plannedRounds: checkRounds(rounds ?? tournament.plannedRounds, Math.max(1, tournament.rounds.length)),
        hasDefaultRounds:
          rounds === undefined ? tournament.hasDefaultRounds : rounds === null && tournament.isDraft,
        topCut: checkTopCut(tournament.format, topCut),
      };
      return withField(planned, tournament.entrants);
    },
  ),

  // Takes one of those who are level into the cut, in place of whoever was chosen longest ago.
  "choose-for-cut": onTournament({ entrant: ShortText }, (_, tournament, { entrant }) => {
    const tie = findTieOnCut(tournament);
    if (!tie?.level.includes(entrant)) throw new Refusal("pairings-changed");
    return { ...tournament, cutChoice: [...new Set([entrant, ...tie.chosen])] };
  }),

  reveal: onTournament({ round: Count }, (_, tournament, { round }) =>
    round === tournament.rounds.length - 1 ? { ...tournament, revealed: round + 1 } : tournament,
  ),

  prizes: onTournament({ prizes: PrizeList }, (_, tournament, { prizes }) =>
    isSame(prizes, tournament.prizes) ? tournament : withPlacingsOutdated({ ...tournament, prizes }),
  ),

  // This write closes the round to take-backs, before any actor is given anything.
  restore: onTournament({}, (tabletop, tournament, { id }) => {
    requireBetweenRounds(tabletop, tournament);
    return { ...tournament, restoredAfter: tournament.rounds.length, restoring: id };
  }),

  // A new day, and a restoring to what each entrant can hold.
  night: onTournament({}, async (tabletop, tournament, { id }) => {
    requireBetweenRounds(tabletop, tournament);
    await beginNewDay(tabletop, id);
    const entrants = tournament.entrants.map((each) => ({
      ...each,
      stats: { ...each.stats, ...restedBalances(tabletop, tournament, each) },
    }));
    return {
      ...tournament,
      entrants,
      hasSlept: true,
      restoredAfter: tournament.rounds.length,
      restoring: id,
    };
  }),

  // Anyone's wager on who will be the champion.
  "back-champion": defineRequest(
    { tournament: DocumentId, entrant: ShortText, wager: Line },
    async (tabletop, request) => {
      const { entrant, wager, sender } = request;
      if (!tabletop.user().isGM) throw new Refusal("no-gm");
      const tournament = requireChangeable(tabletop, request.tournament);
      if (!takesBackers(tournament))
        throw new Refusal(tournament.isDraft ? "no-tournament" : "champion-closed");
      requireEntrant(tournament, entrant);
      const name = signatureOf(tabletop, sender, tournament.entrants);
      const backers = withWager(tournament.backers, { user: sender.id, name, entrant, wager });
      await saveTournament(tabletop, { ...tournament, backers });
    },
  ),

  // The sync that follows every request does the work.
  "retry-tournament": onTournament({}, (_, tournament) => tournament),
};
