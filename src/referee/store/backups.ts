// Clearing the chat log is routine, so each card has a backup from its game's beginning until it is settled.
// The backup is in the flags of the card's author, who alone can write those besides the GMs, and so is trusted
// as far as the card is.

import * as v from "valibot";
import { isObject } from "../../core/data.ts";
import { fromKeys, isSame } from "../../core/lists.ts";
import { orNull } from "../../core/refusal.ts";
import { DocumentId } from "../../core/schemas.ts";
import { flagPath, flagsNamed, ourFlags, parseFlagText, readFlag } from "../../storage/flags.ts";
import { type Match, MATCH_FORMAT } from "../../storage/match.ts";
import type { MessageDoc, Tabletop, UserDoc, WritableTabletop } from "../tabletop.ts";
import { parseCard } from "./cards.ts";
import { mayChangeUser } from "./users.ts";

const BACKUP = "backup-";

const StoredBackup = v.object({
  match: v.string(),
  log: v.nullish(v.record(v.string(), v.string())),
  packedLog: v.nullish(v.string()),
  whisper: v.array(DocumentId),
  /** Set where a GM keeps the card of a user who has been deleted, without vouching for it. */
  unverified: v.boolean(),
});
type StoredBackup = v.InferOutput<typeof StoredBackup>;

export interface Backup {
  keeper: UserDoc;
  match: Match;
  stored: StoredBackup;
}

/** Each drawing of a card asks for its backup's revision, so a backup is parsed only when it has changed. */
function parseBackup(id: string, keeper: UserDoc): Backup | null {
  const match = orNull(() => parseFlagText(keeper, `${BACKUP}${id}.match`, MATCH_FORMAT, { what: "card" }));
  const stored = v.safeParse(StoredBackup, readFlag(keeper, BACKUP + id));
  return stored.success && match?.id === id ? { keeper, match, stored: stored.output } : null;
}

function copyFlags(card: MessageDoc): Record<keyof StoredBackup, unknown> {
  return {
    ...fromKeys(["match", "log", "packedLog"] as const, (key) => readFlag(card, key)),
    whisper: [...card.whisper],
    unverified: card.author === null || Boolean(readFlag(card, "unverified")),
  };
}

/** A card as its backup would have it. Null if it is damaged. */
export function backupOf(tabletop: Tabletop, card: MessageDoc): Backup | null {
  const stored = v.safeParse(StoredBackup, copyFlags(card));
  const match = orNull(() => parseCard(card));
  return stored.success && match
    ? { keeper: card.author ?? tabletop.user(), match, stored: stored.output }
    : null;
}

/** Those who have a backup with this id, GMs first. */
function keepersOf(tabletop: Tabletop, id: string): UserDoc[] {
  const keepers = tabletop.users().filter((user) => readFlag(user, BACKUP + id) !== undefined);
  return keepers.sort((a, b) => Number(b.isGM) - Number(a.isGM));
}

export function findBackup(tabletop: Tabletop, id: string): Backup | null {
  const [keeper] = keepersOf(tabletop, id);
  return keeper ? parseBackup(id, keeper) : null;
}

export function backedUpIds(tabletop: Tabletop): string[] {
  return [...new Set(tabletop.users().flatMap((user) => flagsNamed(user, BACKUP)))];
}

/** Writes only what differs, which after a move is the match and one log entry. */
export async function saveBackup(tabletop: WritableTabletop, card: MessageDoc): Promise<void> {
  const keeper = card.author ?? tabletop.user();
  const key = BACKUP + card.id;
  const { log, ...others } = copyFlags(card);
  const entries = Object.entries(isObject(log) ? log : {}).map(
    ([entry, text]) => [`log.${entry}`, text] as const,
  );
  const changes = [...Object.entries(others), ...entries].flatMap(([path, value]) =>
    value === undefined || isSame(readFlag(keeper, `${key}.${path}`), value)
      ? []
      : [[flagPath(`${key}.${path}`), value]],
  );
  if (changes.length > 0) await tabletop.update(keeper, Object.fromEntries(changes));
  await removeBackups(tabletop, card.id, keeper);
}

export async function removeBackups(tabletop: WritableTabletop, id: string, except?: UserDoc): Promise<void> {
  for (const keeper of keepersOf(tabletop, id))
    if (keeper.id !== except?.id && mayChangeUser(tabletop, keeper))
      await tabletop.removeFlag(keeper, BACKUP + id);
}

export function postBackup(tabletop: WritableTabletop, { keeper, match, stored }: Backup): Promise<void> {
  const { whisper, unverified, ...flags } = stored;
  return tabletop.postMessage({
    id: match.id,
    content: tabletop.describeMatch(match),
    author: keeper.id,
    whisper,
    ...ourFlags({ ...flags, ...(unverified && { unverified }) }),
  });
}

/** A challenge that is deleted simply goes, but a request for downtime may wait for days, and through a cleared chat. */
export function isBackedUp({ stage, downtime }: Match): boolean {
  return stage !== "challenge" || downtime !== null;
}
