// What lasts only for a day: rounds of study, and daily resources spent. Each line says its day, so that
// ending a day writes to no record, and undoing a game undoes its share.

import { MAX_STUDY } from "../core/game.ts";
import { addAmounts } from "../core/resources.ts";
import { isSamePerson } from "./acquaintances.ts";
import type { Acquaintance, ActorRecord, DayTotals, HistoryEntry, WatchedGame } from "./record.ts";

/** A game can outlast its day, so the one before is kept too. */
const DAYS_KEPT = 2;
const MAX_STUDIED = 50;
const WATCHED_KEPT = 50;

function withStudy(
  study: DayTotals["study"],
  { id, name }: Acquaintance,
  rounds: number,
): DayTotals["study"] {
  const old = study.find((each) => isSamePerson(each.id, id));
  const sum = { id, name, rounds: (old?.rounds ?? 0) + rounds };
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

function roundsIn({ study }: DayTotals, opponent: string): number {
  return study.find(({ id }) => isSamePerson(id, opponent))?.rounds ?? 0;
}

export function roundsOfStudy(totals: DayTotals, opponent: string): number {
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
  const change = rounds - roundsIn(totalsOn(record, day), opponent.id);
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
