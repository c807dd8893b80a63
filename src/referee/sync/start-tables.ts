// Starts the games of a tournament's latest round. Those without a card are played to their end at once.

import { at } from "../../core/lists.ts";
import { orNull } from "../../core/refusal.ts";
import { hasPlayed } from "../../records/record.ts";
import { type ArchivedGame, archiveGame } from "../../storage/archive.ts";
import { type Control, isOpen, type Match } from "../../storage/match.ts";
import { currentTables, type StoredPairing, type Tournament, withTable } from "../../storage/tournament.ts";
import { isOver } from "../../tournament/schedule.ts";
import { isDecided } from "../../tournament/types.ts";
import { annulGame } from "../actors/records.ts";
import { beginMatch } from "../match/turn.ts";
import type { RefereeContext } from "../runtime/context.ts";
import { finishAll, inGroups } from "../runtime/jobs.ts";
import { readRecord } from "../store/actors.ts";
import { isCard, type MatchUpdate, postMatch, readCard } from "../store/cards.ts";
import { requireTournament, saveTournament } from "../store/tournaments.ts";
import { seatWatchers } from "../study/watched.ts";
import type { WritableTabletop } from "../tabletop.ts";
import { actorsAt, findTableMatch, freshGame, seatTable, tableAfter } from "../tournament/tables.ts";
import { recordPending } from "./pending.ts";
import { settleGame } from "./settle.ts";

export function withControl(match: Match, control: Control): Match {
  return { ...match, seats: match.seats.map((seat) => ({ ...seat, control })) };
}

export function postTableCards(context: RefereeContext, id: string): Promise<void> {
  const tournament = requireTournament(context, id);
  const due = currentTables(tournament).filter(
    ([, table]) => table.getsCard && !isDecided(table) && !findTableMatch(context, tournament, table),
  );
  return inGroups(context, due, ([index]) => postTableCard(context, id, index), 1);
}

async function postTableCard(context: RefereeContext, id: string, index: number): Promise<void> {
  const currentTable = (): StoredPairing => at(currentTables(requireTournament(context, id)), index)[1];
  const { game } = currentTable();
  const existing = context.findMessage(game);
  // The GM's own card that can't be read is never written over. The table can be dealt again by hand.
  if (existing?.author?.isGM && isCard(existing) && !orNull(() => readCard(context, existing))) return;

  const lost = existing ? undefined : context.lostCards.get(game);
  const update = lost ? { match: lost.match, added: lost.log } : await beginAfresh(context, id, index);
  await postMatch(context, update);
  context.lostCards.delete(game);
  // A restored card that has ended is settled by the sync that its posting starts.
  if (isOpen(update.match)) await settleGame(context, update.match);
}

/** Starts a table's game. What an earlier game at the table spent is refunded first. */
async function beginAfresh(tabletop: WritableTabletop, id: string, index: number): Promise<MatchUpdate> {
  const before = requireTournament(tabletop, id);
  const [, table] = at(currentTables(before), index);
  const earlier = actorsAt(tabletop, before, table).filter((actor) =>
    orNull(() => hasPlayed(readRecord(actor), table.game)),
  );
  await finishAll(earlier.map((actor) => annulGame(tabletop, actor, table.game)));
  // A table's id is public before its card is posted, so another message may have taken it.
  if (tabletop.findMessage(table.game))
    await saveTournament(
      tabletop,
      withTable(before, before.rounds.length - 1, index, { ...table, ...freshGame(tabletop) }),
    );

  const seated = seatTable(tabletop, requireTournament(tabletop, id), index);
  await seatWatchers(tabletop, seated);
  // NPCs that the GM chose to see are the GM's to play, or the game would be over unseen.
  const isAllNPCs = seated.seats.every(({ control }) => control === "built-in");
  const waiting = isAllNPCs ? withControl(seated, "player") : seated;
  return beginMatch(tabletop, earlier.length > 0 ? { ...waiting, restarted: true } : waiting);
}

/** A replay waits for the game before it to be recorded, so that its players can't spend the same thing twice. */
export async function playTablesWithoutCards(context: RefereeContext, id: string): Promise<void> {
  const findDue = (): number[] =>
    currentTables(requireTournament(context, id)).flatMap(([index, table]) =>
      table.getsCard || isDecided(table) ? [] : index,
    );
  const failures: unknown[] = [];
  for (let due = findDue(); due.length > 0; due = findDue()) {
    await playTables(context, requireTournament(context, id), due);
    await recordPending(context, id).catch((error: unknown) => failures.push(error));
  }
  if (failures.length > 0) throw failures[0];
}

async function playTables(tabletop: WritableTabletop, before: Tournament, due: number[]): Promise<void> {
  const round = before.rounds.length - 1;
  const games: ArchivedGame[] = [];
  let tournament = before;
  await tabletop.withProgress("playing", due.length, async (step) => {
    for (const index of due) {
      const waiting = withControl(seatTable(tabletop, tournament, index), "built-in");
      const { match, added } = await beginMatch(tabletop, waiting, false);
      const table = tableAfter(tabletop, tournament, at(at(tournament.rounds, round), index), match);
      const work = { kind: "played", game: match.id, round, table: index } as const;
      tournament = { ...withTable(tournament, round, index, table), pending: [...tournament.pending, work] };
      games.push(
        archiveGame(
          { ...match, recent: [] },
          added.flatMap(({ events }) => events),
        ),
      );
      step();
    }
  });
  // The end must be stored before the placings, and here that takes no write of its own.
  const endedAt = tournament.endedAt ?? (isOver(tournament) ? tabletop.now() : null);
  await saveTournament(tabletop, { ...tournament, endedAt }, games);
}
