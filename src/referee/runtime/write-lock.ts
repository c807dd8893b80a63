// Foundry has no compare-and-swap, so a write that was delayed would undo whatever a new referee wrote
// meanwhile. A tab therefore marks its user before each job, and waits for the marks that were there first.
// A socket keeps its order, so once a mark is gone, all of that job's writes have arrived.

import { Refusal } from "../../core/refusal.ts";
import { flagPath, flagsNamed, readFlag } from "../../storage/flags.ts";
import { mayChangeUser } from "../store/users.ts";
import type { UserDoc, WritableTabletop } from "../tabletop.ts";

const MARK = "writing-";

/** Socket.IO drops a connection that has stalled for 45 seconds, and with it whatever was on its way. */
const LONGEST_STALL_MS = 50_000;

interface Mark {
  user: UserDoc;
  key: string;
}

export class WriteLock {
  private held: string | null = null;
  private released: Promise<void> = Promise.resolve();
  /** The marks of jobs that are over, which are still stored. */
  private expired = new Set<string>();
  /** No player starts a job while a GM is online, so a GM heeds players' marks only once. */
  private heedsPlayers = true;
  private checkMarks: () => unknown = () => undefined;

  constructor(private tabletop: WritableTabletop) {}

  async hold<T>(job: () => Promise<T>): Promise<T> {
    const { tabletop } = this;
    await this.released;
    if (!tabletop.isReferee()) throw new Refusal("not-referee");
    this.held = MARK + tabletop.randomId();
    try {
      await tabletop.update(tabletop.user(), { [flagPath(this.held)]: true });
      await this.waitForEarlierJobs();
      return await job();
    } finally {
      this.release();
    }
  }

  /** Also for a tab that is closing in the middle of a job. */
  release(): void {
    if (this.held) this.expired.add(this.held);
    this.held = null;
    this.released = this.removeExpiredMarks();
  }

  /** To be told when a user changes, comes or goes. One who was seen to go has no job left, even if they return. */
  onUserChange(): void {
    for (const { user, key } of this.allMarks()) if (!user.active) this.expired.add(key);
    this.checkMarks();
  }

  private allMarks(): Mark[] {
    return this.tabletop
      .users()
      .flatMap((user) => flagsNamed(user, MARK).map((id) => ({ user, key: MARK + id })));
  }

  /** A write arrives before its user is reported gone, or never. */
  private isLive({ user, key }: Mark): boolean {
    return user.active && readFlag(user, key) !== undefined && !this.expired.has(key);
  }

  private async waitForEarlierJobs(): Promise<void> {
    const { isGM } = this.tabletop.user();
    let earlier = this.allMarks().filter(
      (mark) => mark.key !== this.held && this.isLive(mark) && (mark.user.isGM || this.heedsPlayers || !isGM),
    );
    while (earlier.length > 0) {
      const oneEnds = new Promise<void>((resolve) => {
        this.checkMarks = () => earlier.every((mark) => this.isLive(mark)) || resolve();
      });
      if (!(await this.tabletop.waitForTab(oneEnds, LONGEST_STALL_MS)))
        for (const { key } of earlier) this.expired.add(key);
      earlier = earlier.filter((mark) => this.isLive(mark));
    }
    this.heedsPlayers = !isGM;
  }

  /** A mark that can't be removed only makes another tab wait, and is tried again after the next job. */
  private async removeExpiredMarks(): Promise<void> {
    const { tabletop } = this;
    const marks = this.allMarks().filter(({ user, key }) => !user.active || this.expired.has(key));
    const removable = marks.filter(({ user }) => tabletop.isConnected() && mayChangeUser(tabletop, user));
    this.expired = new Set(marks.map(({ key }) => key));
    await Promise.allSettled(removable.map(({ user, key }) => tabletop.removeFlag(user, key)));
  }
}
