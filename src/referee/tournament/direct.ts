// The GM's requests about a tournament and its rounds. Each gives the tournament as it is to be stored.

import { isSame } from "../../core/lists.ts";
import { Refusal } from "../../core/refusal.ts";
import { numberDuplicates } from "../../storage/names.ts";
import type { Entrant, StoredPairing, Tournament } from "../../storage/tournament.ts";
import { isReseating } from "../../tournament/reseating.ts";
import { defaultRounds, entrantsAtStart, isBetweenRounds, isOver } from "../../tournament/schedule.ts";
import { requireRoundLimit } from "../match/round-limit.ts";
import { requireDistinct } from "../match/seats.ts";
import type { CheckedRequest } from "../requests.ts";
import { readTournamentSettings } from "../settings.ts";
import type { Tabletop } from "../tabletop.ts";
import { newEntrant, requireFieldSize } from "./entrants.ts";
import { registerLateEntry } from "./register.ts";
import {
  allTournaments,
  requireChangeable,
  requireJournal,
  saveTournament,
  storeNewTournament,
} from "./store.ts";
import { currentTables, findTableMatch, newTable, type ProposedPairing } from "./tables.ts";
import { withWatchers } from "./watchers.ts";

export const MAX_SWISS_ROUNDS = 30;

function checkRounds(rounds: number, min: number): number {
  if (Number.isInteger(rounds) && rounds >= min && rounds <= MAX_SWISS_ROUNDS) return rounds;
  throw new Refusal("bad-whole", { what: "rounds", min, max: MAX_SWISS_ROUNDS });
}

export async function createTournament(
  tabletop: Tabletop,
  request: CheckedRequest<"create-tournament">,
): Promise<void> {
  if (!tabletop.findJournal(request.id))
    await storeNewTournament(tabletop, await draftTournament(tabletop, request));
  else await registerLateEntry(tabletop, requireJournal(tabletop, request.id));
  const tournament = requireChangeable(tabletop, request.id);
  if (request.start && tournament.rounds.length === 0)
    await saveTournament(tabletop, withRound(tabletop, tournament, await tabletop.pairRound(tournament)));
}

async function draftTournament(
  tabletop: Tabletop,
  request: CheckedRequest<"create-tournament">,
): Promise<Tournament> {
  const { id, game, format, absenceScore, preset, prizes, roundLimit } = request;
  requireFieldSize(request.entrants.length);
  const plannedRounds = checkRounds(request.rounds ?? defaultRounds(request.entrants.length), 1);
  requireRoundLimit(roundLimit, game);
  const entrants: Entrant[] = [];
  for (const [index, input] of request.entrants.entries()) {
    await tabletop.yieldToBrowser();
    entrants.push(newEntrant(tabletop, `e${index + 1}`, input, game, preset));
  }
  requireDistinct(entrants);
  const name = request.name || tabletop.defaultTournamentName(game);
  return {
    id,
    name: numberDuplicates([...allTournaments(tabletop), { name }]).at(-1)?.name ?? name,
    game,
    format,
    plannedRounds,
    absenceScore,
    settings: readTournamentSettings(tabletop),
    entrants: numberDuplicates(entrants),
    prizes,
    roundLimit,
    keptStandings: null,
    watchers: [],
    restoredAfter: 0,
    restoring: null,
    pending: [],
    announced: "",
    placed: "",
    endedAt: null,
    rounds: [],
  };
}

function withRound(tabletop: Tabletop, tournament: Tournament, pairings: ProposedPairing[]): Tournament {
  const entrants = entrantsAtStart(tournament);
  const tables = pairings.map((pairing) => newTable(tabletop, tournament, pairing));
  return {
    ...tournament,
    entrants,
    watchers: [],
    rounds: [...tournament.rounds, withWatchers(tournament, tables)],
  };
}

/** A round is over when every table has its result, and no card has been reopened since it gave one. */
function requireBetweenRounds(tabletop: Tabletop, tournament: Tournament): void {
  const isInPlay = ([, table]: [number, StoredPairing]): boolean =>
    !table.ruled && findTableMatch(tabletop, tournament, table)?.settled === false;
  if (!isBetweenRounds(tournament)) throw new Refusal("round-unfinished");
  if (tournament.restoring || currentTables(tournament).some(isInPlay)) throw new Refusal("unsettled");
}

export async function startRound(
  tabletop: Tabletop,
  tournament: Tournament,
  request: CheckedRequest<"start-round">,
): Promise<Tournament> {
  const { round } = request;
  // The round may have been started by a double click, or by this request before its referee left.
  if (round === tournament.rounds.length - 1) return tournament;
  if (isOver(tournament)) throw new Refusal("tournament-over");
  requireBetweenRounds(tabletop, tournament);
  const proposed = await tabletop.pairRound(tournament);
  if (proposed.length === 0) throw new Refusal("nobody-to-pair");
  const tables = request.tables ?? proposed;
  if (round !== tournament.rounds.length || !isReseating(proposed, tables))
    throw new Refusal("pairings-changed");
  return withRound(tabletop, tournament, tables);
}

/** Adds rounds to a Swiss or McMahon event, or ends it early. */
export function planRounds(
  _: Tabletop,
  tournament: Tournament,
  { rounds }: CheckedRequest<"plan">,
): Tournament {
  return { ...tournament, plannedRounds: checkRounds(rounds, Math.max(1, tournament.rounds.length)) };
}

/** A prize is kept with its placing, so those are written again. */
export function setPrizes(
  _: Tabletop,
  tournament: Tournament,
  { prizes }: CheckedRequest<"prizes">,
): Tournament {
  return isSame(prizes, tournament.prizes) ? tournament : { ...tournament, prizes, placed: "" };
}

/** The round is closed to take-backs in this write, before any actor is given anything. */
export function restoreResources(
  tabletop: Tabletop,
  tournament: Tournament,
  { id }: CheckedRequest<"restore">,
): Tournament {
  if (tournament.restoring) return tournament;
  requireBetweenRounds(tabletop, tournament);
  if (tournament.pending.length > 0) throw new Refusal("unsettled");
  return { ...tournament, restoredAfter: tournament.rounds.length, restoring: id };
}
