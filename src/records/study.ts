// What the School of Go asks of a record: whom a character has played, and what lasts only for a day. The history's
// lines say most of it. `acquaintances` and `days` hold what has been folded away or set by the GM.

import { MAX_STUDY } from "../core/game.ts";
import { addAmounts } from "../core/resources.ts";
import { getGame, isGameId } from "../games/index.ts";
import {
  type Acquaintance,
  type Acquaintances,
  type ActorRecord,
  type DayTotals,
  type HistoryEntry,
  isSamePerson,
  type Opponent,
  type WatchedGame,
} from "./record.ts";

export const MAX_ACQUAINTANCES = 200;
export const MAX_CLANS = 50;

function rewardsStudy(gameId: string | null): boolean {
  return isGameId(gameId) && getGame(gameId).study !== null;
}

/** A result that the GM gave to a game which was never finished is no meeting. */
export function opponentsIn(lines: HistoryEntry[]): Acquaintance[] {
  return lines
    .filter(({ game, ruled, daily }) => rewardsStudy(game) && (!ruled || daily))
    .flatMap((line) =>
      line.opponents.map(({ id, name, isNPC, clan }) => ({
        id,
        name,
        ...(isNPC && { isNPC }),
        ...(clan && { clan }),
      })),
    );
}

/** Removes repeats, keeping the latest meeting with each opponent. */
function distinct(opponents: Acquaintance[]): Acquaintance[] {
  return opponents.filter(
    (opponent, index) => opponents.findLastIndex((each) => isSamePerson(each, opponent)) === index,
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
  const others = before.opponents.filter((each) => !isSamePerson(each, opponent));
  if (met && others.length < before.opponents.length) return record;
  return { ...record, acquaintances: { ...before, opponents: met ? [...others, opponent] : others } };
}

export function withClans(record: ActorRecord, clans: string[]): ActorRecord {
  return { ...record, acquaintances: { ...record.acquaintances, clans } };
}

// What lasts only for a day: rounds of study, and daily resources spent. Each line says its day, so that
// ending a day writes to no record, and undoing a game undoes its share.

/** A game can outlast its day, so the one before is kept too. */
const DAYS_KEPT = 2;
const MAX_STUDIED = 50;
const WATCHED_KEPT = 50;

function withStudy(
  study: DayTotals["study"],
  { id, name, isNPC }: Opponent,
  rounds: number,
): DayTotals["study"] {
  const opponent = { id, name, ...(isNPC && { isNPC }) };
  const old = study.find((each) => isSamePerson(each, opponent));
  const sum = { ...opponent, rounds: (old?.rounds ?? 0) + rounds };
  return [...study.filter((each) => each !== old), ...(sum.rounds === 0 ? [] : [sum])];
}

function addLines(days: DayTotals[], day: string, lines: HistoryEntry[]): DayTotals {
  let { study, spent } = days.find((each) => each.day === day) ?? { study: [], spent: {} };
  for (const { daily, opponents } of lines) {
    if (daily?.day !== day) continue;
    spent = addAmounts(spent, daily.spent);
    for (const opponent of opponents) study = withStudy(study, opponent, daily.study);
  }
  return { day, study, spent };
}

function withDay(days: DayTotals[], totals: DayTotals): DayTotals[] {
  const kept = { ...totals, study: totals.study.slice(-MAX_STUDIED) };
  return [...days.filter(({ day }) => day !== totals.day), kept].slice(-DAYS_KEPT);
}

/** All that a day's finished games come to, played and watched. */
export function totalsOn({ days, history, watched }: ActorRecord, day: string): DayTotals {
  const totals = addLines(days, day, history);
  const study = watched
    .flatMap((line) => (line.isOver && line.day === day ? line.players : []))
    .reduce((sum, player) => withStudy(sum, player, 1), totals.study);
  return { ...totals, study };
}

function roundsIn({ study }: DayTotals, opponent: Opponent): number {
  return study.find((each) => isSamePerson(each, opponent))?.rounds ?? 0;
}

export function roundsOfStudy(totals: DayTotals, opponent: Opponent): number {
  return Math.min(MAX_STUDY, Math.max(0, roundsIn(totals, opponent)));
}

/** The days' totals once these lines have been folded away. Only the days last played on can still matter. */
export function foldDays({ days, history }: ActorRecord, lines: HistoryEntry[]): DayTotals[] {
  const latest = [...new Set(history.flatMap(({ daily }) => daily?.day ?? []))].slice(-DAYS_KEPT);
  return latest
    .filter((day) => lines.some(({ daily }) => daily?.day === day))
    .reduce((kept, day) => withDay(kept, addLines(kept, day, lines)), days);
}

/** Keeps the difference from what the day's games give, which can still be undone. */
export function withStudySet(
  record: ActorRecord,
  day: string,
  opponent: Acquaintance,
  rounds: number,
): ActorRecord {
  const change = rounds - roundsIn(totalsOn(record, day), opponent);
  const before = addLines(record.days, day, []);
  const after = { ...before, study: withStudy(before.study, opponent, change) };
  return change === 0 ? record : { ...record, days: withDay(record.days, after) };
}

/** Adds a game that is watched, in place of any with its id. Other days' are of no more use. */
export function withWatched(record: ActorRecord, line: WatchedGame): ActorRecord {
  const kept = record.watched.filter(({ id, day, isOver }) => id !== line.id && day === line.day && isOver);
  return { ...record, watched: [...kept, line].slice(-WATCHED_KEPT) };
}

export function withoutWatched(record: ActorRecord, id: string): ActorRecord {
  return { ...record, watched: record.watched.filter((line) => line.id !== id) };
}
