// All that the referee needs of the world. foundry/tabletop.ts provides it in Foundry, and
// test/referee/support/ in memory. The documents are the parts of Foundry's own that we read.

import type { Effort } from "../core/odds/odds.ts";
import type { GameId } from "../games/index.ts";
import type { ActorData } from "../sheets/types.ts";
import type { Flagged } from "../storage/flags.ts";
import type { Match } from "../storage/match.ts";
import type { Notice } from "../storage/notice.ts";
import type { Tournament } from "../storage/tournament.ts";

export interface UserDoc extends Doc {
  readonly name: string;
  readonly isGM: boolean;
  /** An assistant GM's is lower than a full GM's. */
  readonly role: number;
  /** Whether they are online. */
  readonly active: boolean;
  readonly character: { readonly name: string } | null;
  can(permission: "MANUAL_ROLLS"): boolean;
}

export interface Doc extends Flagged {
  readonly id: string;
  readonly uuid: string;
  /** What is stored, before effects and the system's preparation. */
  readonly _source: object;
  testUserPermission(user: UserDoc, level: "LIMITED" | "OBSERVER" | "OWNER"): boolean;
}

export interface ActorDoc extends Doc, ActorData {
  readonly name: string;
  readonly img: string | null;
  /** Whether it is an unlinked token's own actor. */
  readonly isToken: boolean;
  readonly token: TokenDoc | null;
}

export interface TokenDoc {
  readonly id: string | null;
  readonly uuid: string;
  readonly name: string;
  readonly hidden: boolean;
  readonly texture: { src: string | null };
  readonly actor: ActorDoc | null;
  readonly baseActor: ActorDoc | null;
}

export interface MessageDoc extends Doc {
  readonly author: UserDoc | null;
  /** The ids of its readers. Empty for everyone. */
  readonly whisper: readonly string[];
}

export interface JournalDoc extends Doc {
  readonly name: string;
}

export interface NewMessage extends Flagged {
  id: string;
  content: string;
  whisper: string[];
  author: string;
}

/** New values by their dotted paths. Objects merge with what is there, and lists replace it. */
export type Changes = Record<string, unknown>;

/** The world, for reading. */
export interface Tabletop {
  systemId(): string;
  /** The user at this browser tab. */
  user(): UserDoc;
  users(): UserDoc[];
  /** This browser tab, as runtime/election.ts names it. */
  tabName(): string;
  /** False from the first time that this tab loses its connection, since it is never told what it missed. */
  isInSync(): boolean;
  /** An actor of the world or of a token, and never one in a compendium. */
  findActor(uuid: string): ActorDoc | null;
  findToken(uuid: string): TokenDoc | null;
  /** The actors whose record may have anything in this list, those of unlinked tokens included. */
  actorsWithLines(list: "playing" | "history"): ActorDoc[];
  findMessage(id: string): MessageDoc | null;
  /** The messages that have flags of ours, oldest first. */
  messages(): MessageDoc[];
  /** The ids of an actor's cards that aren't settled: games in progress, and those just over. */
  unsettledCardsOf(actorUuid: string): string[];
  /** The newest message in the chat log, whoever's it is. */
  lastMessageId(): string | null;
  findJournal(id: string): JournalDoc | null;
  setting(key: string): unknown;
  /** The story's clock, in seconds. */
  worldTime(): number;
  /** In the world's own calendar. A minute here is sixty seconds. */
  week(): { daysAWeek: number; minutesADay: number };
}

/** The world, for the referee. A write that fails, or that another module cancels, rejects with a Refusal. */
export interface WritableTabletop extends Tabletop {
  isConnected(): boolean;
  /** Whether this browser saw one of its own tabs close. */
  hasClosed(tabName: string): boolean;
  /** Tells of each change to any actor or item, until it is stopped by the function that it returns. */
  onSheetChange(listener: (changes: object) => void): () => void;
  update(document: Doc, changes: Changes): Promise<void>;
  removeFlag(document: Doc, key: string): Promise<void>;
  postMessage(message: NewMessage): Promise<void>;
  deleteMessage(message: MessageDoc): Promise<void>;
  /** An entry that everyone can read, with a page of standings. */
  createJournal(tournament: Tournament, data: Flagged): Promise<void>;
  /** The entry's name and ownership, which hide a draft. */
  journalFields(tournament: Tournament): Changes;
  deleteJournal(journal: JournalDoc): Promise<void>;
  saveStandingsPage(journal: JournalDoc, tournament: Tournament): Promise<void>;
  saveSetting(key: string, value: unknown): Promise<void>;
  advanceClock(seconds: number): Promise<void>;

  /** The HTML that shows for a card with the module off. */
  describeMatch(match: Match): string;
  describeNotice(notice: Notice): string;
  defaultTournamentName(gameId: GameId): string;

  rollD10s(count: number): Promise<number[]>;
  /** Whether a module lets dice be read from a device, for which Foundry asks no permission. */
  hasDiceDevices(): boolean;
  /** How much work goes into odds that can't be solved exactly. */
  oddsEffort: Effort;
  /** Milliseconds since 1970. */
  now(): number;
  randomId(): string;
  /** Lets the page draw during long work. */
  yieldToBrowser(): Promise<void>;
  /** Waits for `ms` at most. Resolves to whether it was done by then. */
  waitFor(isDone: Promise<void>, ms: number): Promise<boolean>;
  /** Tells this tab's user that another tab is still saving. Returns the way to take that notice down. */
  showWaitingForLock(): () => void;
  /** Runs long work under a progress bar. The work reports each step that it has done. */
  withProgress<T>(
    task: "playing" | "recording",
    steps: number,
    work: (step: () => void) => Promise<T>,
  ): Promise<T>;
  /** Tells this tab's user of a failure in work that nobody is waiting for. */
  report(error: unknown): void;
}
