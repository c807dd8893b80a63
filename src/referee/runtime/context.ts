import { isRefusal, Refusal } from "../../core/refusal.ts";
import type { Changes, Doc, MessageDoc, WritableTabletop } from "../tabletop.ts";
import { FairQueue, UPKEEP } from "./queue.ts";
import { WriteLock } from "./write-lock.ts";

/** What commands are given: a tabletop whose writes are guarded, and what the referee keeps between requests. */
export interface RefereeContext extends WritableTabletop {
  queue: FairQueue;
  lock: WriteLock;
  /** The cards that this referee saw deleted, and has yet to post again. They may be ahead of their backups. */
  deletedCards: Map<string, MessageDoc>;
  /** The cards whose next batch of downtime is in the queue. */
  runningDowntime: Set<string>;
  /** The running job's failed updates of actors, by UUID. It leaves those actors alone, so their changes stay in order. */
  failedUpdates: Map<string, unknown>;
}

export function createContext(tabletop: WritableTabletop): RefereeContext {
  const failedUpdates = new Map<string, unknown>();
  // Another tab can take over between any two writes, and is then waiting for this job to end.
  const guarded =
    <Args extends unknown[]>(write: (...args: Args) => Promise<void>) =>
    async (...args: Args): Promise<void> => {
      if (!tabletop.isReferee()) throw new Refusal("not-referee");
      await write(...args);
    };
  return {
    ...tabletop,
    update: guarded(async (document: Doc, changes: Changes) => {
      if (failedUpdates.has(document.uuid)) throw failedUpdates.get(document.uuid);
      await tabletop.update(document, changes).catch((error: unknown) => {
        if (tabletop.findActor(document.uuid)) failedUpdates.set(document.uuid, error);
        throw error;
      });
    }),
    removeFlag: guarded(tabletop.removeFlag),
    postMessage: guarded(tabletop.postMessage),
    deleteMessage: guarded(tabletop.deleteMessage),
    createJournal: guarded(tabletop.createJournal),
    saveStandingsPage: guarded(tabletop.saveStandingsPage),
    saveSetting: guarded(tabletop.saveSetting),
    advanceClock: guarded(tabletop.advanceClock),
    report: reportOnce(tabletop),
    queue: new FairQueue(),
    lock: new WriteLock(tabletop),
    deletedCards: new Map(),
    runningDowntime: new Set(),
    failedUpdates,
  };
}

/** One failed update can fail several steps of a job. */
function reportOnce(tabletop: WritableTabletop): (error: unknown) => void {
  let last: unknown;
  return (error) => {
    if (error !== last) tabletop.report(error);
    last = error;
  };
}

/** Runs a job in its lane's turn, if this tab is the referee then. */
export function runInTurn<T>(context: RefereeContext, lane: string, job: () => Promise<T>): Promise<T> {
  return context.queue.enqueue(lane, () =>
    context.lock.hold(() => {
      if (!context.isReferee()) throw new Refusal("not-referee");
      context.failedUpdates.clear();
      return job();
    }),
  );
}

/** For work whose failure must not fail the request, as it stays to be done. Being replaced still does. */
export function reportFailure(tabletop: WritableTabletop, work: Promise<void>): Promise<void> {
  return work.catch((error: unknown) => {
    if (isRefusal(error, "not-referee")) throw error;
    tabletop.report(error);
  });
}

/** Reports a failure of background work. Being replaced is no failure, since the next referee finishes the work. */
export function reportUnlessReplaced(tabletop: WritableTabletop, error: unknown): void {
  if (!isRefusal(error, "not-referee")) tabletop.report(error);
}

export function runInBackground(context: RefereeContext, job: () => Promise<void>, lane = UPKEEP): void {
  runInTurn(context, lane, job).catch((error: unknown) => reportUnlessReplaced(context, error));
}
