// A game that has begun gets its card back, until it is settled.

import { orNull } from "../../core/refusal.ts";
import type { RefereeContext } from "../runtime/context.ts";
import { backedUpIds, backupOf, findBackup, isBackedUp, postBackup, saveBackup } from "../store/backups.ts";
import { findCard } from "../store/cards.ts";
import { readCard } from "../store/games.ts";
import { mayChangeUser } from "../store/users.ts";
import type { MessageDoc, Tabletop } from "../tabletop.ts";

/** A card that was never verified simply goes. */
export function isWorthRestoring(tabletop: Tabletop, card: MessageDoc): boolean {
  const stored = orNull(() => readCard(tabletop, card));
  if (!stored || stored.isOutdated || !isBackedUp(stored.match)) return false;
  const { author } = card;
  if (!author) return tabletop.user().isGM;
  return (
    mayChangeUser(tabletop, author) &&
    (stored.isVerified || findBackup(tabletop, card.id)?.keeper.id === author.id)
  );
}

/** Whether a game's card is missing, and will be posted again. */
export function isCardComingBack(context: RefereeContext, id: string): boolean {
  return !findCard(context, id) && (context.deletedCards.has(id) || findBackup(context, id) !== null);
}

export function idsToRestore(context: RefereeContext): string[] {
  return [...new Set([...context.deletedCards.keys(), ...backedUpIds(context)])];
}

export async function restoreCard(context: RefereeContext, id: string): Promise<void> {
  const deleted = context.deletedCards.get(id);
  const backup = (deleted && backupOf(context, deleted)) ?? findBackup(context, id);
  if (backup && mayChangeUser(context, backup.keeper)) {
    const message = context.findMessage(id);
    // While a card is missing, a player can post a message under its id, or someone can restore an older copy.
    const isUsurper = message?.author?.isGM === false && backup.keeper.isGM;
    if (message && (isUsurper || orNull(() => readCard(context, message))?.isOutdated))
      await context.deleteMessage(message);
    if (!context.findMessage(id)) await postBackup(context, backup);
  }
  if (context.deletedCards.get(id) === deleted) context.deletedCards.delete(id);
}

/**
 * A card may have become Unverified between a move and its backup. A deleted user's backups go with them, so a
 * GM keeps their games until they are adopted.
 */
export async function keepUnverifiedCard(context: RefereeContext, card: MessageDoc): Promise<void> {
  if (isWorthRestoring(context, card) && (card.author || !findBackup(context, card.id)))
    await saveBackup(context, card);
}
