import { type Rolling, rollWithAsync } from "../../core/dice/request.ts";
import type { WritableTabletop } from "../tabletop.ts";

/** Enough writes at once to hide the wait for the server, and few enough to keep the page moving. */
const AT_ONCE = 6;

/** Waits for every job, even after one fails, and then throws the first failure. */
export async function finishAll<T>(jobs: Promise<T>[]): Promise<T[]> {
  await Promise.allSettled(jobs);
  return Promise.all(jobs);
}

/** Does every job, a few at a time, and then throws the first failure. */
export async function inGroups<T>(
  tabletop: WritableTabletop,
  items: readonly T[],
  job: (item: T) => Promise<void>,
  atOnce = AT_ONCE,
): Promise<void> {
  const jobs: Promise<void>[] = [];
  for (let first = 0; first < items.length; first += atOnce) {
    await tabletop.yieldToBrowser();
    const group = items.slice(first, first + atOnce).map(job);
    jobs.push(...group);
    await Promise.allSettled(group);
  }
  await Promise.all(jobs);
}

/** Starts every job without waiting for the last one's writes, and then throws the first failure. */
export async function allAtOnce<T>(
  tabletop: WritableTabletop,
  items: readonly T[],
  job: (item: T) => Promise<void>,
): Promise<void> {
  const jobs: Promise<void>[] = [];
  for (const item of items) {
    await tabletop.yieldToBrowser();
    const started = job(item);
    // Its failure is thrown below, and must not count as unhandled meanwhile.
    started.catch(() => undefined);
    jobs.push(started);
  }
  await finishAll(jobs);
}

export function rollDice<T>(tabletop: WritableTabletop, rolling: Rolling<T>): Promise<T> {
  return rollWithAsync(rolling, (count) => tabletop.rollD10s(count));
}
