// Whom a character has played, in a game where that matters. The history's lines say so, and
// `acquaintances` holds what has been folded away or set by the GM.

import { getGame, isGameId } from "../games/index.ts";
import type { Acquaintance, Acquaintances, ActorRecord, HistoryEntry } from "./record.ts";

export const MAX_ACQUAINTANCES = 200;
export const MAX_CLANS = 50;

export function guestId(name: string): string {
  return `guest:${name}`;
}

/** A guest is known only by name, however it was typed. */
export function isSamePerson(a: string, b: string): boolean {
  return a === b || (a.startsWith("guest:") && a.toLowerCase() === b.toLowerCase());
}

function rewardsStudy(gameId: string | null): boolean {
  return isGameId(gameId) && getGame(gameId).study !== null;
}

/** A result that the GM gave to a game which was never finished is no meeting. */
export function opponentsIn(lines: HistoryEntry[]): Acquaintance[] {
  return lines
    .filter(({ game, ruled, daily }) => rewardsStudy(game) && (!ruled || daily))
    .flatMap((line) => line.opponents.map(({ id, name, clan }) => ({ id, name, ...(clan && { clan }) })));
}

/** Removes repeats, keeping the latest meeting with each opponent. */
function distinct(opponents: Acquaintance[]): Acquaintance[] {
  return opponents.filter(
    ({ id }, index) => opponents.findLastIndex((each) => isSamePerson(each.id, id)) === index,
  );
}

export function opponentsPlayed(record: ActorRecord): Acquaintance[] {
  return distinct([...record.acquaintances.opponents, ...opponentsIn(record.history)]);
}

/** Once these lines have been folded away. The Clans of those who no longer fit are still known. */
export function foldAcquaintances(record: ActorRecord, lines: HistoryEntry[], share: number): Acquaintances {
  const before = record.acquaintances;
  const all = distinct([...before.opponents, ...opponentsIn(lines)]);
  const forgotten = all.slice(0, -Math.ceil(MAX_ACQUAINTANCES * share));
  const clans = new Set([...before.clans, ...forgotten.flatMap(({ clan }) => clan ?? [])]);
  return { opponents: all.slice(forgotten.length), clans: [...clans].slice(0, MAX_CLANS) };
}

/** A game in the history counts whatever is set here. */
export function withAcquaintance(record: ActorRecord, opponent: Acquaintance, met: boolean): ActorRecord {
  const before = record.acquaintances;
  const others = before.opponents.filter(({ id }) => !isSamePerson(id, opponent.id));
  if (met && others.length < before.opponents.length) return record;
  return { ...record, acquaintances: { ...before, opponents: met ? [...others, opponent] : others } };
}

export function withClans(record: ActorRecord, clans: string[]): ActorRecord {
  return { ...record, acquaintances: { ...record.acquaintances, clans } };
}
