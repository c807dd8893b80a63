// Carrying a tournament's results and rulings to its actors.

import { at } from "../../core/lists.ts";
import { isRefusal, Refusal } from "../../core/refusal.ts";
import { blankEntry, entryOf, withEntry } from "../../records/record.ts";
import { COLUMN_OF, NO_GAMES } from "../../records/tally.ts";
import {
  entrantOf,
  isSameWork,
  type PendingWork,
  type StoredPairing,
  type Tournament,
} from "../../storage/tournament.ts";
import { seatsOf, winnerOf } from "../../tournament/types.ts";
import { asOpponent } from "../actors/history-entry.ts";
import { annulGame, releaseGame, saveRecord } from "../actors/records.ts";
import { newSeat } from "../match/seats.ts";
import { type RefereeContext, reportFailure } from "../runtime/context.ts";
import { mapConcurrently } from "../runtime/context.ts";
import { readRecord } from "../store/actors.ts";
import { findMatch } from "../store/cards.ts";
import { postNotice } from "../store/notices.ts";
import { findTableGame, requireTournament, saveTournament } from "../store/tournaments.ts";
import { playersOf } from "../store/users.ts";
import { annulWatching, seatWatchers } from "../study/watched.ts";
import type { ActorDoc, WritableTabletop } from "../tabletop.ts";
import { actorsAt } from "../tournament/tables.ts";
import { isCardComingBack } from "./deleted-cards.ts";
import { recordRestoring } from "./restore.ts";
import { mayChangeLine, settleGame } from "./settle.ts";

/** An actor that can't be written keeps its work pending, and holds up nobody else's. */
export async function recordPending(context: RefereeContext, id: string): Promise<void> {
  const { pending, restoredAfter } = requireTournament(context, id);
  await recordWorks(
    context,
    id,
    pending.filter(({ round }) => round < restoredAfter),
  );
  await reportFailure(context, recordRestoring(context, id));
  await recordWorks(
    context,
    id,
    pending.filter(({ round }) => round >= restoredAfter),
  );
}

async function recordWorks(context: RefereeContext, id: string, works: PendingWork[]): Promise<void> {
  if (works.length === 0) return;
  const tournament = requireTournament(context, id);
  const done: PendingWork[] = [];
  const recordTable = async (round: number, table: number, step: () => void): Promise<void> => {
    for (const work of works.filter((each) => each.round === round && each.table === table)) {
      await reportFailure(
        context,
        recordWork(context, tournament, work).then(() => void done.push(work)),
      );
      step();
    }
  };
  await context.withProgress("recording", works.length, async (step) => {
    // Different tables of one round share no actor, so only those may be written together.
    for (const round of new Set(works.map((work) => work.round))) {
      const tables = new Set(works.flatMap((work) => (work.round === round ? work.table : [])));
      await mapConcurrently(context, [...tables], (table) => recordTable(round, table, step));
    }
  });
  const pending = tournament.pending.filter((work) => !done.some((each) => isSameWork(each, work)));
  await saveTournament(context, { ...tournament, pending });
}

async function recordWork(context: RefereeContext, tournament: Tournament, work: PendingWork): Promise<void> {
  const { kind, game } = work;
  // What the game's card says comes first, and it is on its way back.
  if (isCardComingBack(context, game)) throw new Refusal("unsettled");
  const table = at(at(tournament.rounds, work.round), work.table);
  const match = findTableGame(context, tournament, game);
  // The entry may once have had a player as its owner, who could have seated anyone in an archived game.
  const isOfTable = match?.seats.every(
    ({ actor }) => !actor || seatsOf(table).some((id) => entrantOf(tournament, id).actor === actor),
  );
  const forEachActor = (write: (actor: ActorDoc) => Promise<void>): Promise<unknown> =>
    mapConcurrently(context, actorsAt(context, tournament, table), async (actor) => {
      if (mayChangeLine(tournament.id, actor, game)) await write(actor);
    });
  const steps: (() => Promise<unknown>)[] = [];
  if (match && isOfTable && (kind === "played" || findMatch(context, game))) {
    // A game without a card is over as soon as it begins, so its watchers have yet to sit down.
    if (!table.getsCard) steps.push(() => seatWatchers(context, match));
    steps.push(() => settleGame(context, match));
  }
  if (kind === "annulled")
    steps.push(
      () => forEachActor((actor) => annulGame(context, actor, game)),
      () => annulWatching(context, game, match?.watchers ?? table.watchers),
    );
  else if (kind === "ruled" && table.game === game)
    steps.push(
      () => forEachActor((actor) => recordRuling(context, tournament, table, actor)),
      () => announceRuling(context, tournament, table, work),
    );
  await runSteps(context, steps);
}

/** Goes on past an actor that can't be written, and then throws that failure. Any other stops it at once. */
async function runSteps(context: RefereeContext, steps: (() => Promise<unknown>)[]): Promise<void> {
  const failures: unknown[] = [];
  for (const step of steps)
    await step().catch((error: unknown) => {
      const isUnreadable = isRefusal(error, "damaged") || isRefusal(error, "newer");
      if (!isUnreadable && ![...context.failedUpdates.values()].includes(error)) throw error;
      failures.push(error);
    });
  if (failures.length > 0) throw failures[0];
}

/** Whispers a ruling to a table's players, since the game's card may be far up the log, or gone. */
async function announceRuling(
  tabletop: WritableTabletop,
  tournament: Tournament,
  table: StoredPairing,
  work: PendingWork,
): Promise<void> {
  const { game, rulings, result } = table;
  const players = seatsOf(table).flatMap((id) => playersOf(tabletop, newSeat(entrantOf(tournament, id))));
  if (players.length === 0 || !result) return;
  const notice = { tournament: tournament.id, round: work.round, ruling: { table: work.table, result } };
  await postNotice(tabletop, [game, rulings], { kind: "ruling", ...notice }, [...new Set(players)]);
}

/** A ruling changes who won. The Points, hours and spending of a game that was played to its end still stand. */
async function recordRuling(
  tabletop: WritableTabletop,
  tournament: Tournament,
  table: StoredPairing,
  actor: ActorDoc,
): Promise<void> {
  await releaseGame(tabletop, actor, table.game);
  const record = readRecord(actor);
  const entrants = seatsOf(table).map((id) => entrantOf(tournament, id));
  const entry = entryOf(record, table.game) ?? {
    ...blankEntry(table.game, "game", tabletop.now()),
    game: tournament.game,
    opponents: entrants.flatMap((entrant) => (entrant.actor === actor.uuid ? [] : asOpponent(entrant))),
    note: tournament.name,
    tournament: tournament.id,
  };
  const hasWon = entrants.some((entrant) => entrant.actor === actor.uuid && entrant.id === winnerOf(table));
  const outcome = table.result === "draw" ? "draw" : hasWon ? "win" : "loss";
  const { points, against, doubleBotches } = entry.tally;
  const tally = { ...NO_GAMES, points, against, doubleBotches, [COLUMN_OF[outcome]]: 1 };
  await saveRecord(tabletop, actor, withEntry(record, { ...entry, tally, ruled: true }));
}
