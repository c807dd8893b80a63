// Starts the games of a tournament's latest round. Those without a card are played to their end at once.

import { at } from "../../core/lists.ts";
import { orNull } from "../../core/refusal.ts";
import { type ArchivedGame, archiveGame } from "../../storage/archive.ts";
import type { Control, Match } from "../../storage/match.ts";
import { currentTables, type Tournament, withPending, withTable } from "../../storage/tournament.ts";
import { isOver } from "../../tournament/schedule.ts";
import { isDecided } from "../../tournament/types.ts";
import { beginMatch } from "../match/turn.ts";
import { forEachInOrder, type RefereeContext, reportFailure } from "../runtime/context.ts";
import { findBackup } from "../store/backups.ts";
import { findCard, parseCard, postMatch } from "../store/cards.ts";
import { findGame } from "../store/games.ts";
import { postNotice } from "../store/notices.ts";
import { requireTournament, saveTournament } from "../store/tournaments.ts";
import { seatWatchers } from "../study/watched.ts";
import type { WritableTabletop } from "../tabletop.ts";
import { freshGame, seatTable, tableAfter } from "../tournament/tables.ts";
import { recordPending } from "./pending.ts";
import { settleGame } from "./settle.ts";

function withControl(match: Match, control: Control): Match {
  return { ...match, seats: match.seats.map((seat) => ({ ...seat, control })) };
}

/** The round's own card goes first, so that the players' games are the last in the log. */
export async function postTableCards(context: RefereeContext, id: string): Promise<void> {
  const tournament = requireTournament(context, id);
  const inView = currentTables(tournament).filter(([, table]) => table.getsCard);
  const due = inView.filter(([, table]) => !isDecided(table) && !hasBegun(context, id, table.game));
  const round = tournament.rounds.length - 1;
  if (due.length > 0 && due.length === inView.length && currentTables(tournament).length > 1)
    await reportFailure(context, postNotice(context, [id, round], { kind: "round", tournament: id, round }));
  await forEachInOrder(due, ([index]) => postTableCard(context, id, index));
}

/** A card that is Unverified, or a GM's that can't be read, keeps its table. The GM can adopt it, or replay the table. */
function hasBegun(context: RefereeContext, tournament: string, game: string): boolean {
  if (context.deletedCards.has(game) || findBackup(context, game)?.match.tournament?.id === tournament)
    return true;
  const card = findCard(context, game);
  const match = card && orNull(() => parseCard(card));
  return match ? match.tournament?.id === tournament : card?.author?.isGM === true;
}

async function postTableCard(context: RefereeContext, id: string, index: number): Promise<void> {
  const before = requireTournament(context, id);
  const [, table] = at(currentTables(before), index);
  // A table's id is public before its card is posted, so another message may have taken it.
  if (context.findMessage(table.game))
    await saveTournament(
      context,
      withTable(before, before.rounds.length - 1, index, { ...table, ...freshGame(context) }),
    );

  const seated = seatTable(context, requireTournament(context, id), index);
  await reportFailure(context, seatWatchers(context, seated));
  // NPCs that the GM chose to see are the GM's to play, or the game would be over unseen.
  const isAllNPCs = seated.seats.every(({ control }) => control === "built-in");
  const update = await beginMatch(context, isAllNPCs ? withControl(seated, "player") : seated);
  await postMatch(context, update);
  await reportFailure(context, settleGame(context, findGame(context, seated.id)));
}

/** A replay waits for the game before it to be recorded, so that its players can't spend the same thing twice. */
export async function playTablesWithoutCards(context: RefereeContext, id: string): Promise<void> {
  const findDue = (): number[] =>
    currentTables(requireTournament(context, id)).flatMap(([index, table]) =>
      table.getsCard || isDecided(table) ? [] : index,
    );

  for (let due = findDue(); due.length > 0; due = findDue()) {
    await playTables(context, requireTournament(context, id), due);
    await recordPending(context, id);
  }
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
      tournament = withPending(withTable(tournament, round, index, table), [
        { game: match.id, round, table: index },
      ]);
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
