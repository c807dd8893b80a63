// What the referee does without being asked: finishing whatever work the stored games still call for.

import { listOf } from "../../core/data.ts";
import { orNull } from "../../core/refusal.ts";
import { readFlag } from "../../storage/flags.ts";
import { lacksPrivacyMarks } from "../../storage/migrations/from-1.ts";
import { lineFor } from "../actors/lines.ts";
import { saveRecord } from "../actors/records.ts";
import { mapConcurrently, type RefereeContext, reportFailure } from "../runtime/context.ts";
import { actorsOf, findActor, readRecord } from "../store/actors.ts";
import { isCard, isUnsettledCard, parseCard } from "../store/cards.ts";
import { findGame, type FoundGame } from "../store/games.ts";
import { allTournaments, distrustDeleted } from "../store/tournaments.ts";
import type { ActorDoc, MessageDoc, Tabletop } from "../tabletop.ts";
import { copyHoursToCard } from "../training/hours.ts";
import { idsToRestore, restoreCard } from "./deleted-cards.ts";
import { syncGame, updateReaders } from "./game.ts";
import { settleActor } from "./settle.ts";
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
  for (const card of cards.filter(isUnsettledCard)) {
    if (isGM) await attempt(updateReaders(context, card));
    await attempt(syncGame(context, card.id));
  }
  for (const card of cards.slice(-RECENT_CARDS)) await attempt(copyHoursToCard(context, card.id));
  if (isGM) {
    for (const card of cards) if (card.whisper.length > 0) await attempt(markPrivateLines(context, card));
    for (const { id } of allTournaments(context)) await attempt(syncTournament(context, id));
  }
  const stray = context.actorsWithLines("playing").filter((actor) => hasStrayGames(context, actor));
  await mapConcurrently(context, stray, ({ uuid }) => attempt(settleStrayGames(context, uuid)));
}

/** Saving a record marks its private games, so that they stay private when their cards have gone. */
async function markPrivateLines(context: RefereeContext, card: MessageDoc): Promise<void> {
  const match = lacksPrivacyMarks(readFlag(card, "match")) ? orNull(() => parseCard(card)) : null;
  for (const actor of actorsOf(context, match?.seats ?? []))
    await saveRecord(context, actor, readRecord(actor));
}

export function hasStrayGames(tabletop: Tabletop, actor: ActorDoc): boolean {
  return actor.testUserPermission(tabletop.user(), "OWNER") && findStrayGames(tabletop, actor).length > 0;
}

/** The games that a record lists as in progress, and that nothing else will settle. */
function findStrayGames(tabletop: Tabletop, actor: ActorDoc): FoundGame[] {
  if (listOf(readFlag(actor, "record.playing")).length === 0) return [];
  const lines = orNull(() => readRecord(actor))?.playing ?? [];
  return lines
    .map(({ id }) => findGame(tabletop, id))
    .filter((game) => {
      const { id, match, source, table } = game;
      const isOnCard =
        source === "card" && !match?.settled && match?.seats.some((seat) => seat.actor === actor.uuid);
      const isPending =
        table?.tournament.pending.some((each) => each.game === id) &&
        table.entrants.some((each) => each.actor === actor.uuid);
      return !isOnCard && !isPending && lineFor(game, actor.uuid, undefined) !== null;
    });
}

/** For an actor who is a copy of a player, or was imported from an export made in mid-game. */
export async function settleStrayGames(context: RefereeContext, uuid: string): Promise<void> {
  const actor = findActor(context, uuid);
  if (actor) for (const game of findStrayGames(context, actor)) await settleActor(context, game, actor);
}
