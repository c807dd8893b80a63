// Does whatever a tournament's stored state still calls for: its results, its notices, and its placings on the actors.

import { orNull } from "../../core/refusal.ts";
import { withPlacing } from "../../records/fold.ts";
import { entryOf } from "../../records/record.ts";
import { type ArchivedGame, archiveGame } from "../../storage/archive.ts";
import { deriveId } from "../../storage/flags.ts";
import { shortName } from "../../storage/identity.ts";
import type { Match } from "../../storage/match.ts";
import {
  currentTables,
  entrantOf,
  type Tournament,
  withPending,
  withPlacingsOutdated,
  withTable,
} from "../../storage/tournament.ts";
import { isBetweenRounds, isOver, placingsOf } from "../../tournament/schedule.ts";
import { saveRecord } from "../actors/records.ts";
import { forEachInOrder, mapConcurrently, type RefereeContext, reportFailure } from "../runtime/context.ts";
import { actorsOf, findActor, readRecord } from "../store/actors.ts";
import { activeEntries, findCard, readLog } from "../store/cards.ts";
import { postNotice } from "../store/notices.ts";
import {
  findArchivedMatch,
  findTournament,
  isArchived,
  requireChangeable,
  requireJournal,
  requireTournament,
  saveTournament,
} from "../store/tournaments.ts";
import type { Tabletop, WritableTabletop } from "../tabletop.ts";
import { findTableMatch, tableAfter } from "../tournament/tables.ts";
import { recordPending } from "./pending.ts";
import { playTablesWithoutCards, postTableCards } from "./start-tables.ts";

type Step = (context: RefereeContext, id: string) => Promise<void>;

const STEPS: Step[] = [followRename, recordPending, playTablesWithoutCards, postTableCards, publishResults];

/**
 * Does whatever a tournament's stored state still calls for. Every step can be repeated, so this
 * is how a round starts, how a result arrives, and how a new referee finishes an old one's work.
 */
export async function syncTournament(context: RefereeContext, id: string): Promise<void> {
  if (!context.user().isGM || !findTournament(context, id)) return;
  // Recording may mark a card as settled, so its result must be in the tournament by then.
  await copyResults(context, id);
  const runStep = async (step: Step): Promise<void> => step(context, requireChangeable(context, id).id);
  await forEachInOrder(STEPS, runStep);
}

/** Follows a renamed journal entry. */
async function followRename(tabletop: WritableTabletop, id: string): Promise<void> {
  const tournament = requireTournament(tabletop, id);
  const { name: entryName } = requireJournal(tabletop, id);
  const { name } = tournament;
  if (!tournament.isDraft && entryName !== name && shortName(entryName) !== name)
    await saveTournament(tabletop, withPlacingsOutdated({ ...tournament, name: shortName(entryName) }));
}

/** Copies the cards' results to the tournament, which a card must wait for before it counts as settled. */
export async function copyResults(context: RefereeContext, id: string): Promise<void> {
  if (!context.user().isGM || !findTournament(context, id)) return;
  const before = requireChangeable(context, id);
  const round = before.rounds.length - 1;
  const archived: ArchivedGame[] = [];
  const reopened: string[] = [];
  let tournament = before;
  for (const [index, table] of currentTables(before)) {
    const match = findTableMatch(context, before, table);
    if (!match) continue;
    const hasCopy = isArchived(context, before, match.id);
    if (match.stage !== "finished" && hasCopy) reopened.push(match.id);
    // A settled card has told its tournament already, and may be an old copy that was restored.
    if (table.ruled || (match.settled && hasCopy && !isNewerThanArchive(context, before, match))) continue;
    tournament = withTable(tournament, round, index, tableAfter(context, before, table, match));
    if (match.stage !== "finished") continue;
    // The card may be deleted, even before an actor who missed the result is written again, so the game is archived.
    if (!match.settled && !isOnEveryRecord(context, match))
      tournament = withPending(tournament, [{ game: match.id, round, table: index }]);
    archived.push(archiveOf(context, match));
  }
  await saveTournament(context, tournament, archived, reopened);
}

function isNewerThanArchive(tabletop: Tabletop, { id }: Tournament, match: Match): boolean {
  return match.revision > (findArchivedMatch(tabletop, id, match.id)?.revision ?? -1);
}

function isOnEveryRecord(tabletop: Tabletop, { id, seats, endedAt }: Match): boolean {
  const actors = actorsOf(tabletop, seats);
  return actors.every((actor) => orNull(() => entryOf(readRecord(actor), id))?.at === endedAt);
}

/** The placings, the notice and the page go out together, and one write notes those that arrived. */
async function publishResults(tabletop: WritableTabletop, id: string): Promise<void> {
  const done: Partial<Tournament> = {};
  const note = (changes: Partial<Tournament>): void => void Object.assign(done, changes);
  const savePage = async (): Promise<void> =>
    tabletop.saveStandingsPage(requireJournal(tabletop, id), requireTournament(tabletop, id));
  try {
    const steps = [
      () => reportFailure(tabletop, recordPlacings(tabletop, id).then(note)),
      () => announceRound(tabletop, id).then(note),
      savePage,
    ];
    await mapConcurrently(tabletop, steps, (step) => step());
  } finally {
    await saveTournament(tabletop, { ...requireChangeable(tabletop, id), ...done });
  }
}

/** Posts the results when the last table ends, or is corrected. */
async function announceRound(tabletop: WritableTabletop, id: string): Promise<Partial<Tournament>> {
  const tournament = requireTournament(tabletop, id);
  const round = tournament.rounds.length - 1;
  if (round < 0 || !isBetweenRounds(tournament)) return {};
  const announced = deriveId(id, round, [
    isOver(tournament),
    tournament.rounds.flat().map(({ result }) => result),
  ]);
  if (announced !== tournament.announced)
    await postNotice(tabletop, announced, { kind: "results", tournament: id, round });
  return { announced };
}

/** If the card's log can't be read, its last rolls are all that is archived. */
function archiveOf(context: RefereeContext, match: Match): ArchivedGame {
  const card = findCard(context, match.id);
  const log = card ? orNull(() => readLog(card, match)) : null;
  return archiveGame(match, log ? activeEntries(log).flatMap(({ events }) => events) : match.recent);
}

/**
 * Writes each placing to its actor, or takes them off if the tournament has been reopened. Resolves to the fields
 * that say so.
 */
async function recordPlacings(tabletop: WritableTabletop, id: string): Promise<Partial<Tournament>> {
  let tournament = requireTournament(tabletop, id);
  const hasEnded = isOver(tournament);
  const rows = hasEnded || tournament.endedAt !== null ? placingsOf(tournament) : [];
  const placed = hasEnded ? deriveId(rows.map((row) => [row.id, row.place])) : "";
  if (placed === tournament.placed && hasEnded === (tournament.endedAt !== null)) return {};
  // Saved first, so that placings which reach only some actors are still known of if the event is reopened.
  const endedAt = tournament.endedAt ?? tabletop.now();
  tournament = withPlacingsOutdated({ ...tournament, endedAt });
  await saveTournament(tabletop, tournament);
  await mapConcurrently(tabletop, rows, async (row) => {
    const actor = findActor(tabletop, entrantOf(tournament, row.id).actor);
    const prize = tournament.prizes[row.place - 1];
    const placing = hasEnded
      ? { id, name: tournament.name, at: endedAt, place: row.place, of: rows.length, ...(prize && { prize }) }
      : null;
    if (actor) await saveRecord(tabletop, actor, withPlacing(readRecord(actor), id, placing));
  });
  return { placed, endedAt: hasEnded ? endedAt : null };
}
