// One browser tab's part in refereeing: it stands for election, carries its user's requests to the tab that
// referees, and answers those that come to it.

import * as v from "valibot";
import { textAt } from "../core/data.ts";
import { isSame } from "../core/lists.ts";
import { orNull, Refusal } from "../core/refusal.ts";
import { DocumentId, mapSchema, ShortText } from "../core/schemas.ts";
import { flagPath } from "../storage/flags.ts";
import { Referee } from "./referee.ts";
import { hasTab, isReferee, LOST_TAB, NO_TAB, refereeFor, tabOf, versionOf } from "./runtime/election.ts";
import type { UserDoc, WritableTabletop } from "./tabletop.ts";
import { refusalFor } from "./visible.ts";

const ANSWER_TIMEOUT_MS = 3000;
const MAX_SILENCES = 3;
/** A user's call for an election is heeded this often at most, since each one interrupts play. */
const ELECTION_INTERVAL_MS = 5000;

const SentRefusal = v.object({ code: ShortText, data: mapSchema(v.union([v.string(), v.number()])) });
export type SentRefusal = v.InferOutput<typeof SentRefusal>;

export const RelaySignal = v.variant("kind", [
  v.object({
    kind: v.literal("request"),
    id: DocumentId,
    tab: ShortText,
    version: v.optional(ShortText, ""),
    request: v.unknown(),
  }),
  v.object({ kind: v.literal("working"), id: DocumentId, isWaitingForLock: v.boolean() }),
  v.object({ kind: v.literal("answer"), id: DocumentId, refusal: v.nullable(SentRefusal) }),
  v.object({ kind: v.literal("elect"), user: DocumentId }),
]);
export type RelaySignal = v.InferOutput<typeof RelaySignal>;

/** What a relay needs besides the world. */
export interface RelayHost {
  /** Reaches every tab but this one. */
  send(signal: RelaySignal): void;
  /** Anything that a handler threw, as its sender is to be told of it. */
  toRefusal(error: unknown): Refusal;
  /** The referee may be another player, so what it answers can't be trusted to be one of our refusals. */
  readRefusal(sent: SentRefusal): Refusal;
}

/** Null for success. "working" means that the referee has the request, and has yet to finish it. */
type Reply = Refusal | null | "working" | "silence";

/** A request of this tab's that is on its way. */
interface Asking {
  id: string;
  request: unknown;
  /** The user and the tab that it was last sent to. */
  route: [user: string, tab: string];
  reply: Reply;
  stopWaiting(): void;
  hideNotice?: () => void;
}

export class Relay {
  readonly referee: Referee;
  private asking = new Set<Asking>();
  private wasReferee = false;
  private claim: Promise<void> | null = null;
  /** By the user who called it. */
  private lastElection = new Map<string, number>();

  constructor(
    private tabletop: WritableTabletop,
    private host: RelayHost,
  ) {
    this.referee = new Referee(tabletop);
  }

  /** Has the referee carry out a request, and resolves to its id. Throws a Refusal with the cause otherwise. */
  async ask(request: unknown, id = this.tabletop.randomId()): Promise<string> {
    const asking: Asking = { id, request, route: ["", ""], reply: "silence", stopWaiting: () => undefined };
    this.asking.add(asking);
    try {
      await this.askUntilAnswered(asking);
      return id;
    } finally {
      this.asking.delete(asking);
      asking.hideNotice?.();
    }
  }

  private async askUntilAnswered(asking: Asking): Promise<void> {
    const { tabletop } = this;
    const { id, request } = asking;
    for (let silences = 0; silences < MAX_SILENCES;) {
      if (!tabletop.isConnected()) throw new Refusal("disconnected");
      const referee = this.refereeFor(request);
      const tab = tabOf(referee);
      asking.route = [referee.id, tab];
      const obstacle = this.whyUnable(referee);
      const isHere = tab === tabletop.tabName() && referee.id === tabletop.user().id;
      if (!obstacle && !isHere) this.host.send({ kind: "request", id, tab, version: this.version, request });
      const reply = await (isHere ? this.answer(id, request, referee) : this.awaitReply(asking));
      if (reply === null) return;
      if (reply instanceof Refusal && reply.code !== "not-referee") throw reply;
      // Only a repeated failure of the same tab is counted, so a new referee gets every try.
      if (reply === "working" || this.isRerouted(asking)) continue;
      // It was given one wait, since another of that user's tabs may have been about to take over.
      if (obstacle) throw obstacle;
      silences++;
      if (reply !== "silence") continue;
      if (referee.id === tabletop.user().id) void this.stand();
      else this.host.send({ kind: "elect", user: referee.id });
    }
    throw new Refusal("no-answer");
  }

  private async awaitReply(asking: Asking): Promise<Reply> {
    asking.reply = "silence";
    await this.tabletop.waitFor(new Promise((resolve) => (asking.stopWaiting = resolve)), ANSWER_TIMEOUT_MS);
    return asking.reply;
  }

