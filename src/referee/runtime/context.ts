import { isRefusal, Refusal } from "../../core/refusal.ts";
import type { LogEntry, Match } from "../../storage/match.ts";
import type { Changes, Doc, JournalDoc, WritableTabletop } from "../tabletop.ts";
import { LateWriteGuard } from "./late-writes.ts";
import { FairQueue, UPKEEP } from "./queue.ts";

/** A deleted card's game, to be posted again as it was. */
export interface LostCard {
  match: Match;
  log: LogEntry[];
}

/** What commands are given: a tabletop whose writes are guarded, and what the referee keeps between requests. */
export interface RefereeContext extends WritableTabletop {
  queue: FairQueue;
  lateWrites: LateWriteGuard;
  /** Tables' cards that were deleted before they were settled, as when the chat log is cleared. */
  lostCards: Map<string, LostCard>;
  /** The entries that this referee has made, or has found registered as tournaments. */
  knownJournals: Set<JournalDoc>;
  /** The cards whose next batch of downtime is in the queue. */
  runningDowntime: Set<string>;
  /** `isStale` is set when another referee may have changed what the running job has read. */
  job: { isStale: boolean };
}

export function createContext(tabletop: WritableTabletop): RefereeContext {
  const lateWrites = new LateWriteGuard(tabletop);
  const job = { isStale: false };
  const knownJournals = new Set<JournalDoc>();
  // Another tab can take over between any two writes, and what was read after a late write is wrong.
  const checkInCharge = (): void => {
    if (!tabletop.isReferee() || job.isStale) throw new Refusal("not-referee");
  };
  const guarded =
    <Args extends unknown[]>(write: (...args: Args) => Promise<void>) =>
    async (...args: Args): Promise<void> => {
      checkInCharge();
      await write(...args);
      if (job.isStale) throw new Refusal("not-referee");
    };
  return {
    ...tabletop,
    update: guarded(async (document: Doc, changes: Changes) => {
      if (!lateWrites.isSpoiled(document)) await lateWrites.update(document, changes);
      if (lateWrites.isSpoiled(document)) throw new Refusal("not-referee");
    }),
    postMessage: guarded(tabletop.postMessage),
    deleteMessage: guarded(tabletop.deleteMessage),
    createJournal: guarded(async (...[tournament, data]: Parameters<WritableTabletop["createJournal"]>) => {
      await tabletop.createJournal(tournament, data);
      const journal = tabletop.findJournal(tournament.id);
      if (journal) knownJournals.add(journal);
    }),
    saveStandingsPage: guarded(tabletop.saveStandingsPage),
    saveSetting: guarded(tabletop.saveSetting),
    advanceClock: guarded(tabletop.advanceClock),
    queue: new FairQueue(),
    lateWrites,
    lostCards: new Map(),
    knownJournals,
    runningDowntime: new Set(),
    job,
  };
}

/** Runs a job in its lane's turn, if this tab is the referee then. */
export function runInTurn<T>(context: RefereeContext, lane: string, job: () => Promise<T>): Promise<T> {
  return context.queue.enqueue(lane, async () => {
    if (!context.isReferee()) throw new Refusal("not-referee");
    context.job.isStale = false;
    await context.lateWrites.repair();
    return job();
  });
}

/** Reports a failure of background work. Being replaced is no failure, since the next referee finishes the work. */
export function reportUnlessReplaced(tabletop: WritableTabletop, error: unknown): void {
  if (!isRefusal(error, "not-referee")) tabletop.report(error);
}

export function runInBackground(context: RefereeContext, job: () => Promise<void>, lane = UPKEEP): void {
  runInTurn(context, lane, job).catch((error: unknown) => reportUnlessReplaced(context, error));
}
