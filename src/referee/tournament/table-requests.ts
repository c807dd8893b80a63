// The GM's requests about tables: those of the next round, and those that have begun. A change to a table that has
// begun makes its game pending, and its card and actors follow from that.

import * as v from "valibot";
import { at } from "../../core/lists.ts";
import { lastRolls } from "../../core/play.ts";
import { orNull, Refusal } from "../../core/refusal.ts";
import { Count, DocumentId, ShortText } from "../../core/schemas.ts";
import { getGame } from "../../games/index.ts";
import { entryOf } from "../../records/record.ts";
import { unpackEvents } from "../../storage/archive.ts";
import {
  entrantOf,
  finishedGamesAt,
  isRuledUnseen,
  isWithholding,
  type ProposedTable,
  type StoredPairing,
  type Tournament,
  withPending,
  withTable,
} from "../../storage/tournament.ts";
import { swapSeats } from "../../tournament/reseating.ts";
import { isBetweenRounds, isKnockoutRound, isOver } from "../../tournament/schedule.ts";
import { seatsOf, TABLE_RESULTS, winnerOf } from "../../tournament/types.ts";
import { requireInHistory, requireUndoable } from "../actors/records.ts";
import { requireCurrentRound } from "../match/permissions.ts";
import { ROLLS_SHOWN } from "../match/turn.ts";
import { onTournament, type Received } from "../runtime/request.ts";
import { readRecord } from "../store/actors.ts";
import { findBackup } from "../store/backups.ts";
import { postMatch } from "../store/cards.ts";
import { findMatch } from "../store/games.ts";
import { basisOf, keyOf, proposedTables } from "../store/pairings.ts";
import { isArchived, readArchivedGame } from "../store/tournaments.ts";
import type { ActorDoc, Tabletop } from "../tabletop.ts";
import { requirePlayer } from "../store/users.ts";
import { isPlayerCharacter } from "./entrants.ts";
import { actorsAt, freshGame } from "./tables.ts";

const TABLE_FIELDS = { round: Count, table: Count, game: DocumentId };

type OnTable = Received<typeof TABLE_FIELDS>;

function requireTable({ rounds }: Tournament, request: OnTable): StoredPairing {
  const table = rounds[request.round]?.[request.table];
  if (table?.game !== request.game || table.b === null) throw new Refusal("stale");
  return table;
}

/** The actors that must have a table's result on their records. One that has yet to catch up is not among them. */
export function recordedActors(tabletop: Tabletop, tournament: Tournament, table: StoredPairing): ActorDoc[] {
  const isPending =
    tournament.pending.some(({ game }) => game === table.game) || findBackup(tabletop, table.game) !== null;
  const hasLine = (actor: ActorDoc): boolean => Boolean(orNull(() => entryOf(readRecord(actor), table.game)));
  return table.result
    ? actorsAt(tabletop, tournament, table).filter((actor) => !isPending || hasLine(actor))
    : [];
}

function withRuling(
  tournament: Tournament,
  { round, table, game }: OnTable,
  changed: StoredPairing,
): Tournament {
  return withPending(withTable(tournament, round, table, changed), [{ game, round, table }]);
}

export const TABLE_REQUESTS = {
  // Annuls a table's game, finished or not, and plays it anew.
  replay: onTournament(TABLE_FIELDS, (tabletop, tournament, request) => {
    const table = requireTable(tournament, request);
    requireCurrentRound(tournament, request.round);
    for (const actor of recordedActors(tabletop, tournament, table)) requireUndoable(actor, table.game);
    return withRuling(tournament, request, { ...table, ...freshGame(tabletop) });
  }),

  // Gives a table its result, in any round. A game still in progress is cancelled.
  rule: onTournament(
    { ...TABLE_FIELDS, result: v.picklist(TABLE_RESULTS) },
    (tabletop, tournament, request) => {
      const stored = tournament.rounds[request.round]?.[request.table];
      if (stored?.game === request.game && stored.result === request.result) return tournament;
      const table = requireTable(tournament, request);
      const ruled: StoredPairing = {
        ...table,
        result: request.result,
        ruled: true,
        isQuiet:
          !table.getsCard &&
          !findMatch(tabletop, table.game) &&
          request.round === tournament.rounds.length - 1 &&
          isWithholding(tournament),
        rulings: (table.rulings ?? 0) + 1,
      };
      const isKnockout = isKnockoutRound(tournament, request.round);
      if (isKnockout && winnerOf(ruled) === null) throw new Refusal("knockout-needs-winner");
      if (isKnockout && request.round < tournament.rounds.length - 1) throw new Refusal("knockout-moved-on");
      for (const actor of recordedActors(tabletop, tournament, table)) requireInHistory(actor, table.game);
      return withRuling(tournament, request, ruled);
    },
  ),

  // Posts a card for an archived game. Its result is recorded, so the card is settled and can't be taken back.
  "post-game": onTournament({ game: DocumentId }, async (tabletop, tournament, { game: id }) => {
    if (findMatch(tabletop, id)) return tournament;
    const isFinished = tournament.rounds.flat().flatMap(finishedGamesAt).includes(id);
    if (!isFinished || !isArchived(tabletop, tournament, id) || tabletop.findMessage(id))
      throw new Refusal("no-card");
    if (tournament.rounds.flat().some((table) => table.game === id && isRuledUnseen(table)))
      throw new Refusal("quiet-table");
    if (tournament.pending.some(({ game }) => game === id)) throw new Refusal("unsettled");
    const archived = readArchivedGame(tabletop, tournament, id);
    const { match } = archived;
    const events = unpackEvents(archived);
    const recent = lastRolls(getGame(match.game), events, ROLLS_SHOWN);
    await postMatch(tabletop, {
      match: { ...match, recent, entries: 1, undoable: null, settled: true },
      added: [{ events, moments: [], before: null, undoes: null }],
    });
    return tournament;
  }),
};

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

  // Gives a player the seat of an NPC or a guest in the next round, in place of any other. With no entrant, none.
  "lend-seat": onTournament(
    { round: Count, user: DocumentId, entrant: v.optional(ShortText) },
    (tabletop, tournament, request) => {
      const { user, entrant } = request;
      // Throws unless the round is still to come, and the entrant is in it.
      changePreview(tournament, { ...request, players: entrant ? [entrant] : [] }, (tables) => tables);
      requirePlayer(tabletop, user);
      if (entrant && isPlayerCharacter(tabletop, entrantOf(tournament, entrant)))
        throw new Refusal("players-seat");
      const others = tournament.loans.filter((each) => each.user !== user && each.entrant !== entrant);
      return { ...tournament, loans: entrant ? [...others, { entrant, user }] : others };
    },
  ),

  "play-in-view": onTournament({ ...PAIR, getsCard: v.boolean() }, (_, tournament, request) =>
    changePreview(tournament, request, (tables) =>
      tables.map((table) =>
        table.a === request.players[0] ? { ...table, getsCard: request.getsCard } : table,
      ),
    ),
  ),
};
