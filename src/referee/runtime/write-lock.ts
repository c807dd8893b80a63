// Foundry has no compare-and-swap, so a write that was delayed would undo whatever a new referee wrote
// meanwhile. A tab therefore marks its user while it has work, and waits for the marks that were there first.
// A socket keeps its order, so once a mark is gone, all of that tab's writes have arrived.

import { flagPath, flagsNamed, readFlag } from "../../storage/flags.ts";
import { mayChangeUser } from "../store/users.ts";
import type { UserDoc, WritableTabletop } from "../tabletop.ts";

const MARK = "writing-";
/** Most waits are over before a notice of them could be read. */
const SHORT_WAIT_MS = 2000;
/** After this, a tab that is silent is taken to have crashed. */
const LONGEST_WAIT_MS = 50_000;

interface Mark {
  user: UserDoc;
  key: string;
}

export class WriteLock {
  /** Whether it has waited for another tab long enough for people to notice. */
  isWaiting = false;
  private held: string | null = null;
  private released: Promise<void> = Promise.resolve();
  /** The marks of work that is over, which are still stored. */
  private expired = new Set<string>();
  /** No player starts a job while a GM is online, so a GM heeds players' marks only once. */
  private heedsPlayers = true;
  private checkMarks: () => unknown = () => undefined;

  constructor(private tabletop: WritableTabletop) {}

  /** Does nothing if this tab has the lock already. */
  async acquire(): Promise<void> {
    const { tabletop } = this;
    if (this.held && readFlag(tabletop.user(), this.held) !== undefined) return;
    this.release();
    await this.released;
    // A mark that was sent after the connection dropped would arrive late, and never be removed.
    if (!tabletop.isInSync()) return;
    this.held = MARK + tabletop.randomId();
    await tabletop.update(tabletop.user(), { [flagPath(this.held)]: tabletop.tabName() });
    await this.waitForEarlierMarks();
  }

  release(): void {
    if (!this.held) return;
    this.expired.add(this.held);
    this.held = null;
    this.released = this.removeExpiredMarks();
  }

  /** To be told when a user changes, comes or goes. One who was seen to go has no work left, even if they return. */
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
    const tab = readFlag(user, key);
    return (
      user.active && tab !== undefined && !this.expired.has(key) && !this.tabletop.hasClosed(String(tab))
    );
  }

  private async waitForEarlierMarks(): Promise<void> {
    const { tabletop } = this;
    const { isGM } = tabletop.user();
    const earlier = this.allMarks().filter(
      (mark) => mark.key !== this.held && this.isLive(mark) && (mark.user.isGM || this.heedsPlayers || !isGM),
    );
    this.heedsPlayers = !isGM;
    if (earlier.length === 0) return;
    const allEnd = new Promise<void>((resolve) => {
      this.checkMarks = () => earlier.some((mark) => this.isLive(mark)) || resolve();
    });
    if (await tabletop.waitFor(allEnd, SHORT_WAIT_MS)) return;
    this.isWaiting = true;
    const hideNotice = tabletop.showWaitingForLock();
    await tabletop.waitFor(allEnd, LONGEST_WAIT_MS - SHORT_WAIT_MS);
    for (const { key } of earlier) this.expired.add(key);
    this.isWaiting = false;
    hideNotice();
  }

  /** A mark that can't be removed only makes another tab wait, and is tried again at the next release. */
  private async removeExpiredMarks(): Promise<void> {
    const { tabletop } = this;
    const marks = this.allMarks().filter((mark) => !this.isLive(mark));
    const removable = marks.filter(({ user }) => tabletop.isInSync() && mayChangeUser(tabletop, user));
    this.expired = new Set(marks.map(({ key }) => key));
    await Promise.allSettled(removable.map(({ user, key }) => tabletop.removeFlag(user, key)));
  }
}
