// The GM's requests about one table. Each is stored as pending work, and its card and actors follow from that.

import * as v from "valibot";
import { lastRolls } from "../../core/play.ts";
import { Refusal } from "../../core/refusal.ts";
import { Count, DocumentId } from "../../core/schemas.ts";
import { getGame } from "../../games/index.ts";
import { unpackEvents } from "../../storage/archive.ts";
import { isOpen } from "../../storage/match.ts";
import {
  finishedGamesAt,
  type PendingWork,
  type StoredPairing,
  type Tournament,
  withTable,
} from "../../storage/tournament.ts";
import { TABLE_RESULTS, winnerOf } from "../../tournament/types.ts";
import { requireInHistory, requireUndoable } from "../actors/records.ts";
import { requireCurrentRound } from "../match/match-table.ts";
import { ROLLS_SHOWN } from "../match/turn.ts";
import type { Received } from "../runtime/request.ts";
import { findMatch, postMatch } from "../store/cards.ts";
import { isArchived, readArchivedGame } from "../store/tournaments.ts";
import type { Tabletop } from "../tabletop.ts";
import { onTournament } from "./change.ts";
import { actorsAt, freshGame } from "./tables.ts";

const TABLE_FIELDS = { round: Count, table: Count, game: DocumentId };

type OnTable = Received<typeof TABLE_FIELDS>;

function requireTable(tabletop: Tabletop, { rounds, pending }: Tournament, request: OnTable): StoredPairing {
  const table = rounds[request.round]?.[request.table];
  if (table?.game !== request.game || table.b === null) throw new Refusal("stale");
  const match = findMatch(tabletop, table.game);
  if (pending.some(({ game }) => game === table.game) || (match && !isOpen(match) && !match.settled))
    throw new Refusal("unsettled");
  return table;
}

function withRuling(
  tournament: Tournament,
  request: OnTable,
  changed: StoredPairing,
  kind: PendingWork["kind"],
): Tournament {
  const { round, table, game } = request;
  return {
    ...withTable(tournament, round, table, changed),
    pending: [...tournament.pending, { kind, game, round, table }],
  };
}

export const TABLE_REQUESTS = {
  // Annuls a table's game, finished or not, and plays it anew.
  replay: onTournament(TABLE_FIELDS, (tabletop, tournament, request) => {
    const table = requireTable(tabletop, tournament, request);
    requireCurrentRound(tournament, request.round);
    if (table.result)
      for (const actor of actorsAt(tabletop, tournament, table)) requireUndoable(actor, table.game);
    return withRuling(tournament, request, { ...table, ...freshGame(tabletop) }, "annulled");
  }),

  // Gives a table its result, in any round. A game still in progress is cancelled.
  rule: onTournament(
    { ...TABLE_FIELDS, result: v.picklist(TABLE_RESULTS) },
    (tabletop, tournament, request) => {
      const stored = tournament.rounds[request.round]?.[request.table];
      if (stored?.game === request.game && stored.result === request.result) return tournament;
      const table = requireTable(tabletop, tournament, request);
      const ruled: StoredPairing = {
        ...table,
        result: request.result,
        ruled: true,
        rulings: (table.rulings ?? 0) + 1,
      };
      const isKnockout = tournament.format === "knockout";
      if (isKnockout && winnerOf(ruled) === null) throw new Refusal("knockout-needs-winner");
      if (isKnockout && request.round < tournament.rounds.length - 1) throw new Refusal("knockout-moved-on");
      if (table.result)
        for (const actor of actorsAt(tabletop, tournament, table)) requireInHistory(actor, table.game);
      return withRuling(tournament, request, ruled, "ruled");
    },
  ),

  // Posts a card for an archived game. Its result is recorded, so the card is settled and can't be taken back.
  "post-game": onTournament({ game: DocumentId }, async (tabletop, tournament, { game: id }) => {
    if (findMatch(tabletop, id)) return tournament;
    const isFinished = tournament.rounds.flat().flatMap(finishedGamesAt).includes(id);
    if (!isFinished || !isArchived(tabletop, tournament, id) || tabletop.findMessage(id))
      throw new Refusal("no-card");
    if (tournament.pending.some(({ game }) => game === id)) throw new Refusal("unsettled");
    const archived = readArchivedGame(tabletop, tournament, id);
    const [{ match }, events] = [archived, unpackEvents(archived)];
    const recent = lastRolls(getGame(match.game), events, ROLLS_SHOWN);
    await postMatch(tabletop, {
      match: { ...match, recent, entries: 1, undoable: null, settled: true },
      added: [{ events, moments: [], before: null, undoes: null }],
    });
    return tournament;
  }),
};
