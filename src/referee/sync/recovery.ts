// What the referee does without being asked: finishing another referee's work, and answering deletions.

import { listOf } from "../../core/data.ts";
import { orNull, orRefusal, Refusal } from "../../core/refusal.ts";
import { readFlag } from "../../storage/flags.ts";
import { isOpen } from "../../storage/match.ts";
import { allSpendPaths } from "../actors/ledger.ts";
import { releaseGame } from "../actors/records.ts";
import { findWaitingTable } from "../match/match-table.ts";
import { endMatch } from "../match/match.ts";
import { type RefereeContext, reportUnlessReplaced, runInBackground } from "../runtime/context.ts";
import { inGroups } from "../runtime/jobs.ts";
import { refereeOf } from "../runtime/routing.ts";
import { findActor, readRecord } from "../store/actors.ts";
import { allCards, findCard, findMatch, readCard, readLog } from "../store/cards.ts";
import { postNotice } from "../store/notices.ts";
import { isSwitchedOn } from "../store/settings.ts";
import { allTournaments, requireJournal } from "../store/tournaments.ts";
import { repairTrustedIds } from "../store/trusted-ids.ts";
import { gameMasters } from "../store/users.ts";
import type { ActorDoc, MessageDoc, Tabletop } from "../tabletop.ts";
import { copyHoursToCard } from "../training/hours.ts";
import { syncGame } from "./game.ts";
import { settleGame, settleSeat } from "./settle.ts";
import { syncTournament } from "./tournament.ts";

/** Finishes whatever the last referee left undone. One failure doesn't stop the rest. */
export async function resumeUnfinished(context: RefereeContext): Promise<void> {
  const attemptJob = (job: Promise<void>): Promise<void> =>
    job.catch((error: unknown) => reportUnlessReplaced(context, error));
  if (context.user().isGM) await attemptJob(repairTrustedIds(context, context.knownJournals));
  for (const { match } of allCards(context)) await attemptJob(resumeCard(context, match.id));
  if (context.user().isGM) {
    await attemptJob(postWelcome(context));
    for (const { id } of allTournaments(context)) await attemptJob(syncTournament(context, id));
  }
  await attemptJob(releaseActors(context));
}

export async function resumeCard(context: RefereeContext, id: string): Promise<void> {
  const card = findCard(context, id);
  if (!card || refereeOf(context, card)?.id !== context.user().id) return;
  await syncGame(context, id);
  await copyHoursToCard(context, id);
}

async function postWelcome(context: RefereeContext): Promise<void> {
  if (isSwitchedOn(context, "welcomed")) return;
  await postNotice(context, "welcome", { kind: "welcome" }, gameMasters(context));
  await context.saveSetting("welcomed", true);
}

function releaseActors(context: RefereeContext): Promise<void> {
  const stray = context.actorsInGames().filter((actor) => hasStrayGames(context, actor));
  return inGroups(context, stray, ({ uuid }) => releaseActor(context, uuid));
}

export function hasStrayGames(tabletop: Tabletop, actor: ActorDoc): boolean {
  return actor.testUserPermission(tabletop.user(), "OWNER") && findStrayGames(tabletop, actor).length > 0;
}

/** The games that a record lists as in progress, though the actor is in no such game. */
function findStrayGames(tabletop: Tabletop, actor: ActorDoc): string[] {
  if (listOf(readFlag(actor, "record.playing")).length === 0) return [];
  const lines = orNull(() => readRecord(actor))?.playing ?? [];
  return lines.flatMap(({ id }) => (isStillIn(tabletop, actor, id) ? [] : id));
}

function isStillIn(tabletop: Tabletop, { uuid }: ActorDoc, id: string): boolean {
  const card = findCard(tabletop, id);
  const stored = card && orRefusal(() => readCard(tabletop, card));
  // A card that can't be read may yet be mended, or opened by a newer version.
  if (stored instanceof Refusal) return true;
  if (stored?.isVerified)
    return !stored.match.settled && stored.match.seats.some(({ actor }) => actor === uuid);
  return findWaitingTable(tabletop, id)?.actors.includes(uuid) ?? false;
}

/** Frees an actor from games whose card is gone or unverified, or that it has only by being a copy. */
export async function releaseActor(context: RefereeContext, uuid: string): Promise<void> {
  const actor = findActor(context, uuid);
  if (!actor) return;
  for (const id of findStrayGames(context, actor)) {
    // An actor that was imported from an export made in mid-game has missed that game's end.
    const match = findMatch(context, id);
    const seat = match?.seats.findIndex((each) => each.actor === uuid) ?? -1;
    if (match && seat >= 0) await settleSeat(context, match, seat);
    else await releaseGame(context, actor, id);
  }
}

/** A tournament's table gets its card back. Any other game that loses its card unfinished counts for nothing. */
export function handleDeletedCard(context: RefereeContext, card: MessageDoc): void {
  const stored = orNull(() => readCard(context, card));
  if (!stored?.isVerified) return runInBackground(context, () => resumeUnfinished(context));
  const { match } = stored;
  if (match.settled || refereeOf(context, card)?.id !== context.user().id) return;
  // Noted at once: clearing the log deletes several cards, and the first one's turn deals them all.
  const log = match.tournament && orNull(() => readLog(card, match));
  if (log) context.lostCards.set(match.id, { match, log });
  runInBackground(context, async () => {
    const isWanted =
      match.tournament !== null && (findCard(context, match.id) ?? findWaitingTable(context, match.id));
    try {
      if (findCard(context, match.id)) return;
      if (!isOpen(match)) await settleGame(context, match);
      else if (!isWanted) await settleGame(context, endMatch(context, match, "cancelled"));
    } finally {
      if (match.tournament) await syncTournament(context, match.tournament.id);
    }
  });
}

/** Has the guard against late writes note all that an earlier referee may still be writing to. */
export function trackDocuments(context: RefereeContext): void {
  const { lateWrites } = context;
  const [cards, tournaments] = [allCards(context), allTournaments(context)];
  for (const { card } of cards) lateWrites.track(card, ["content"]);
  for (const journal of tournaments.map(({ id }) => requireJournal(context, id))) {
    lateWrites.track(journal);
    context.knownJournals.add(journal);
  }
  const players = [
    ...cards.flatMap(({ match }) => match.seats),
    ...tournaments.flatMap(({ entrants }) => entrants),
  ];
  for (const uuid of new Set(players.map(({ actor }) => actor))) {
    const actor = findActor(context, uuid);
    if (actor) lateWrites.track(actor, orNull(() => allSpendPaths(context, actor)) ?? []);
  }
}
