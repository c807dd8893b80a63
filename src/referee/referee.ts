// The referee is the one browser tab that changes games, records and tournaments. It takes one request at
// a time, writes the card or the tournament first, and then makes everything else agree with that. Each of
// those later steps can be repeated, so a referee who finds work half done simply does it all again.

import { isRefusal, Refusal } from "../core/refusal.ts";
import { checkRequest } from "./requests.ts";
import {
  createContext,
  type RefereeContext,
  reportUnlessReplaced,
  runInBackground,
  runInTurn,
} from "./runtime/context.ts";
import { UPKEEP } from "./runtime/queue.ts";
import { refereeFor } from "./runtime/routing.ts";
import { isUnsettledCard } from "./store/cards.ts";
import { isWorthRestoring } from "./sync/deleted-cards.ts";
import { syncGame } from "./sync/game.ts";
import { hasStrayGames, releaseActor, resumeUnfinished } from "./sync/recovery.ts";
import { syncTournament } from "./sync/tournament.ts";
import type { ActorDoc, MessageDoc, UserDoc, WritableTabletop } from "./tabletop.ts";

/** A user's further requests are refused until some of these have had their turn. */
export const MAX_WAITING = { player: 10, gm: 200 };
const ANSWERS_KEPT = 250;
const DELETED_BY_PLAYERS = "deleted cards";

export class Referee {
  readonly context: RefereeContext;
  /** By sender and then by id, so that a request sent again gets the first one's answer. */
  private answers = new Map<string, Map<string, Promise<void>>>();
  /** The lanes in which a call of `resume` is waiting. */
  private resuming = new Set<string>();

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

  /** For when this tab becomes the referee. */
  takeOver(): void {
    // Another referee may have played on from these.
    this.context.deletedCards.clear();
    this.resume();
  }

  /** Finishes all unfinished work, once however often it is asked meanwhile. */
  private resume(lane = UPKEEP): void {
    const { context, resuming } = this;
    if (resuming.has(lane) || !context.isReferee()) return;
    resuming.add(lane);
    let hasBegun = false;
    runInTurn(context, lane, () => {
      hasBegun = resuming.delete(lane);
      return resumeUnfinished(context);
    }).catch((error: unknown) => {
      if (!hasBegun) resuming.delete(lane);
      reportUnlessReplaced(context, error);
    });
  }

  // The rest is told of what anyone does to the world, in every tab.

  /** An actor was created, imported over or unlinked, and may have brought games in progress along. */
  onActorChange(actor: ActorDoc): void {
    const { context } = this;
    if (context.isReferee() && hasStrayGames(context, actor))
      runInBackground(context, () => releaseActor(context, actor.uuid));
  }

  onCardDeleted(card: MessageDoc): void {
    const { context } = this;
    context.deletedCards.delete(card.id);
    if (!context.isReferee() || !isUnsettledCard(card)) return;
    if (isWorthRestoring(context, card)) context.deletedCards.set(card.id, card);
    // A player who keeps deleting their card must not hold up anyone else's game.
    this.resume(card.author?.isGM === false ? DELETED_BY_PLAYERS : UPKEEP);
  }

  /** A tournament was deleted, or who owns one has changed. So has a user's role, on which trust in cards rests. */
  onTrustChange(): void {
    this.resume();
  }

  onTournamentRenamed(id: string): void {
    runInBackground(this.context, () => syncTournament(this.context, id));
  }
}
