// A record's totals include its private games. These take them out again, for those who had no seat.

import { fromKeys, keysOf } from "../core/lists.ts";
import { findLastClaim } from "./claims.ts";
import { type Hours, roundHours } from "./hours.ts";
import { type ActorRecord, type HistoryEntry, type PrivateTotals, withoutEntry } from "./record.ts";
import { addTally, gamesIn, NO_GAMES } from "./tally.ts";

const NO_HOURS: Hours = { tutored: 0, untutored: 0 };
const NOTHING_PRIVATE: PrivateTotals = { results: {}, hours: {}, opponents: [], others: NO_GAMES };

type HiddenHours = PrivateTotals["hours"];

/**
 * A correction takes hidden hours first, so that it shows no more than the public games gave. A claim that would
 * take any is hidden whole, and its target's hidden hours may then be fewer than none.
 */
function applyLine(
  before: HiddenHours,
  entry: HistoryEntry,
  isHidden: boolean,
): { hidden: HiddenHours; shown: HistoryEntry["hours"] } {
  const hidden = { ...before };
  const shown = entry.hours.map(({ target, ...change }) => {
    const held = hidden[target] ?? NO_HOURS;
    const taken = eachKind((kind) => Math.min(0, Math.max(-held[kind], change[kind])));
    const part = isHidden || (entry.kind === "claim" && hasHours(taken)) ? change : taken;
    if (hasHours(part)) hidden[target] = eachKind((kind) => held[kind] + part[kind]);
    return { target, ...eachKind((kind) => change[kind] - part[kind]) };
  });
  return { hidden, shown: shown.filter(hasHours) };
}

function eachKind(hoursOf: (kind: keyof Hours) => number): Hours {
  return fromKeys(keysOf(NO_HOURS), (kind) => roundHours(hoursOf(kind)));
}

function hasHours({ tutored, untutored }: Hours): boolean {
  return tutored !== 0 || untutored !== 0;
}

/** The private totals once these lines, oldest first, and these opponents have been folded away. */
export function foldPrivate(
  before: PrivateTotals | undefined,
  lines: HistoryEntry[],
  opponentIds: string[],
): PrivateTotals | undefined {
  if (!before && !lines.some((line) => line.private)) return undefined;
  let { results, hours, others } = before ?? NOTHING_PRIVATE;
  const opponents = new Map(before?.opponents.map(({ id, tally }) => [id, tally]));
  for (const line of lines) {
    hours = applyLine(hours, line, line.private === true).hidden;
    if (!line.private || !line.game) continue;
    results = { ...results, [line.game]: addTally(results[line.game] ?? NO_GAMES, line.tally) };
    for (const { id } of line.opponents.filter(({ rival }) => rival))
      opponents.set(id, addTally(opponents.get(id) ?? NO_GAMES, line.tally));
  }
  for (const id of opponentIds) {
    others = addTally(others, opponents.get(id) ?? NO_GAMES);
    opponents.delete(id);
  }
  return { results, hours, others, opponents: [...opponents].map(([id, tally]) => ({ id, tally })) };
}

/** The record as if the hidden lines, and the private games that have folded, had never been played. */
export function withoutPrivate(
  { foldedPrivate = NOTHING_PRIVATE, ...whole }: ActorRecord,
  isHidden: (line: ActorRecord["playing"][number] | HistoryEntry) => boolean,
): ActorRecord {
  let record: ActorRecord = whole;
  let hiddenHours = foldedPrivate.hours;
  const history: HistoryEntry[] = [];
  for (const entry of whole.history) {
    const hides = isHidden(entry);
    const { hidden, shown } = applyLine(hiddenHours, entry, hides);
    hiddenHours = hidden;
    if (hides) record = withoutEntry(record, entry.id);
    else if (entry.game || shown.length > 0 || entry.hours.length === 0)
      history.push({ ...entry, hours: shown });
  }
  const against = new Map(foldedPrivate.opponents.map(({ id, tally }) => [id, tally]));
  return {
    ...whole,
    history,
    playing: whole.playing.filter((line) => !isHidden(line)),
    results: fromKeys(keysOf(record.results), (game) =>
      addTally(record.results[game], foldedPrivate.results[game] ?? NO_GAMES, -1),
    ),
    training: fromKeys(keysOf(whole.training), (target) => {
      const [held, hidden] = [whole.training[target], hiddenHours[target]];
      if (!hidden) return held;
      const claimedAt = findLastClaim({ ...whole, history }, target)?.rating ?? null;
      return {
        ...eachKind((kind) => Math.max(0, held[kind] - hidden[kind])),
        claimedAt,
        told: null,
        filledAt: null,
      };
    }),
    opponents: record.opponents
      .map((each) => ({ ...each, tally: addTally(each.tally, against.get(each.id) ?? NO_GAMES, -1) }))
      .filter(({ tally }) => gamesIn(tally) > 0),
    others: addTally(record.others, foldedPrivate.others, -1),
  };
}