  private get version(): string {
    return versionOf(this.tabletop.tabName());
  }

  private refereeFor(request: unknown): UserDoc {
    return refereeFor(this.tabletop, this.tabletop.user(), textAt(request, "card"));
  }

  private isRerouted({ request, route }: Asking): boolean {
    const referee = orNull(() => this.refereeFor(request));
    return !referee || !isSame([referee.id, tabOf(referee)], route);
  }

  private whyUnable(referee: UserDoc): Refusal | null {
    if (tabOf(referee) === LOST_TAB)
      return referee.id === this.tabletop.user().id
        ? new Refusal("disconnected")
        : new Refusal("must-reload", { name: referee.name });
    return hasTab(referee) ? this.whyMismatched(versionOf(tabOf(referee)), referee) : null;
  }

  /** An older version would drop what it doesn't know from a request, and carry out the rest. */
  private whyMismatched(version: string, other: UserDoc): Refusal | null {
    if (version === this.version) return null;
    const isOtherOlder = version.localeCompare(this.version, "en", { numeric: true }) < 0;
    return new Refusal("old-version", { name: (isOtherOlder ? other : this.tabletop.user()).name });
  }

  private async answer(id: string, request: unknown, sender: UserDoc): Promise<Refusal | null> {
    if (this.tabletop.isInSync())
      return this.referee.receive(id, request, sender).then(() => null, this.host.toRefusal);
    await this.stand();
    return new Refusal("not-referee");
  }

  /** `sender` is as the server names them. */
  hear(signal: RelaySignal, sender: UserDoc): void {
    if (signal.kind === "request") return void this.serve(signal, sender);
    if (signal.kind === "elect") return this.heedElection(signal.user, sender);
    const asking = [...this.asking].find(({ id, route }) => id === signal.id && route[0] === sender.id);
    if (!asking) return;
    if (signal.kind === "working") {
      if (asking.reply === "silence") asking.reply = "working";
      if (signal.isWaitingForLock) asking.hideNotice ??= this.tabletop.showWaitingForLock();
    } else {
      asking.reply = signal.refusal && this.host.readRefusal(signal.refusal);
      asking.stopWaiting();
    }
  }

  private async serve(signal: RelaySignal & { kind: "request" }, sender: UserDoc): Promise<void> {
    const { id, tab, version, request } = signal;
    if (tab !== this.tabletop.tabName()) return;
    this.host.send({ kind: "working", id, isWaitingForLock: this.referee.context.lock.isWaiting });
    const cause = this.whyMismatched(version, sender) ?? (await this.answer(id, request, sender));
    const refusal = cause && refusalFor(this.tabletop, sender, cause);
    if (refusal !== cause) this.tabletop.report(cause);
    this.host.send({ kind: "answer", id, refusal: refusal && { code: refusal.code, data: refusal.data } });
  }

  private heedElection(user: string, caller: UserDoc): void {
    const now = this.tabletop.now();
    const isTooSoon = now - (this.lastElection.get(caller.id) ?? -Infinity) < ELECTION_INTERVAL_MS;
    if (user !== this.tabletop.user().id || isTooSoon) return;
    this.lastElection.set(caller.id, now);
    void this.stand();
  }

  /** Offers this tab for its user. One that has missed changes says so instead, and any other then takes over. */
  async stand(): Promise<void> {
    const { tabletop } = this;
    const tab = tabletop.isInSync() ? tabletop.tabName() : LOST_TAB;
    if (!tabletop.isConnected() || tabOf(tabletop.user()) === tab) return;
    await (this.claim ??= tabletop
      .update(tabletop.user(), { [flagPath("tab")]: tab })
      .catch(tabletop.report)
      .finally(() => (this.claim = null)));
  }

  /** A user has changed, come or gone, or one of this browser's tabs has closed. */
  onUserChange(): void {
    const { tabletop, referee } = this;
    const user = tabletop.user();
    referee.context.lock.onUserChange();
    if (tabletop.isInSync() && (!hasTab(user) || tabletop.hasClosed(tabOf(user)))) void this.stand();
    if (isReferee(tabletop) && !this.wasReferee) referee.takeOver();
    this.wasReferee = isReferee(tabletop);
    for (const asking of this.asking) if (this.isRerouted(asking)) asking.stopWaiting();
  }

  onReconnect(): void {
    if (tabOf(this.tabletop.user()) === this.tabletop.tabName()) void this.stand();
  }

  /** The page is closing. Not every browser still sends what is written now. */
  onClose(): void {
    const { tabletop } = this;
    this.referee.context.lock.release();
    if ([tabletop.tabName(), LOST_TAB].includes(tabOf(tabletop.user())))
      tabletop.update(tabletop.user(), { [flagPath("tab")]: NO_TAB }).catch(() => undefined);
  }
}
