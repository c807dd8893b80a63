// Carrying a tournament's results and rulings to its actors.

import { at } from "../../core/lists.ts";
import { blankEntry, entryOf, withEntry } from "../../records/record.ts";
import { COLUMN_OF, NO_GAMES } from "../../records/tally.ts";
import {
  entrantOf,
  type PendingWork,
  type StoredPairing,
  type Tournament,
} from "../../storage/tournament.ts";
import { seatsOf, winnerOf } from "../../tournament/types.ts";
import { asOpponent } from "../actors/history-entry.ts";
import { annulGame, releaseGame, saveRecord } from "../actors/records.ts";
import { newSeat } from "../match/seats.ts";
import { allAtOnce, finishAll } from "../runtime/jobs.ts";
import { readRecord } from "../store/actors.ts";
import { findMatch } from "../store/cards.ts";
import { postNotice } from "../store/notices.ts";
import { findTableGame, requireTournament, saveTournament } from "../store/tournaments.ts";
import { playersOf } from "../store/users.ts";
import { annulWatching, seatWatchers } from "../study/watched.ts";
import type { ActorDoc, WritableTabletop } from "../tabletop.ts";
import { actorsAt } from "../tournament/tables.ts";
import { mayChangeLine, settleGame } from "./settle.ts";

export async function recordPending(tabletop: WritableTabletop, id: string): Promise<void> {
  const tournament = requireTournament(tabletop, id);
  const left = new Set(tournament.pending);
  if (left.size === 0) return;
  const recordTable = async (round: number, table: number, step: () => void): Promise<void> => {
    const works = tournament.pending.filter((each) => each.round === round && each.table === table);

    for (const work of works) {
      await recordWork(tabletop, tournament, work);
      left.delete(work);
      step();
    }
  };
  try {
    await tabletop.withProgress("recording", left.size, async (step) => {
      // Different tables of one round share no actor, so only those may be written together.
      for (const round of new Set(tournament.pending.map((work) => work.round))) {
        const tables = new Set(
          tournament.pending.flatMap((work) => (work.round === round ? work.table : [])),
        );
        await allAtOnce(tabletop, [...tables], (table) => recordTable(round, table, step));
      }
    });
  } finally {
    await saveTournament(tabletop, { ...tournament, pending: [...left] });
  }
}

async function recordWork(
  tabletop: WritableTabletop,
  tournament: Tournament,
  work: PendingWork,
): Promise<void> {
  const table = at(at(tournament.rounds, work.round), work.table);
  const match = findTableGame(tabletop, tournament, work.game);
  const actors = actorsAt(tabletop, tournament, table).filter((actor) =>
    mayChangeLine(tournament.id, actor, work.game),
  );
  // The entry may once have had a player as its owner, who could have seated anyone in an archived game.
  const isOfTable = match?.seats.every(
    ({ actor }) => !actor || seatsOf(table).some((id) => entrantOf(tournament, id).actor === actor),
  );
  if (match && isOfTable && (work.kind === "played" || findMatch(tabletop, work.game))) {
    // A game without a card is over as soon as it begins, so its watchers have yet to sit down.
    if (!table.getsCard) await seatWatchers(tabletop, match);
    await settleGame(tabletop, match);
  }
  if (work.kind === "annulled") {
    await finishAll(actors.map((actor) => annulGame(tabletop, actor, work.game)));
    await annulWatching(tabletop, work.game, match?.watchers ?? table.watchers);
  } else if (work.kind === "ruled" && table.game === work.game) {
    await finishAll(actors.map((actor) => recordRuling(tabletop, tournament, table, actor)));
    await announceRuling(tabletop, tournament, table, work);
  }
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
