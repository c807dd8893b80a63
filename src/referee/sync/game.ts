// Carries what a game says to its actors and its tournament. Every step can be repeated.

import { isSame } from "../../core/lists.ts";
import { isRefusal, orNull, Refusal } from "../../core/refusal.ts";
import { flagPath } from "../../storage/flags.ts";
import { isOpen, type Match } from "../../storage/match.ts";
import { playDowntimeBatch } from "../match/downtime.ts";
import { type RefereeContext, reportFailure } from "../runtime/context.ts";
import { isReferee, refereeOf } from "../runtime/election.ts";
import { findCard, isUnsettledCard, saveMatch } from "../store/cards.ts";
import { findGame, findMatch, readCard } from "../store/games.ts";
import { findNoticeMessage, postNotice } from "../store/notices.ts";
import { findTournament } from "../store/tournaments.ts";
import { mayReadCard, privateReaders } from "../store/users.ts";
import type { MessageDoc, WritableTabletop } from "../tabletop.ts";
import { keepUnverifiedCard } from "./deleted-cards.ts";
import { settleGame } from "./settle.ts";
import { copyResults, syncTournament } from "./tournament.ts";

export async function syncGame(context: RefereeContext, id: string): Promise<void> {
  const card = findCard(context, id);
  if (!card || !isUnsettledCard(card)) return;
  const found = findMatch(context, id);
  if (!found) return keepUnverifiedCard(context, card);
  // The request is then sent again, and not answered before its game is backed up.
  if (!isReferee(context)) throw new Refusal("not-referee");
  if (refereeOf(context, card)?.id !== context.user().id) return;
  // What its actors missed in earlier rounds comes first.
  const tournament = found.tournament && findTournament(context, found.tournament.id);
  if (tournament && (tournament.pending.length > 0 || tournament.restoring))
    await reportFailure(context, syncTournament(context, tournament.id));

  if (context.user().isGM) await updateReaders(context, card);
  const game = findGame(context, id);
  const { match } = game;
  if (!match || match.settled || game.source !== "card" || !game.isTrusted) return;
  // Read before settling, which may post notices of its own.
  const isOutOfSight = match.stage === "finished" && context.lastMessageId() !== id;
  try {
    await settleGame(context, game, () => copyResults(context, match.tournament?.id ?? ""));
    if (match.downtime && match.stage === "playing") continueDowntime(context, match);
    if (isOutOfSight) await reportFailure(context, postEndingLine(context, card));
    if (isOpen(match)) await reportFailure(context, removeEndingLine(context, id));
  } catch (error) {
    // If the mark fails too, the user is still told of the first failure.
    if (!isRefusal(error, "not-referee")) await markSettleFailed(context, id).catch(() => undefined);
    throw error;
  } finally {
    // A table has a result while its game is open only if the game's end was taken back.
    if (match.tournament && !(isOpen(match) && game.table?.isWaiting))
      await syncTournament(context, match.tournament.id);
  }
}

/** Marks the card, so that each of its players is offered Try again. */
async function markSettleFailed(context: RefereeContext, id: string): Promise<void> {
  const match = findMatch(context, id);
  if (match && !isOpen(match) && !match.settled && !match.settleFailed)
    await saveMatch(context, { ...match, settleFailed: true });
}

/** Downtime goes back in the queue after each batch, so that other games and its Stop button get a turn. */
function continueDowntime(context: RefereeContext, { id }: Match): void {
  if (context.runningDowntime.has(id)) return;
  context.runningDowntime.add(id);
  const playBatch = async (): Promise<void> => {
    context.runningDowntime.delete(id);
    const match = findMatch(context, id);
    if (match?.stage !== "playing") return;
    await saveMatch(context, await playDowntimeBatch(context, match));
    await syncGame(context, id);
  };
  context.enqueue(playBatch).catch((error: unknown) => {
    context.runningDowntime.delete(id);
    if (!isRefusal(error, "not-referee")) context.report(error);
  });
}

function postEndingLine(tabletop: WritableTabletop, { id, whisper }: MessageDoc): Promise<void> {
  const readers = tabletop.users().filter((user) => whisper.length > 0 && mayReadCard(tabletop, id, user));
  return postNotice(tabletop, ["ended", id], { kind: "ended", card: id }, readers);
}

/** For a game whose end was taken back. */
async function removeEndingLine(tabletop: WritableTabletop, id: string): Promise<void> {
  const message = findNoticeMessage(tabletop, ["ended", id], { kind: "ended", card: id }).message;
  if (message) await tabletop.deleteMessage(message);
}

/** A private game's readers follow the users' roles, and who owns its seats. */
export async function updateReaders(context: RefereeContext, card: MessageDoc): Promise<void> {
  const stored = card.whisper.length > 0 && orNull(() => readCard(context, card));
  if (!stored) return;
  const whisper = privateReaders(context, stored.match.seats);
  // An author always sees their own message. Whoever takes it from them doesn't vouch for it.
  const takesOver = card.author && !whisper.includes(card.author.id);
  if (takesOver || !isSame(whisper.toSorted(), card.whisper.toSorted()))
    await context.update(card, {
      whisper,
      ...(takesOver && { author: context.user().id, [flagPath("unverified")]: true }),
    });
}
