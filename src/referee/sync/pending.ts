// Carrying a tournament's pending games to its actors, and restoring what they spent, in the order of the rounds.

import { at, sum } from "../../core/lists.ts";
import { Refusal } from "../../core/refusal.ts";
import { getGame, type ResourceId } from "../../games/index.ts";
import type { ActorRecord } from "../../records/record.ts";
import {
  entrantOf,
  type PendingGame,
  type StoredPairing,
  type Tournament,
} from "../../storage/tournament.ts";
import { seatsOf } from "../../tournament/types.ts";
import { type Account, findAccount, withBalance } from "../actors/ledger.ts";
import { saveRecord } from "../actors/records.ts";
import { newSeat } from "../match/seats.ts";
import { forEachInOrder, mapConcurrently, type RefereeContext, reportFailure } from "../runtime/context.ts";
import { findActor, readRecord } from "../store/actors.ts";
import { findGame } from "../store/games.ts";
import { postNotice } from "../store/notices.ts";
import { requireTournament, saveTournament } from "../store/tournaments.ts";
import { playersOf } from "../store/users.ts";
import { seatWatchers } from "../study/watched.ts";
import type { Changes, WritableTabletop } from "../tabletop.ts";
import { seatEntrant } from "../tournament/entrants.ts";
import { isCardComingBack } from "./deleted-cards.ts";
import { settleGame } from "./settle.ts";

/** An actor that can't be written keeps its work pending, and holds up nobody else's. */
export async function recordPending(context: RefereeContext, id: string): Promise<void> {
  const { pending, restoredAfter } = requireTournament(context, id);
  await settleGames(
    context,
    id,
    pending.filter(({ round }) => round < restoredAfter),
  );
  await reportFailure(context, recordRestoring(context, id));
  await settleGames(
    context,
    id,
    pending.filter(({ round }) => round >= restoredAfter),
  );
}

async function settleGames(context: RefereeContext, id: string, works: PendingGame[]): Promise<void> {
  if (works.length === 0) return;
  const done = new Set<string>();
  await context.withProgress("recording", works.length, async (step) => {
    const lookAt = async (work: PendingGame): Promise<void> => {
      await reportFailure(
        context,
        settlePending(context, id, work).then(() => void done.add(work.game)),
      );
      step();
    };
    // Different tables of one round share no actor, so only those may be written together.
    for (const round of new Set(works.map((work) => work.round))) {
      const inRound = works.filter((work) => work.round === round);
      await mapConcurrently(context, new Set(inRound.map(({ table }) => table)), (table) =>
        forEachInOrder(
          inRound.filter((work) => work.table === table),
          lookAt,
        ),
      );
    }
  });
  const tournament = requireTournament(context, id);
  await saveTournament(context, {
    ...tournament,
    pending: tournament.pending.filter(({ game }) => !done.has(game)),
  });
}

async function settlePending(context: RefereeContext, id: string, work: PendingGame): Promise<void> {
  // What the game's card says comes first, and it is on its way back.
  if (isCardComingBack(context, work.game)) throw new Refusal("unsettled");
  const tournament = requireTournament(context, id);
  const table = at(at(tournament.rounds, work.round), work.table);
  const game = findGame(context, work.game, { ...work, tournament: id });
  const { match } = game;
  const steps = [
    // A game without a card is over as soon as it begins, so its watchers have yet to sit down.
    async () => (match && game.isTrusted && !table.getsCard ? seatWatchers(context, match) : undefined),
    () => settleGame(context, game),
    async () => (game.table?.ruling ? announceRuling(context, tournament, table, work) : undefined),
  ];
  await forEachInOrder(steps, (step) => step());
}

/** Whispers a ruling to a table's players, since the game's card may be far up the log, or gone. */
async function announceRuling(
  tabletop: WritableTabletop,
  tournament: Tournament,
  table: StoredPairing,
  work: PendingGame,
): Promise<void> {
  const { game, rulings, result } = table;
  const players = seatsOf(table).flatMap((id) => playersOf(tabletop, newSeat(entrantOf(tournament, id))));
  if (players.length === 0 || !result) return;
  const notice = { tournament: tournament.id, round: work.round, ruling: { table: work.table, result } };
  await postNotice(tabletop, [game, rulings], { kind: "ruling", ...notice }, [...new Set(players)]);
}

const RESTORES_KEPT = 10;

/** What a balance is restored to. Games still in progress keep what they took, since they may yet refund it. */
function restoredLevel(record: ActorRecord, id: ResourceId, entered: number, { room }: Account): number {
  const open = record.playing.flatMap(({ charges }) => (charges[id]?.amount ? charges[id] : []));
  // A game that spent before the tournament began has already lowered what the entrant entered with.
  const withoutThem = Math.min(room ?? Infinity, Math.max(entered, ...open.map(({ before }) => before)));
  return Math.min(entered, withoutThem - sum(open.map(({ amount }) => amount)));
}

/** Restores each entrant's resources to what they entered with, once. No balance is lowered. */
async function recordRestoring(tabletop: WritableTabletop, id: string): Promise<void> {
  const tournament = requireTournament(tabletop, id);
  const { restoring } = tournament;
  if (!restoring) return;
  await mapConcurrently(tabletop, tournament.entrants, async (entrant) => {
    const actor = findActor(tabletop, entrant.actor);
    const record = actor && readRecord(actor);
    if (!actor || !record || record.restores.includes(restoring)) return;
    const { deductedFromSheet, stats } = seatEntrant(tabletop, tournament, entrant);
    let balances: Changes = {};
    for (const resource of getGame(tournament.game).resources.filter((each) =>
      deductedFromSheet.includes(each.id),
    )) {
      const account = findAccount(tabletop, actor, resource);
      if (!account) continue;
      const level = restoredLevel(record, resource.id, entrant.stats[resource.id] ?? 0, account);
      const short = level - (stats[resource.id] ?? 0);
      if (short > 0) balances = withBalance(balances, account, account.stored + short);
    }
    const restores = [...record.restores, restoring].slice(-RESTORES_KEPT);
    // Noted even if nothing is restored, since this runs again in later rounds while any entrant can't be written.
    await saveRecord(tabletop, actor, { ...record, restores }, balances);
  });
  await saveTournament(tabletop, { ...tournament, restoring: null });
}
