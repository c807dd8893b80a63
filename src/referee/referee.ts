// The referee is the one browser tab that changes games, records and tournaments. It takes one request at
// a time, writes the card or the tournament first, and then makes everything else agree with that. Each of
// those later steps can be repeated, so a referee who finds work half done simply does it all again.

import { isRefusal, Refusal } from "../core/refusal.ts";
import { checkRequest } from "./requests.ts";
import { createContext, type RefereeContext, runInBackground } from "./runtime/context.ts";
import { isReferee, refereeFor } from "./runtime/election.ts";
import { findActor } from "./store/actors.ts";
import { findBackup } from "./store/backups.ts";
import { isUnsettledCard } from "./store/cards.ts";
import { findMatch, requireMatch } from "./store/games.ts";
import { isWorthRestoring } from "./sync/deleted-cards.ts";
import { syncGame } from "./sync/game.ts";
import { hasStrayGames, resumeUnfinished, settleStrayGames } from "./sync/recovery.ts";
import { syncTournament } from "./sync/tournament.ts";
import type { ActorDoc, MessageDoc, UserDoc, WritableTabletop } from "./tabletop.ts";
import { announceFullTargets, hasTargetNews } from "./training/full-targets.ts";

/** A user's further requests are refused until some of these have had their turn. */
export const MAX_WAITING = { player: 10, gm: 200 };
const ANSWERS_KEPT = 250;

export class Referee {
  readonly context: RefereeContext;
  /** By sender and then by id, so that a request sent again gets the first one's answer. */
  private answers = new Map<string, Map<string, Promise<void>>>();
  /** How many requests of each sender are in the queue. */
  private waiting = new Map<string, number>();
  /** Whether unfinished work must be looked for before the next job. */
  private mustResume = false;

  constructor(tabletop: WritableTabletop) {
    this.context = createContext(tabletop, async () => {
      if (!this.mustResume) return;
      this.mustResume = false;
      await resumeUnfinished(this.context);
    });
  }

  /** Carries out a request from any user, however malformed. Rejects with a Refusal that gives the cause. */
  receive(id: string, request: unknown, sender: UserDoc): Promise<void> {
    const { context, waiting } = this;
    const answers = this.answers.get(sender.id) ?? new Map<string, Promise<void>>();
    this.answers.set(sender.id, answers);
    const known = answers.get(id);
    if (known) return known;
    const count = (): number => waiting.get(sender.id) ?? 0;
    const max = MAX_WAITING[sender.isGM ? "gm" : "player"];
    if (count() >= max) return Promise.reject(new Refusal("too-many-requests", { max }));

    waiting.set(sender.id, count() + 1);
    const answer = context
      .enqueue(async () => {
        const checked = checkRequest(id, request, sender);
        if (refereeFor(context, sender, checked.card).id !== context.user().id)
          throw new Refusal("not-referee");
        if (checked.card) requireMatch(context, checked.card);
        await checked.handle(context);
        await syncGame(context, checked.card ?? id);
        await syncTournament(context, checked.tournament ?? id);
      })
      .finally(() => waiting.set(sender.id, count() - 1));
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

  /** Finishes all unfinished work before the next request. Also for when a role or a tournament's owners change. */
  resume(): void {
    if (!isReferee(this.context)) return;
    this.mustResume = true;
    void runInBackground(this.context, () => Promise.resolve());
  }

  // The rest is told of what anyone does to the world, in every tab.

  /** An actor was created or changed. It may have brought games in progress along, or have a new dot to claim. */
  onActorChange(actor: ActorDoc): void {
    const { context } = this;
    if (!isReferee(context)) return;
    if (hasStrayGames(context, actor))
      void runInBackground(context, () => settleStrayGames(context, actor.uuid));
    if (hasTargetNews(context, actor))
      void runInBackground(context, async () => {
        const current = findActor(context, actor.uuid);
        if (current) await announceFullTargets(context, current);
      });
  }

  /** A message may have taken the id of a game in progress. */
  onMessageCreated(id: string): void {
    if (findBackup(this.context, id) && !findMatch(this.context, id)) this.resume();
  }

  onCardDeleted(card: MessageDoc): void {
    const { context } = this;
    context.deletedCards.delete(card.id);
    if (!isReferee(context) || !isUnsettledCard(card)) return;
    if (isWorthRestoring(context, card)) context.deletedCards.set(card.id, card);
    this.resume();
  }

  onTournamentRenamed(id: string): void {
    void runInBackground(this.context, () => syncTournament(this.context, id));
  }
}
