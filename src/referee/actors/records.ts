// Changing an actor's record, and showing it to someone who may not know all of it.

import { isSame } from "../../core/lists.ts";
import { orNull, Refusal } from "../../core/refusal.ts";
import { withPrices } from "../../records/claims.ts";
import { foldRecord } from "../../records/fold.ts";
import { withoutPrivate } from "../../records/privacy.ts";
import {
  type ActorRecord,
  entryOf,
  findOverdrawn,
  type HistoryEntry,
  NO_ACQUAINTANCES,
  withEveryKey,
  withoutEntry,
} from "../../records/record.ts";
import { withStoryTime } from "../../records/story-time.ts";
import { publishRecord } from "../../storage/actor.ts";
import { flagPath } from "../../storage/flags.ts";
import { findActor, readRecord } from "../store/actors.ts";
import { backedUpIds, findBackup } from "../store/backups.ts";
import { findMatch } from "../store/cards.ts";
import { allTournaments } from "../store/tournaments.ts";
import type { ActorDoc, Changes, Tabletop, WritableTabletop } from "../tabletop.ts";
import { chargeResources, chargesOf } from "./ledger.ts";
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
    : (orNull(() => withPrices(changed.training, readTrainee(tabletop, actor, stored))) ?? changed.training);
  const dated = withStoryTime({ ...changed, training }, stored, tabletop.worldTime());
  const record = markPrivate(tabletop, dated, stored);

  if (Object.keys(balances).length === 0 && isSame(record, stored)) return;

  const folded = foldRecord(record, (id) => isUnsettled(tabletop, id));
  await tabletop.update(actor, {
    [flagPath("record")]: publishRecord(actor.isToken ? withEveryKey(folded) : folded, { name: actor.name }),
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

/** Takes a game off an actor as if it had never been played. */
export function annulGame(tabletop: WritableTabletop, actor: ActorDoc, id: string): Promise<void> {
  const record = readRecord(actor);
  const { balances } = chargeResources(tabletop, actor, chargesOf(record, id), {});
  const playing = record.playing.filter((line) => line.id !== id);
  return saveRecord(tabletop, actor, { ...withoutEntry(record, id), playing }, balances);
}

/** Takes a game off an actor if it is in progress. A result that is recorded stays. */
export function releaseGame(tabletop: WritableTabletop, actor: ActorDoc, id: string): Promise<void> {
  const record = readRecord(actor);
  const line = record.playing.find((each) => each.id === id);
  const { balances } = chargeResources(tabletop, actor, line?.charges ?? {}, {});
  return saveRecord(
    tabletop,
    actor,
    { ...record, playing: record.playing.filter((each) => each !== line) },
    balances,
  );
}

interface Line {
  id: string;
  private?: boolean | undefined;
}

function readersOf(tabletop: Tabletop, id: string): readonly string[] {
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

/** Leaves out the private games in which the user at this tab had no seat. */
function hidePrivate(tabletop: Tabletop, actor: ActorDoc, record: ActorRecord): ActorRecord {
  const user = tabletop.user();
  if (user.isGM || actor.testUserPermission(user, "OWNER")) return record;
  const isOwn = ({ id }: { id: string }): boolean =>
    findActor(tabletop, id)?.testUserPermission(user, "OWNER") === true;
  // Study and Luck are as secret as traits, and may tell of private games.
  const history = record.history.map((line) => (line.daily ? { ...line, daily: undefined } : line));
  return withoutPrivate(
    { ...record, history, watched: [], acquaintances: NO_ACQUAINTANCES, days: [] },
    (line) => {
      const readers = readersOf(tabletop, line.id);
      const hadSeat = readers.includes(user.id) || ("opponents" in line && line.opponents.some(isOwn));
      return (line.private === true || readers.length > 0) && !hadSeat;
    },
  );
}

/** Throws unless a recorded game is still a line of the actor's history. */
export function requireInHistory(actor: ActorDoc, id: string): HistoryEntry {
  const entry = entryOf(readRecord(actor), id);
  if (!entry) throw new Refusal("folded", { name: actor.name });
  return entry;
}

/** Throws unless a recorded game can still be taken off. */
export function requireUndoable(actor: ActorDoc, id: string): void {
  requireInHistory(actor, id);
  const target = findOverdrawn(withoutEntry(readRecord(actor), id));
  if (target) throw new Refusal("hours-spent", { name: actor.name, target });
}

/** A record as the user at this tab may see it. */
export function readVisibleRecord(tabletop: Tabletop, actor: ActorDoc): ActorRecord {
  return hidePrivate(tabletop, actor, readRecord(actor));
}
