// A watcher's record has a line for the game from the moment that they begin to watch. The card only says
// whose lines to keep up to date, so no card can give study to someone who didn't ask for it.

import { orNull, Refusal } from "../../core/refusal.ts";
import type { ActorRecord, WatchedGame } from "../../records/record.ts";
import { withoutWatched, withWatched } from "../../records/study.ts";
import type { Watcher } from "../../storage/identity.ts";
import { isOpen, type Match } from "../../storage/match.ts";
import { markNPC, nameOf } from "../actors/characters.ts";
import { asOpponent } from "../actors/lines.ts";
import { saveRecord } from "../actors/records.ts";
import { mapConcurrently } from "../runtime/context.ts";
import { findActor, readRecord } from "../store/actors.ts";
import { findMatch } from "../store/games.ts";
import type { ActorDoc, Tabletop, WritableTabletop } from "../tabletop.ts";

export function watchedGame(tabletop: Tabletop, { id, seats, stage }: Match, day: string): WatchedGame {
  const players = seats.map((seat) => markNPC(tabletop, asOpponent(seat)));
  return { id, day, players, isOver: stage === "finished" };
}

/** A game that ended with no GM online couldn't be written to other players' watchers. */
export function withEndedWatches(tabletop: Tabletop, record: ActorRecord): ActorRecord {
  const hasEnded = (id: string): boolean => findMatch(tabletop, id)?.stage === "finished";
  return {
    ...record,
    watched: record.watched.map((line) => ({ ...line, isOver: line.isOver || hasEnded(line.id) })),
  };
}

/** Whoever sits down to play misses the rest of the game that they were watching. */
export function withoutOpenWatches(tabletop: Tabletop, record: ActorRecord): ActorRecord {
  return { ...record, watched: withEndedWatches(tabletop, record).watched.filter(({ isOver }) => isOver) };
}

export function isWatching(actor: ActorDoc, { id, watchers = [] }: Match): boolean {
  const isListed = watchers.some((each) => each.actor === actor.uuid);
  return isListed && (orNull(() => readRecord(actor))?.watched.some((line) => line.id === id) ?? false);
}

/** Throws if a character is playing a game, or watching one other than `except`. */
export function requireFree(tabletop: Tabletop, actor: ActorDoc, except = ""): void {
  const { playing, watched } = readRecord(actor);
  const name = nameOf(tabletop, actor);
  if (playing.length > 0) throw new Refusal("watcher-playing", { name });
  const games = watched.flatMap(({ id }) => (id === except ? [] : (findMatch(tabletop, id) ?? [])));
  if (games.some((match) => isOpen(match) && isWatching(actor, match)))
    throw new Refusal("watcher-watching", { name });
}

export function saveWatching(tabletop: WritableTabletop, actor: ActorDoc, match: Match): Promise<void> {
  const line = watchedGame(tabletop, match, currentDay(tabletop));
  return saveRecord(tabletop, actor, withWatched(withEndedWatches(tabletop, readRecord(actor)), line));
}

/** Skips a watcher whose record is damaged or can't be written here, so that the game isn't held up. */
async function forEachWatcher(
  tabletop: WritableTabletop,
  watchers: Watcher[] = [],
  write: (actor: ActorDoc, record: ActorRecord) => Promise<void>,
): Promise<void> {
  await mapConcurrently(tabletop, new Set(watchers.map(({ actor }) => actor)), async (uuid) => {
    const actor = findActor(tabletop, uuid);
    const record = actor?.testUserPermission(tabletop.user(), "OWNER") && orNull(() => readRecord(actor));
    if (actor && record) await write(actor, record);
  });
}

/** For a table's game, whose watchers were chosen before the round. */
export async function seatWatchers(tabletop: WritableTabletop, match: Match): Promise<void> {
  // Study lasts only for its day.
  if (match.stage === "finished" && match.day !== currentDay(tabletop)) return;
  await forEachWatcher(tabletop, match.watchers, (actor) => saveWatching(tabletop, actor, match));
}

export function annulWatching(tabletop: WritableTabletop, id: string, watchers?: Watcher[]): Promise<void> {
  return forEachWatcher(tabletop, watchers, (actor, record) =>
    saveRecord(tabletop, actor, withoutWatched(record, id)),
  );
}

export function settleWatchers(tabletop: WritableTabletop, match: Match): Promise<void> {
  const { id, stage, watchers } = match;
  if (stage === "cancelled") return annulWatching(tabletop, id, watchers);
  return forEachWatcher(tabletop, watchers, (actor, record) => {
    const watched = record.watched.map((line) =>
      line.id === id ? watchedGame(tabletop, match, line.day) : line,
    );
    return saveRecord(tabletop, actor, { ...record, watched });
  });
}

/** An id for today: the GM's last request for a new day, and the whole days of world time since. */
export function currentDay(tabletop: Tabletop): string {
  const [request, began] = String(tabletop.setting("day")).split(" ");
  const days = (tabletop.worldTime() - (Number(began) || 0)) / (60 * tabletop.week().minutesADay);
  // Turning the clock back a little doesn't end a day that the GM began.
  return `${request}+${request ? Math.trunc(days) : Math.floor(days)}`;
}

/** A day is named by the request that began it, so one that is sent again begins no other. */
export async function beginNewDay(tabletop: WritableTabletop, request: string): Promise<void> {
  if (!currentDay(tabletop).startsWith(request))
    await tabletop.saveSetting("day", `${request} ${tabletop.worldTime()}`);
}
