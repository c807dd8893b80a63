// A record's totals include its private games. These take them out again, for those who had no seat.

import { fromKeys, keysOf } from "../core/lists.ts";
import { findLastClaim } from "./claims.ts";
import { type Hours, roundHours } from "./hours.ts";
import {
  type ActorRecord,
  type HistoryEntry,
  isSamePerson,
  type Opponent,
  type PrivateTotals,
  withoutEntry,
} from "./record.ts";
import { addTally, gamesIn, NO_GAMES, type Tally } from "./tally.ts";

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
  foldedOpponents: Opponent[],
): PrivateTotals | undefined {
  if (!before && !lines.some((line) => line.private)) return undefined;
  let { results, hours, others } = before ?? NOTHING_PRIVATE;
  let opponents = before?.opponents ?? [];
  const without = (opponent: Opponent): typeof opponents =>
    opponents.filter((each) => !isInTotal(each, opponent));
  for (const line of lines) {
    hours = applyLine(hours, line, line.private === true).hidden;
    if (!line.private || !line.game) continue;
    results = { ...results, [line.game]: addTally(results[line.game] ?? NO_GAMES, line.tally) };
    for (const { id, name, isNPC } of line.opponents.filter(({ rival }) => rival)) {
      const opponent = { id, name, isNPC };
      const tally = addTally(tallyAgainst(opponents, opponent), line.tally);
      opponents = [...without(opponent), { ...opponent, tally }];
    }
  }
  for (const opponent of foldedOpponents) {
    others = addTally(others, tallyAgainst(opponents, opponent));
    opponents = without(opponent);
  }
  return { results, hours, others, opponents };
}

/** A total that has no name is for all of that actor's games. */
function isInTotal(total: Opponent, opponent: Opponent): boolean {
  return total.name ? isSamePerson(total, opponent) : total.id === opponent.id;
}

function tallyAgainst(totals: PrivateTotals["opponents"], opponent: Opponent): Tally {
  return totals.find((each) => isInTotal(each, opponent))?.tally ?? NO_GAMES;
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
  return {
    ...whole,
    history,
    playing: whole.playing.filter((line) => !isHidden(line)),
    results: fromKeys(keysOf(record.results), (game) =>
      addTally(record.results[game], foldedPrivate.results[game] ?? NO_GAMES, -1),
    ),
    training: fromKeys(keysOf(whole.training), (target) => {
      const held = whole.training[target];
      const hidden = hiddenHours[target];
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
      .map((each) => ({
        ...each,
        tally: addTally(each.tally, tallyAgainst(foldedPrivate.opponents, each), -1),
      }))
      .filter(({ tally }) => gamesIn(tally) > 0),
    others: addTally(record.others, foldedPrivate.others, -1),
  };
}
