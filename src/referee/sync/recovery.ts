// What the referee does without being asked: finishing whatever work the stored games still call for.

import { listOf } from "../../core/data.ts";
import { orNull, orRefusal, Refusal } from "../../core/refusal.ts";
import { readFlag } from "../../storage/flags.ts";
import { isInFormat1 } from "../../storage/format.ts";
import { releaseGame, saveRecord } from "../actors/records.ts";
import { findWaitingTable } from "../match/match-table.ts";
import { type RefereeContext, reportFailure } from "../runtime/context.ts";
import { mapConcurrently } from "../runtime/context.ts";
import { actorsOf, findActor, readRecord } from "../store/actors.ts";
import { findBackup } from "../store/backups.ts";
import { findCard, findMatch, isCard, isUnsettledCard, parseCard, readCard } from "../store/cards.ts";
import { allTournaments } from "../store/tournaments.ts";
import { distrustDeleted } from "../store/trusted-ids.ts";
import type { ActorDoc, MessageDoc, Tabletop } from "../tabletop.ts";
import { copyHoursToCard } from "../training/hours.ts";
import { idsToRestore, restoreCard } from "./deleted-cards.ts";
import { syncGame } from "./game.ts";
import { settleSeat } from "./settle.ts";
import { syncTournament } from "./tournament.ts";

/** How many of the latest cards are checked for hours that were moved just as their referee left. */
const RECENT_CARDS = 100;

/** Finishes whatever the last referee left undone. One failure doesn't stop the rest. */
export async function resumeUnfinished(context: RefereeContext): Promise<void> {
  const attempt = (work: Promise<void>): Promise<void> => reportFailure(context, work);
  const { isGM } = context.user();
  if (isGM) await attempt(distrustDeleted(context));
  for (const id of idsToRestore(context)) await attempt(restoreCard(context, id));
  const cards = context.messages().filter(isCard);
  for (const card of cards.filter(isUnsettledCard)) await attempt(syncGame(context, card.id));
  for (const card of cards.slice(-RECENT_CARDS)) await attempt(copyHoursToCard(context, card.id));
  if (isGM) {
    for (const card of cards) if (card.whisper.length > 0) await attempt(markOldPrivateGame(context, card));
    for (const { id } of allTournaments(context)) await attempt(syncTournament(context, id));
  }
  await attempt(releaseActors(context));
}

/** Format 1 kept a game's privacy on its card alone, which may be deleted. Saving a record marks its private games. */
async function markOldPrivateGame(context: RefereeContext, card: MessageDoc): Promise<void> {
  const match = isInFormat1(readFlag(card, "match")) ? orNull(() => parseCard(card)) : null;
  for (const actor of actorsOf(context, match?.seats ?? []))
    await saveRecord(context, actor, readRecord(actor));
}

async function releaseActors(context: RefereeContext): Promise<void> {
  const stray = context.actorsInGames().filter((actor) => hasStrayGames(context, actor));
  await mapConcurrently(context, stray, ({ uuid }) => releaseActor(context, uuid));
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
  if (stored?.isVerified && stored.match.settled) return false;
  const match = stored?.match ?? findBackup(tabletop, id)?.match;
  return (match?.seats.map(({ actor }) => actor) ?? findWaitingTable(tabletop, id)?.actors ?? []).includes(
    uuid,
  );
}

/** Frees an actor from games that have ended or are stored nowhere, or that it has only by being a copy. */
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
