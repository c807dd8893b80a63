// Each log entry has a flag of its own, so a move sends only what it adds. Every client loads every card, so
// the entries are packed into one compressed flag when the game is settled.

import { orNull, Refusal } from "../../core/refusal.ts";
import { PACKED_LOG_FORMAT, packLog } from "../../storage/compression.ts";
import { type Flagged, flagPath, ourFlags, parseFlagText, readFlag } from "../../storage/flags.ts";
import { parseStored, toStoredText } from "../../storage/format.ts";
import { type LogEntry, logFormatOf, type Match, MATCH_FORMAT } from "../../storage/match.ts";
import type { Changes, MessageDoc, NewMessage, Tabletop, WritableTabletop } from "../tabletop.ts";

const CARD = { what: "card" };
const LOG = { what: "log" };

export function isCard(message: Flagged): boolean {
  return readFlag(message, "match") !== undefined;
}

/** Searches the text without parsing it, since a long log has thousands of cards. No title can match, as JSON escapes its quotes. */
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

/** Throws if the card is damaged, from a newer version, or a copy of another. */
export function parseCard(card: Flagged & { id: string }): Match {
  const match = parseFlagText(card, "match", MATCH_FORMAT, CARD);
  if (match.id !== card.id) throw new Refusal("copied-card");
  return match;
}

/** The actors on a card that isn't settled, verified or not. None for any other message. */
export function unsettledActorsOn(message: MessageDoc): string[] {
  const match = isUnsettledCard(message) ? orNull(() => parseCard(message)) : null;
  return match && !match.settled ? match.seats.flatMap(({ actor }) => actor ?? []) : [];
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
export function activeEntries<Entry extends Pick<LogEntry, "undoes">>(log: Entry[]): Entry[] {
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
