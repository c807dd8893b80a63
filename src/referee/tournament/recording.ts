// Carrying a tournament's results and rulings to its actors.

import { at } from "../../core/lists.ts";
import { orNull } from "../../core/refusal.ts";
import type { PendingWork, StoredPairing, Tournament } from "../../storage/tournament.ts";
import { seatsOf, winnerOf } from "../../tournament/types.ts";
import { blankEntry, entryOf, withEntry } from "../../training/record.ts";
import { COLUMN_OF, NO_GAMES } from "../../training/tally.ts";
import { readRecord } from "../actors/records.ts";
import { annulGame, releaseGame, saveRecord } from "../actors/save-record.ts";
import { allAtOnce, finishAll } from "../jobs.ts";
import { findMatch } from "../match/cards.ts";
import { asOpponent } from "../match/history-entry.ts";
import { newSeat, playersOf } from "../match/seats.ts";
import { settleCard, settleSeat, withResult } from "../match/settle.ts";
import { postNotice } from "../notices.ts";
import { annulWatching, seatWatchers, settleWatchers } from "../study/watched.ts";
import type { ActorDoc, Tabletop } from "../tabletop.ts";
import { announceFullTargets } from "../training/full-targets.ts";
import { entrantOf } from "./find-entrant.ts";
import { isStalemate } from "./stalemates.ts";
import { readKeptGame, requireTournament, saveTournament } from "./store.ts";
import { actorsAt } from "./tables.ts";

export async function recordPending(tabletop: Tabletop, id: string): Promise<void> {
  const tournament = requireTournament(tabletop, id);
  const left = new Set(tournament.pending);
  if (left.size === 0) return;
  const recordTable = async (round: number, table: number, step: () => void): Promise<void> => {
    const works = tournament.pending.filter((each) => each.round === round && each.table === table);
    const recorded = works.length > 1 ? await recordStalemates(tabletop, tournament, works) : [];
    for (const work of works) {
      if (!recorded.includes(work.game)) await recordWork(tabletop, tournament, work);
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

/** Gives each actor all the stalemates among one table's work in one write. Resolves to their ids. */
async function recordStalemates(
  tabletop: Tabletop,
  tournament: Tournament,
  works: PendingWork[],
): Promise<string[]> {
  const matches = works.flatMap(({ kind, game }) => {
    const isKept = kind === "played" && !findMatch(tabletop, game);
    const match = isKept ? orNull(() => readKeptGame(tabletop, tournament, game).match) : null;
    return match?.id === game && match.stage === "finished" && isStalemate(match) ? match : [];
  });
  const recordOn = async (actor: ActorDoc): Promise<void> => {
    const stored = readRecord(actor);
    const record = matches.reduce((before, match) => {
      const seat = match.seats.findIndex((each) => each.actor === actor.uuid);
      return seat < 0 || entryOf(before, match.id) ? before : withResult(before, match, seat, actor).record;
    }, stored);
    await saveRecord(tabletop, actor, record);
    await announceFullTargets(tabletop, actor);
  };
  const { round, table } = at(works, 0);
  const actors = actorsAt(tabletop, tournament, at(at(tournament.rounds, round), table));
  if (matches.length > 0) await finishAll(actors.map(recordOn));
  return matches.map(({ id }) => id);
}

async function recordWork(tabletop: Tabletop, tournament: Tournament, work: PendingWork): Promise<void> {
  const table = at(at(tournament.rounds, work.round), work.table);
  const hasCard = findMatch(tabletop, work.game)?.tournament?.id === tournament.id;
  if (hasCard) await settleCard(tabletop, work.game);
  if (hasCard && work.kind === "played") return;
  // The entry may once have had a player as its owner, so its work touches no other game's lines.
  const actors = actorsAt(tabletop, tournament, table).filter((actor) =>
    mayChangeLine(tournament, actor, work.game),
  );
  if (work.kind === "annulled") {
    await finishAll(actors.map((actor) => annulGame(tabletop, actor, work.game)));
    const kept = orNull(() => readKeptGame(tabletop, tournament, work.game));
    await annulWatching(tabletop, work.game, kept?.match.watchers ?? table.watchers);
  } else if (work.kind === "played") await recordKeptGame(tabletop, tournament, table, work.game, actors);
  else if (table.game === work.game) {
    await finishAll(actors.map((actor) => recordRuling(tabletop, tournament, table, actor)));
    await announceRuling(tabletop, tournament, table, work);
  }
}

/** The game's own card may be far up the log, or gone. */
async function announceRuling(
  tabletop: Tabletop,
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

/** Lines from before tournaments' ids were kept have only the name. */
function mayChangeLine({ id, name, firstName = name }: Tournament, actor: ActorDoc, game: string): boolean {
  const entry = entryOf(readRecord(actor), game);
  return (
    !entry ||
    (entry.tournament
      ? entry.tournament === id
      : entry.kind === "game" && entry.note !== "" && entry.note === firstName)
  );
}

async function recordKeptGame(
  tabletop: Tabletop,
  tournament: Tournament,
  table: StoredPairing,
  id: string,
  actors: ActorDoc[],
): Promise<void> {
  const { match } = readKeptGame(tabletop, tournament, id);
  if (match.id !== id || match.stage !== "finished") return;
  const seats = [...match.seats.keys()].filter((seat) =>
    actors.some(({ uuid }) => uuid === match.seats[seat]?.actor),
  );
  await finishAll(seats.map((seat) => settleSeat(tabletop, match, seat)));
  // A game without a card is over as soon as it begins.
  await (table.inView ? settleWatchers : seatWatchers)(tabletop, match);
}

/** A ruling changes who won. The Points, hours and spending of a game that was played to its end still stand. */
async function recordRuling(
  tabletop: Tabletop,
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
