// What the pages of a tournament's window share: the tournament, and one queue for all that the GM changes in it.

import { Queue } from "../../core/queue.ts";
import { askReferee } from "../../foundry/refereeing.ts";
import { tabletop } from "../../foundry/tabletop.ts";
import { type RefereeRequest, requireTournament } from "../../referee/queries.ts";
import type { Tournament } from "../../storage/tournament.ts";
import { askToConfirm } from "../kit/open.ts";

type WithoutTournament<Request> = Request extends { tournament: string }
  ? Omit<Request, "tournament">
  : never;
type Change = WithoutTournament<RefereeRequest>;
type Saver = (text: string) => unknown;

export class TournamentEdits {
  /** What is in a field and not stored: text still being typed, text that was refused, or a save that failed. */
  private unsaved = new Map<string, { text: string; save: Saver }>();
  private queue = new Queue();
  private jobCount = 0;

  /** The window's open folds are kept under `viewId`. */
  constructor(
    readonly id: string,
    readonly viewId: string,
    private whileBusy: (job: () => Promise<unknown>, key: string) => Promise<void>,
  ) {}

  get tournament(): Tournament {
    return requireTournament(tabletop, this.id);
  }

  /** Each job sees the tournament as the one before left it. One with the `key` of one that waits isn't run twice. */
  inTurn(job: () => unknown, key = String(this.jobCount++)): Promise<void> {
    return this.whileBusy(() => this.queue.add(job), key);
  }

  /** For a job that already has its turn. A null question needs no answer. */
  async send(change: Change, title = "", question: string | null = null): Promise<void> {
    if (question === null || (await askToConfirm(title, question)))
      await askReferee({ ...change, tournament: this.id } as RefereeRequest);
  }

  request(change: Change, title?: string, question?: string | null): Promise<void> {
    return this.inTurn(() => this.send(change, title, question), JSON.stringify(change));
  }

  textOf(key: string, stored: string | number | null): string {
    return this.unsaved.get(key)?.text ?? String(stored ?? "");
  }

  /** Keeps a field's text, and saves it once the field is left. */
  type(key: string, text: string, isCommitted: boolean, save: Saver): unknown {
    this.unsaved.set(key, { text, save });
    return isCommitted && this.inTurn(() => this.save(key));
  }

  forget(isGone: (key: string) => boolean): void {
    for (const key of this.unsaved.keys()) if (isGone(key)) this.unsaved.delete(key);
  }

  /** Throws the first thing that can't be saved, so that the GM doesn't go on without it. */
  async saveAll(): Promise<void> {
    await this.queue.idle;
    for (const key of [...this.unsaved.keys()]) await this.inTurn(() => this.save(key));
  }

  private async save(key: string): Promise<void> {
    const typed = this.unsaved.get(key);
    await typed?.save(typed.text);
    if (this.unsaved.get(key) === typed) this.unsaved.delete(key);
  }
}
