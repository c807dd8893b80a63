// Most players' tabs never referee, so the referee's code is loaded only by a tab that has work for it.

import { listOf } from "../core/data.ts";
import { readFlag } from "../storage/flags.ts";
import { LateWriteGuard } from "./late-writes.ts";
import { isCard } from "./match/cards.ts";
import type { Referee } from "./referee.ts";
import type { ActorDoc, Doc, MessageDoc, Tabletop, UserDoc } from "./tabletop.ts";

type Loader = () => Promise<{ Referee: typeof Referee }>;

/** Stands in for the referee, and passes everything on once it has loaded. */
export class RefereeOnDemand implements Omit<Referee, "context"> {
  private referee?: Referee;
  private loading?: Promise<Referee>;
  /** It hears every update from the start, since a late write is known only by those before it. */
  private lateWrites: LateWriteGuard;
  private handOver?: Promise<void>;
  private deletedCards: MessageDoc[] = [];

  constructor(
    private tabletop: Tabletop,
    private loadCode: Loader,
  ) {
    this.lateWrites = new LateWriteGuard(tabletop);
  }

  /** Requests that arrive while the referee loads wait for it, in order. */
  receive(id: string, request: unknown, sender: UserDoc): Promise<void> {
    return this.load().then((referee) => referee.receive(id, request, sender));
  }

  takeOver(ready: Promise<void>): void {
    if (this.referee) return this.referee.takeOver(ready);
    this.handOver = ready;
    this.loadIfNeeded();
  }

  async finishJob(): Promise<void> {
    await this.referee?.finishJob();
  }

  onUpdate(document: Doc, stamp: unknown): void {
    if (this.referee) return this.referee.onUpdate(document, stamp);
    this.lateWrites.noteUpdate(document, stamp);
    if (stamp) this.loadIfNeeded();
  }

  onActorChange(actor: ActorDoc): void {
    if (this.referee) this.referee.onActorChange(actor);
    else if (this.tabletop.isReferee() && this.isOwnAndPlaying(actor)) this.loadInBackground();
  }

  onCardPosted(card: MessageDoc): void {
    this.referee?.onCardPosted(card);
  }

  onCardDeleted(card: MessageDoc): void {
    if (this.referee) return this.referee.onCardDeleted(card);
    this.lateWrites.forget(card.uuid);
    if (!this.tabletop.isReferee() || !isCard(card)) return;
    this.deletedCards.push(card);
    this.loadInBackground();
  }

  onTrustChange(): void {
    if (this.referee) this.referee.onTrustChange();
    else this.loadIfNeeded();
  }

  /** Taking over finishes all that is undone, so nothing else that happened before needs to be passed on. */
  private load(): Promise<Referee> {
    return (this.loading ??= this.loadCode().then(
      (code) => {
        const referee = (this.referee = new code.Referee(this.tabletop, this.lateWrites));
        if (this.handOver) referee.takeOver(this.handOver);
        for (const card of this.deletedCards.splice(0)) referee.onCardDeleted(card);
        return referee;
      },
      (error: unknown) => {
        this.loading = undefined;
        throw error;
      },
    ));
  }

  private loadInBackground(): void {
    if (!this.loading) this.load().catch(this.tabletop.report);
  }

  /** With no GM online, a player looks after only their own cards and actors. */
  private loadIfNeeded(): void {
    const { tabletop } = this;
    if (!tabletop.isReferee()) return;
    const user = tabletop.user();
    const hasWork =
      user.isGM ||
      this.lateWrites.needsRepair ||
      tabletop.messages().some((message) => isCard(message) && message.author?.id === user.id) ||
      tabletop.actorsInGames().some((actor) => this.isOwnAndPlaying(actor));
    if (hasWork) this.loadInBackground();
  }

  private isOwnAndPlaying(actor: ActorDoc): boolean {
    return (
      listOf(readFlag(actor, "record.playing")).length > 0 &&
      actor.testUserPermission(this.tabletop.user(), "OWNER")
    );
  }
}
