// What the referee's jobs run in: one queue, a tabletop whose writes are guarded, and the ways to run several
// writes together.

import { type Rolling, rollWithAsync } from "../../core/dice/request.ts";
import { Queue } from "../../core/queue.ts";
import { isRefusal, Refusal } from "../../core/refusal.ts";
import type { Changes, Doc, MessageDoc, WritableTabletop } from "../tabletop.ts";
import { isReferee } from "./election.ts";
import { updateKeepingEdits } from "./hand-edits.ts";
import { WriteLock } from "./write-lock.ts";

/** What commands are given: the tabletop, and what the referee keeps between requests. */
export interface RefereeContext extends WritableTabletop {
  lock: WriteLock;
  /** Runs a job after those that are waiting, since games share actors. It is refused unless this tab referees then. */
  enqueue(job: () => Promise<void>): Promise<void>;
  /** The cards that this referee saw deleted, and has yet to post again. They may be ahead of their backups. */
  deletedCards: Map<string, MessageDoc>;
  /** The cards whose next batch of downtime is in the queue. */
  runningDowntime: Set<string>;
  /** The running job's failed updates of actors, by UUID. It leaves those actors alone, so their changes stay in order. */
  failedUpdates: Map<string, unknown>;
}

/** `beforeEachJob` runs with the lock held. */
export function createContext(
  tabletop: WritableTabletop,
  beforeEachJob: () => Promise<void>,
): RefereeContext {
  const failedUpdates = new Map<string, unknown>();
  const lock = new WriteLock(tabletop);
  const queue = new Queue();
  let jobCount = 0;

  // Another tab can take over between any two writes, and is then waiting for this job to end.
  const guarded =
    <Args extends unknown[]>(work: (...args: Args) => Promise<void>) =>
    async (...args: Args): Promise<void> => {
      if (!isReferee(tabletop)) throw new Refusal("not-referee");
      await work(...args);
    };
  const run = async (job: () => Promise<void>): Promise<void> => {
    try {
      for (const step of [() => lock.acquire(), beforeEachJob, job]) {
        failedUpdates.clear();
        await guarded(step)();
      }
    } finally {
      if (--jobCount === 0 || !isReferee(tabletop)) lock.release();
    }
  };

  return {
    ...tabletop,
    update: guarded(async (document: Doc, changes: Changes) => {
      const actor = tabletop.findActor(document.uuid);
      if (!actor) return tabletop.update(document, changes);
      if (failedUpdates.has(actor.uuid)) throw failedUpdates.get(actor.uuid);
      await updateKeepingEdits(tabletop, actor, changes).catch((error: unknown) => {
        failedUpdates.set(actor.uuid, error);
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
    lock,
    enqueue(job) {
      jobCount++;
      return queue.add(() => run(job));
    },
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

/** For work whose failure must not fail the request, as it stays to be done. Being replaced still does. */
export function reportFailure(tabletop: WritableTabletop, work: Promise<void>): Promise<void> {
  return work.catch((error: unknown) => {
    if (isRefusal(error, "not-referee")) throw error;
    tabletop.report(error);
  });
}

/** For a job that nobody waits for. Being replaced is no failure, since the next referee finishes the work. */
export function runInBackground(context: RefereeContext, job: () => Promise<void>): Promise<void> {
  return reportFailure(context, context.enqueue(job)).catch(() => undefined);
}

/** Does a job for each item, each after the last has ended, even if that failed. Then throws the first failure. */
export async function forEachInOrder<T>(items: Iterable<T>, job: (item: T) => Promise<void>): Promise<void> {
  const failures: unknown[] = [];
  for (const item of items) await job(item).catch((error: unknown) => failures.push(error));
  if (failures.length > 0) throw failures[0];
}

/** Starts a job for each item without waiting for the last one's writes. When all have ended, throws the first failure. */
export async function mapConcurrently<T, Result>(
  tabletop: WritableTabletop,
  items: Iterable<T>,
  job: (item: T) => Promise<Result>,
): Promise<Result[]> {
  const jobs: Promise<Result>[] = [];
  for (const item of items) {
    await tabletop.yieldToBrowser();
    const started = job(item);
    // Its failure is thrown below, and must not count as unhandled meanwhile.
    started.catch(() => undefined);
    jobs.push(started);
  }
  await Promise.allSettled(jobs);
  return Promise.all(jobs);
}

export function rollDice<T>(tabletop: WritableTabletop, rolling: Rolling<T>): Promise<T> {
  return rollWithAsync(rolling, (count) => tabletop.rollD10s(count));
}
