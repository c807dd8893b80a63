// Changing an actor's record.

import { isSame } from "../../core/lists.ts";
import { orNull, Refusal } from "../../core/refusal.ts";
import { withStartingRatings } from "../../records/claims.ts";
import { foldRecord } from "../../records/fold.ts";
import {
  type ActorRecord,
  entryOf,
  findOverdrawn,
  type HistoryEntry,
  withEveryKey,
  withoutEntry,
  withStoryTime,
} from "../../records/record.ts";
import { PLAYING_FORMAT, publishRecord } from "../../storage/actor.ts";
import { flagPath } from "../../storage/flags.ts";
import { asSubject, toStoredText } from "../../storage/format.ts";
import { readRecord } from "../store/actors.ts";
import { backedUpIds, findBackup } from "../store/backups.ts";
import { findMatch } from "../store/games.ts";
import { allTournaments } from "../store/tournaments.ts";
import type { ActorDoc, Changes, Tabletop, WritableTabletop } from "../tabletop.ts";
import { readTrainee } from "./targets.ts";

/** One write takes the record and the balances that it accounts for, so neither is ever ahead. */
export async function saveRecord(
  tabletop: WritableTabletop,
  actor: ActorDoc,
  changed: ActorRecord,
  balances: Changes = {},
): Promise<void> {
  const stored = readRecord(actor);
  const training = isSame(changed.training, stored.training)
    ? changed.training
    : (orNull(() => withStartingRatings(changed.training, readTrainee(tabletop, actor, stored))) ??
      changed.training);
  const dated = withStoryTime({ ...changed, training }, stored, tabletop.worldTime());
  const record = markPrivate(tabletop, dated, stored);

  if (Object.keys(balances).length === 0 && isSame(record, stored)) return;

  const folded = foldRecord(record, (id) => isUnsettled(tabletop, id));
  await tabletop.update(actor, {
    [flagPath("record")]: publishRecord(actor.isToken ? withEveryKey(folded) : folded, asSubject(actor)),
    ...(!isSame(record.playing, stored.playing) && {
      [flagPath("playing")]: toStoredText(PLAYING_FORMAT, record, asSubject(actor)),
    }),
    ...balances,
  });
}

function isUnsettled(tabletop: Tabletop, id: string): boolean {
  return (
    findMatch(tabletop, id)?.settled === false ||
    backedUpIds(tabletop).includes(id) ||
    allTournaments(tabletop).some(({ pending }) => pending.some(({ game }) => game === id))
  );
}

interface Line {
  id: string;
  private?: boolean | undefined;
}

export function readersOf(tabletop: Tabletop, id: string): readonly string[] {
  return tabletop.findMessage(id)?.whisper ?? findBackup(tabletop, id)?.stored.whisper ?? [];
}

/** Marks the lines whose card is a whisper, so that they stay private when the card has gone. */
function markPrivate(tabletop: Tabletop, record: ActorRecord, stored: ActorRecord): ActorRecord {
  const marked = new Set(
    [...stored.playing, ...stored.history].flatMap((line) => (line.private ? line.id : [])),
  );
  const mark = <Each extends Line>(line: Each): Each =>
    marked.has(line.id) || readersOf(tabletop, line.id).length > 0 ? { ...line, private: true } : line;
  return { ...record, playing: record.playing.map(mark), history: record.history.map(mark) };
}

/** Throws unless a recorded game is still a line of the actor's history. */
export function requireInHistory(actor: ActorDoc, id: string): HistoryEntry {
  const entry = entryOf(readRecord(actor), id);
  if (!entry) throw new Refusal("folded", asSubject(actor));
  return entry;
}

/** Throws unless a recorded game can still be taken off. */
export function requireUndoable(actor: ActorDoc, id: string): void {
  requireInHistory(actor, id);
  const target = findOverdrawn(withoutEntry(readRecord(actor), id));
  if (target) throw new Refusal("hours-spent", { ...asSubject(actor), target });
}
