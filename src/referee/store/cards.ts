// Each log entry has a flag of its own, so a move sends only what it adds. Every client loads every card, so
// the entries are packed into one compressed flag when the game is settled.

import { orNull, Refusal } from "../../core/refusal.ts";
import { type Flagged, flagPath, ourFlags, parseFlagText, readFlag } from "../../storage/flags.ts";
import { parseStored, toStoredText } from "../../storage/format.ts";
import { type LogEntry, logFormatOf, type Match, MATCH_FORMAT, type Seat } from "../../storage/match.ts";
import { PACKED_LOG_FORMAT, packLog } from "../../storage/packed-log.ts";
import type { Changes, MessageDoc, NewMessage, Tabletop, UserDoc, WritableTabletop } from "../tabletop.ts";
import { findActor } from "./actors.ts";

const CARD = { what: "card" };
const LOG = { what: "log" };

export interface StoredCard {
  card: MessageDoc;
  match: Match;
  /** An unverified card can be read, but counts for nothing. */
  isVerified: boolean;
}

export function isCard(message: Flagged): boolean {
  return readFlag(message, "match") !== undefined;
}

/** Doesn't parse the card, since a long chat log has thousands. A quote in a user's text is stored escaped. */
export function isUnsettledCard(message: Flagged): boolean {
  const text = readFlag(message, "match");
  return typeof text === "string" && !text.includes('"settled":true');
}

export function findCard(tabletop: Tabletop, id: string): MessageDoc | null {
  const message = tabletop.findMessage(id);
  return message && isCard(message) ? message : null;
}

export function requireCard(tabletop: Tabletop, id: string): MessageDoc {
  const card = findCard(tabletop, id);
  if (!card) throw new Refusal("no-card");
  return card;
}

/** Throws if the card is damaged, or from a newer version. */
export function parseCard(card: Flagged & { id: string }): Match {
  const match = parseFlagText(card, "match", MATCH_FORMAT, CARD);
  if (match.id !== card.id) throw new Refusal("forged");
  return match;
}

export function readCard(tabletop: Tabletop, card: MessageDoc): StoredCard {
  const match = parseCard(card);
  const author = readFlag(card, "unverified") ? null : card.author;
  return { card, match, isVerified: author !== null && mayAuthor(tabletop, author, match) };
}

/** A private card is whispered to its players. */
export function mayReadCard(tabletop: Tabletop, id: string, user: UserDoc): boolean {
  const readers = tabletop.findMessage(id)?.whisper ?? [];
  return readers.length === 0 || user.isGM || readers.includes(user.id);
}

/** An author can rewrite their card, so a card counts only if its author could change its actors anyway. */
function mayAuthor(tabletop: Tabletop, author: UserDoc, match: Match): boolean {
  const mayChange = ({ actor }: Seat): boolean =>
    findActor(tabletop, actor)?.testUserPermission(author, "OWNER") ?? true;
  return author.isGM || (!match.tournament && match.seats.every(mayChange));
}

/** The actors on a card that isn't settled, verified or not. None for any other message. */
export function unsettledActorsOn(message: MessageDoc): string[] {
  const match = isUnsettledCard(message) ? orNull(() => parseCard(message)) : null;
  return match && !match.settled ? match.seats.flatMap(({ actor }) => actor ?? []) : [];
}

/** The match with this id, if a verified card has one. */
export function findMatch(tabletop: Tabletop, id: string): Match | null {
  return orNull(() => (findCard(tabletop, id) ? requireMatch(tabletop, id) : null));
}

export function requireMatch(tabletop: Tabletop, id: string): Match {
  const { match, isVerified } = readCard(tabletop, requireCard(tabletop, id));
  if (!isVerified) throw new Refusal("forged");
  return match;
}

/** Every verified card, oldest first. */
export function allCards(tabletop: Tabletop): StoredCard[] {
  return verifiedAmong(tabletop, tabletop.messages().filter(isCard));
}

/** Costs little however long the chat log is, where `allCards` parses every card. */
export function unsettledCards(tabletop: Tabletop): StoredCard[] {
  return verifiedAmong(tabletop, tabletop.messages().filter(isUnsettledCard));
}

function verifiedAmong(tabletop: Tabletop, cards: MessageDoc[]): StoredCard[] {
  return cards
    .flatMap((card) => orNull(() => readCard(tabletop, card)) ?? [])
    .filter(({ isVerified }) => isVerified);
}

export function readLogEntry(card: MessageDoc, { game }: Match, index: number): LogEntry {
  return parseStored(logFormatOf(game), readEntryText(card, index), LOG);
}

function readEntryText(card: MessageDoc, index: number): unknown {
  return (
    readFlag(card, `log.e${index}`) ?? parseFlagText(card, "packedLog", PACKED_LOG_FORMAT, LOG).entries[index]
  );
}

/** A log that is damaged, or too long to unpack, is left as it is. */
function packingChanges(card: MessageDoc, match: Match): Changes {
  if (!match.settled || match.entries === 0 || !readFlag(card, "log")) return {};
  const packed = orNull(() => packLog(readLog(card, match).map((entry) => entryText(match, entry))));
  return packed ? { [flagPath("log")]: null, [flagPath("packedLog")]: packed } : {};
}

function entryText({ game }: Match, entry: LogEntry): string {
  return toStoredText(logFormatOf(game), entry, LOG);
}

/** Throws at the first missing entry, so a forged count of entries costs nothing. */
export function readLog(card: MessageDoc, match: Match, from = 0): LogEntry[] {
  const log: LogEntry[] = [];
  for (let index = from; index < match.entries; index++) log.push(readLogEntry(card, match, index));
  return log;
}

/** The entries that no take-back has undone. */
export function activeEntries(log: LogEntry[]): LogEntry[] {
  const undone = new Set(log.map(({ undoes }) => undoes));
  return log.filter((_, index) => !undone.has(index));
}

/** `added` are the last entries of the match's log. */
function logFlags(match: Match, added: LogEntry[]): [key: string, text: string][] {
  const first = match.entries - added.length;
  return added.map((entry, index) => [`e${first + index}`, entryText(match, entry)]);
}

export function saveMatch(tabletop: WritableTabletop, match: Match, added: LogEntry[] = []): Promise<void> {
  const card = requireCard(tabletop, match.id);
  return tabletop.update(card, {
    content: tabletop.describeMatch(match),
    [flagPath("match")]: toStoredText(MATCH_FORMAT, match, CARD),
    ...Object.fromEntries(logFlags(match, added).map(([key, text]) => [flagPath(`log.${key}`), text])),
    ...packingChanges(card, match),
  });
}

export function postMatch(
  tabletop: WritableTabletop,
  { match, added }: MatchUpdate,
  audience: Pick<NewMessage, "author" | "whisper"> = { author: tabletop.user().id, whisper: [] },
): Promise<void> {
  const log = logFlags(match, added);
  const packedLog = match.settled && orNull(() => packLog(log.map(([, text]) => text)));
  const flags = {
    match: toStoredText(MATCH_FORMAT, match, CARD),
    ...(packedLog ? { packedLog } : { log: Object.fromEntries(log) }),
  };
  return tabletop.postMessage({
    id: match.id,
    content: tabletop.describeMatch(match),
    ...ourFlags(flags),
    ...audience,
  });
}

/** A match that has moved on, with the log entries that say how. Nothing is saved yet. */
export interface MatchUpdate {
  match: Match;
  added: LogEntry[];
}
