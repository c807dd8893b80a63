// The referee is the one browser tab that changes games, records and tournaments. It takes one request at
// a time, writes the card or the tournament first, and then makes everything else agree with that. Each of
// those later steps can be repeated, so a referee who finds work half done simply does it all again.

import { isRefusal, Refusal } from "../core/refusal.ts";
import { checkRequest } from "./requests.ts";
import { createContext, type RefereeContext, runInBackground, runInTurn } from "./runtime/context.ts";
import { UPKEEP } from "./runtime/queue.ts";
import { refereeFor } from "./runtime/routing.ts";
import { findMatch, isCard } from "./store/cards.ts";
import { hasPlayerOwner } from "./store/users.ts";
import { syncGame } from "./sync/game.ts";
import {
  handleDeletedCard,
  hasStrayGames,
  releaseActor,
  resumeCard,
  resumeUnfinished,
  trackDocuments,
} from "./sync/recovery.ts";
import { syncTournament } from "./sync/tournament.ts";
import type { ActorDoc, Doc, MessageDoc, UserDoc, WritableTabletop } from "./tabletop.ts";

/** A user's further requests are refused until some of these have had their turn. */
export const MAX_WAITING = { player: 10, gm: 200 };
const ANSWERS_KEPT = 250;
const LATE_WRITES = "late writes";

export class Referee {
  readonly context: RefereeContext;
  /** By sender and then by id, so that a request sent again gets the first one's answer. */
  private answers = new Map<string, Map<string, Promise<void>>>();
  private isResumeQueued = false;

  constructor(tabletop: WritableTabletop) {
    this.context = createContext(tabletop);
  }

  /** Carries out a request from any user, however malformed. Rejects with a Refusal that gives the cause. */
  receive(id: string, request: unknown, sender: UserDoc): Promise<void> {
    const { context } = this;
    const answers = this.answers.get(sender.id) ?? new Map<string, Promise<void>>();
    this.answers.set(sender.id, answers);
    const known = answers.get(id);
    if (known) return known;

    const max = MAX_WAITING[sender.isGM ? "gm" : "player"];
    if (context.queue.lengthOf(sender.id) >= max)
      return Promise.reject(new Refusal("too-many-requests", { max }));
    const answer = runInTurn(context, sender.id, async () => {
      const checked = checkRequest(id, request, sender);
      if (refereeFor(context, checked).id !== context.user().id) throw new Refusal("not-referee");
      await checked.handle(context);
      await syncGame(context, checked.card ?? id);
      await syncTournament(context, checked.tournament ?? id);
    });
    // This tab may be the referee again by the time that the request comes back.
    answer.catch((error: unknown) => isRefusal(error, "not-referee") && answers.delete(id));
    answers.set(id, answer);
    for (const old of answers.keys()) if (answers.size > ANSWERS_KEPT) answers.delete(old);
    return answer;
  }

  /** For when this tab becomes the referee. `ready` settles when the last one's writes are in. */
  takeOver(ready: Promise<void>): void {
    this.context.job.isStale = true;
    trackDocuments(this.context);
    void this.context.queue.enqueue(UPKEEP, () => ready);
    runInBackground(this.context, () => resumeUnfinished(this.context));
  }

  /** Resolves when the job in hand is done, and so no write of this tab's is on its way. */
  finishJob(): Promise<void> {
    return this.context.queue.enqueue(UPKEEP, () => Promise.resolve());
  }

  // The rest is told of what anyone does to the world, in every tab.

  onUpdate(document: Doc, stamp: unknown): void {
    const { context } = this;
    context.lateWrites.noteUpdate(document, stamp);
    const isLate = context.lateWrites.isSpoiled(document) || context.lateWrites.isAnothers(stamp);
    if (!isLate || !context.isReferee()) return;
    // A player can stamp their own documents at will, which must not hold up anyone else's game.
    if (!hasPlayerOwner(context, document)) context.job.isStale = true;
    this.resumeAfterLateWrite();
  }

  /** Once, however many arrive meanwhile, and in turn with the users' requests. */
  private resumeAfterLateWrite(): void {
    const { context } = this;
    if (this.isResumeQueued) return;
    this.isResumeQueued = true;
    void context.queue.enqueue(LATE_WRITES, async () => {
      this.isResumeQueued = false;
      runInBackground(context, () => resumeUnfinished(context), LATE_WRITES);
    });
  }

  /** An actor was created, imported over or unlinked, and may have brought games in progress along. */
  onActorChange(actor: ActorDoc): void {
    const { context } = this;
    if (context.isReferee() && hasStrayGames(context, actor))
      runInBackground(context, () => releaseActor(context, actor.uuid));
  }

  /** A card that a replaced referee posted late has yet to reach its actors. */
  onCardPosted(card: MessageDoc): void {
    const { context } = this;
    if (context.isReferee() && card.author?.isGM && findMatch(context, card.id)?.settled === false)
      runInBackground(context, () => resumeCard(context, card.id));
  }

  onCardDeleted(card: MessageDoc): void {
    this.context.lateWrites.forget(card.uuid);
    if (this.context.isReferee() && isCard(card)) handleDeletedCard(this.context, card);
  }

  /** A tournament was deleted, or who owns one has changed. So has a user's role, on which trust in cards rests. */
  onTrustChange(): void {
    runInBackground(this.context, () => resumeUnfinished(this.context));
  }
}
