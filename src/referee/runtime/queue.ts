/** The lane of the referee's own work, which goes before anyone's request. */
export const UPKEEP = "";

/**
 * Runs one job at a time, since games share actors. Each user has a lane, and the lanes take turns, so
 * that nobody's move waits behind more than one job of any other user.
 */
export class FairQueue {
  private lanes = new Map<string, (() => Promise<void>)[]>();
  private isRunning = false;

  /** The jobs of a lane that are waiting or running. */
  lengthOf(lane: string): number {
    return this.lanes.get(lane)?.length ?? 0;
  }

  enqueue<T>(lane: string, job: () => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      const run = (): Promise<void> => Promise.resolve().then(job).then(resolve, reject);
      this.lanes.set(lane, [...(this.lanes.get(lane) ?? []), run]);
      if (!this.isRunning) void this.drain();
    });
  }

  private async drain(): Promise<void> {
    this.isRunning = true;
    while (this.lanes.size > 0) {
      const [first = UPKEEP] = this.lanes.keys();
      const lane = this.lanes.has(UPKEEP) ? UPKEEP : first;
      await this.lanes.get(lane)?.[0]?.();
      const rest = this.lanes.get(lane)?.slice(1) ?? [];
      // Setting it again puts the lane last.
      this.lanes.delete(lane);
      if (rest.length > 0) this.lanes.set(lane, rest);
    }
    this.isRunning = false;
  }
}
