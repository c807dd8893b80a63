// The GM's requests about a tournament and its rounds.

import * as v from "valibot";
import { isSame } from "../../core/lists.ts";
import { Refusal } from "../../core/refusal.ts";
import { Count, listSchema, ShortText } from "../../core/schemas.ts";
import { PRESETS } from "../../core/stats.ts";
import { suitsTournaments } from "../../games/catalogue.ts";
import { getGame, isGameId } from "../../games/index.ts";
import { numberDuplicates } from "../../storage/identity.ts";
import { StoredGameId } from "../../storage/stats.ts";
import {
  currentTables,
  type Entrant,
  Prizes,
  type StoredPairing,
  type Tournament,
} from "../../storage/tournament.ts";
import { isReseating } from "../../tournament/reseating.ts";
import {
  defaultRounds,
  entrantsAtStart,
  isBetweenRounds,
  isOver,
  nextRound,
} from "../../tournament/schedule.ts";
import { FORMATS } from "../../tournament/types.ts";
import { requireRoundLimit } from "../match/challenge.ts";
import { requireDistinct } from "../match/seats.ts";
import { AnyNumber, defineRequest, MAX_LIST, Name, type Received } from "../runtime/request.ts";
import { findBackup } from "../store/backups.ts";
import { readTournamentSettings } from "../store/settings.ts";
import {
  allTournaments,
  requireChangeable,
  saveTournament,
  storeNewTournament,
} from "../store/tournaments.ts";
import { requireGM } from "../store/users.ts";
import { withWatchers } from "../study/watching.ts";
import type { Tabletop, WritableTabletop } from "../tabletop.ts";
import { onTournament } from "./change.ts";
import { ENTRANT_REQUESTS } from "./entrant-requests.ts";
import { EntrantInput, newEntrant, requireFieldSize } from "./entrants.ts";
import { TABLE_REQUESTS } from "./table-requests.ts";
import { findTableMatch, isUpToDate, newTable, type ProposedPairing } from "./tables.ts";

export const MAX_SWISS_ROUNDS = 30;

function checkRounds(rounds: number, min: number): number {
  if (Number.isInteger(rounds) && rounds >= min && rounds <= MAX_SWISS_ROUNDS) return rounds;
  throw new Refusal("bad-whole", { what: "rounds", min, max: MAX_SWISS_ROUNDS });
}

const PrizeList = v.pipe(
  Prizes,
  v.transform((prizes) => prizes.map((prize) => prize.trim())),
);

const NEW_TOURNAMENT_FIELDS = {
  name: Name,
  game: v.pipe(
    StoredGameId,
    v.check((id) => isGameId(id) && suitsTournaments(getGame(id))),
  ),
  format: v.picklist(FORMATS),
  rounds: v.nullish(AnyNumber, null),
  absenceScore: v.optional(v.picklist([0, 0.5, 1]), 0),
  entrants: listSchema(EntrantInput, MAX_LIST),
  preset: v.nullish(v.picklist(PRESETS), null),
  prizes: v.optional(PrizeList, []),
  roundLimit: v.nullish(AnyNumber, null),
  start: v.boolean(),
};

async function newTournament(
  tabletop: WritableTabletop,
  request: Received<typeof NEW_TOURNAMENT_FIELDS>,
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

function withRound(
  tabletop: WritableTabletop,
  tournament: Tournament,
  pairings: ProposedPairing[],
): Tournament {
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
  const hasChanged = ([, table]: [number, StoredPairing]): boolean => {
    const match = table.ruled
      ? null
      : (findTableMatch(tabletop, tournament, table) ?? findBackup(tabletop, table.game)?.match);
    return Boolean(match && !match.settled && !isUpToDate(tabletop, tournament, match));
  };
  if (!isBetweenRounds(tournament)) throw new Refusal("round-unfinished");
  if (currentTables(tournament).some(hasChanged)) throw new Refusal("unsettled");
}

const ProposedTable = v.object({
  a: ShortText,
  b: v.nullable(ShortText),
  slot: v.optional(Count),
  getsCard: v.optional(v.boolean()),
});

export const TOURNAMENT_REQUESTS = {
  ...ENTRANT_REQUESTS,
  ...TABLE_REQUESTS,

  "create-tournament": defineRequest(NEW_TOURNAMENT_FIELDS, async (tabletop, request) => {
    requireGM(request.sender);
    if (!tabletop.findJournal(request.id))
      await storeNewTournament(tabletop, await newTournament(tabletop, request));
    const tournament = requireChangeable(tabletop, request.id);
    if (request.start && tournament.rounds.length === 0)
      await saveTournament(tabletop, withRound(tabletop, tournament, nextRound(tournament)));
  }),

  // Without `tables`, the round is paired as its format proposes.
  "start-round": onTournament(
    { round: Count, tables: v.optional(listSchema(ProposedTable, MAX_LIST)) },
    (tabletop, tournament, request) => {
      const { round } = request;
      // The round may have been started by a double click, or by this request before its referee left.
      if (round === tournament.rounds.length - 1) return tournament;
      if (isOver(tournament)) throw new Refusal("tournament-over");
      requireBetweenRounds(tabletop, tournament);
      const proposed = nextRound(tournament);
      if (proposed.length === 0) throw new Refusal("nobody-to-pair");
      const tables = request.tables ?? proposed;
      if (round !== tournament.rounds.length || !isReseating(proposed, tables))
        throw new Refusal("pairings-changed");
      return withRound(tabletop, tournament, tables);
    },
  ),

  // Adds rounds to a Swiss or McMahon event, or ends it early.
  plan: onTournament({ rounds: AnyNumber }, (_, tournament, { rounds }) => ({
    ...tournament,
    plannedRounds: checkRounds(rounds, Math.max(1, tournament.rounds.length)),
  })),

  // Each placing on an actor names its prize, so the placings are written again.
  prizes: onTournament({ prizes: PrizeList }, (_, tournament, { prizes }) =>
    isSame(prizes, tournament.prizes) ? tournament : { ...tournament, prizes, placed: "" },
  ),

  // This write closes the round to take-backs, before any actor is given anything.
  restore: onTournament({}, (tabletop, tournament, { id }) => {
    requireBetweenRounds(tabletop, tournament);
    return { ...tournament, restoredAfter: tournament.rounds.length, restoring: id };
  }),

  // The sync that follows every request does the work.
  "retry-tournament": onTournament({}, (_, tournament) => tournament),
};
