// Makes each actor's record and balances say what a match says. Only what differs is written, so any
// referee can do it again at any time.

import { at, fromKeys } from "../../core/lists.ts";
import { scoreOf } from "../../core/play.ts";
import { getGame } from "../../games/index.ts";
import { type Award, awardsFor } from "../../records/award.ts";
import { type ActorRecord, entryOf, hasPlayed, withEntry, withoutEntry } from "../../records/record.ts";
import { NO_GAMES } from "../../records/tally.ts";
import { isOpen, type Match, narrowToRow, spentBy } from "../../storage/match.ts";
import { resultEntry } from "../actors/history-entry.ts";
import { chargeResources, chargesOf } from "../actors/ledger.ts";
import { annulGame, saveRecord } from "../actors/records.ts";
import { ratingsAt, readChosenTarget } from "../actors/targets.ts";
import { hasTutor } from "../match/downtime.ts";
import { isDroppedByTournament } from "../match/match-table.ts";
import { endMatch, gamesEarned } from "../match/match.ts";
import { mapConcurrently } from "../runtime/context.ts";
import { findActor, readRecord } from "../store/actors.ts";
import { removeBackups, saveBackup } from "../store/backups.ts";
import { findCard, findMatch, saveMatch } from "../store/cards.ts";
import { settleWatchers, withoutOpenWatches } from "../study/watched.ts";
import type { ActorDoc, Tabletop, WritableTabletop } from "../tabletop.ts";
import { announceFullTargets } from "../training/full-targets.ts";

/**
 * Backs up a game's card, settles its actors and watchers, and then marks its card as settled if it has ended. `tellTournament` comes
 * between the two, so that a settled card is never the only place that has a result.
 */
export async function settleGame(
  tabletop: WritableTabletop,
  stored: Match,
  tellTournament?: (tournament: string) => Promise<void>,
): Promise<void> {
  const card = findCard(tabletop, stored.id);
  const isOnCard = card !== null && findMatch(tabletop, stored.id) !== null;
  const isDropped = isOnCard && isDroppedByTournament(tabletop, stored);
  const match = isDropped
    ? endMatch(tabletop, { ...stored, revision: stored.revision + 1 }, "cancelled")
    : stored;
  if (isDropped) await saveMatch(tabletop, match);
  if (match.settled) return;
  // No actor is ever ahead of the backup, so a card that is posted again agrees with them.
  if (isOnCard && match.stage !== "challenge") await saveBackup(tabletop, card);
  const hours = await mapConcurrently(tabletop, match.seats.keys(), (seat) =>
    settleSeat(tabletop, match, seat),
  );
  await settleWatchers(tabletop, match);
  if (isOpen(match) || !isOnCard) return;
  if (match.tournament) await tellTournament?.(match.tournament.id);
  const seats = match.seats.map((seat, index) => ({ ...seat, hours: at(hours, index) }));
  await removeBackups(tabletop, match.id);
  if (findMatch(tabletop, match.id)) await saveMatch(tabletop, { ...match, seats, settled: true });
}

/** A tournament's entry may once have had a player as its owner, so it may change only its own games' lines. */
export function mayChangeLine(tournament: string | undefined, actor: ActorDoc, game: string): boolean {
  const entry = entryOf(readRecord(actor), game);
  return !entry || !tournament || entry.tournament === tournament || entry.tournament === "";
}

export async function settleSeat(tabletop: WritableTabletop, whole: Match, index: number): Promise<Award[]> {
  const { match, seat } = narrowToRow(whole, index);
  const actor = findActor(tabletop, at(match.seats, seat).actor);
  if (!actor || match.stage === "challenge" || !mayChangeLine(match.tournament?.id, actor, match.id))
    return [];
  const recorded = entryOf(readRecord(actor), match.id);
  const isNewResult = match.stage === "finished" && recorded?.at !== match.endedAt;
  // The GM's ruling outranks the card.
  if (recorded?.ruled && !isNewResult) return recorded.hours;
  if (match.stage === "finished") return recordResult(tabletop, match, seat, actor);
  if (match.stage === "cancelled") await annulGame(tabletop, actor, match.id);
  else await recordProgress(tabletop, match, seat, actor);
  return [];
}

function chargeSeat(
  tabletop: Tabletop,
  match: Match,
  seat: number,
  actor: ActorDoc,
): ReturnType<typeof chargeResources> {
  const spent = spentBy(match, seat);
  const due = fromKeys(at(match.seats, seat).deductedFromSheet, (id) => spent[id] ?? 0);
  return chargeResources(tabletop, actor, chargesOf(readRecord(actor), match.id), due);
}

/** A game whose end was taken back also leaves the history. */
function recordProgress(
  tabletop: WritableTabletop,
  match: Match,
  seat: number,
  actor: ActorDoc,
): Promise<void> {
  const { id, game, position } = match;
  const record = withoutEntry(readRecord(actor), id);
  const { charges, balances } = chargeSeat(tabletop, match, seat, actor);
  const { points, against } = position ? scoreOf(getGame(game), position, seat) : NO_GAMES;
  const line = { id, game, points, against, charges };
  const index = record.playing.findIndex((each) => each.id === id);
  const playing = index < 0 ? [...record.playing, line] : record.playing.with(index, line);
  const seated = index < 0 ? withoutOpenWatches(tabletop, record) : record;
  return saveRecord(tabletop, actor, { ...seated, playing }, balances);
}

async function recordResult(
  tabletop: WritableTabletop,
  match: Match,
  seat: number,
  actor: ActorDoc,
): Promise<Award[]> {
  const { charges, balances } = chargeSeat(tabletop, match, seat, actor);
  const stored = readRecord(actor);
  const recorded = entryOf(stored, match.id);
  const before = hasPlayed(stored, match.id) ? stored : withoutOpenWatches(tabletop, stored);
  // While an opponent can't be written, this runs again long after the hours were given, and perhaps moved.
  const hours = recorded?.at === match.endedAt ? recorded.hours : earnedHours(before, match, seat, actor);
  const playing = before.playing.filter(({ id }) => id !== match.id);
  const played = { ...resultEntry(match, seat), hours, charges };
  const { points, against, doubleBotches } = played.tally;
  // The table was ruled on while its card was Unverified. The ruling still says who won.
  const ruling = recorded?.ruled && {
    ruled: true,
    tally: { ...recorded.tally, points, against, doubleBotches },
  };
  const record = { ...withEntry(before, { ...played, ...ruling }), playing };
  await saveRecord(tabletop, actor, record, balances);
  if (hours.length > 0) await announceFullTargets(tabletop, actor);
  return hours;
}

function earnedHours(record: ActorRecord, match: Match, seat: number, actor: ActorDoc): Award[] {
  if (!getGame(match.game).trains) return [];
  const { training } = withoutEntry(record, match.id);
  const trainee = { training, ratings: ratingsAt(at(match.seats, seat)), rules: match.settings.training };
  const chosen = match.downtime?.rows[seat]?.target ?? readChosenTarget(actor, match.game);
  return awardsFor(match.game, gamesEarned(match, seat), hasTutor(match, seat), trainee, chosen);
}
