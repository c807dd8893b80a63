import { foldAcquaintances } from "./acquaintances.ts";
import { foldDays } from "./days.ts";
import { foldPrivate } from "./privacy.ts";
import type { ActorRecord } from "./record.ts";
import { addTally, gamesIn } from "./tally.ts";

const HISTORY_KEPT = 50;
/** Opponents beyond those whom the history names. */
const OPPONENTS_KEPT = 30;
const PLACINGS_KEPT = 20;
const FOLDED_PLACINGS_KEPT = 100;
/** Leaves room under 50 kB for the actor's other flags. */
const MAX_BYTES = 46_000;

/**
 * Keeps a record small by dropping old lines and rarely met opponents, which the totals still count.
 * Lines that may yet be written again are named in `unsettled`, and stay.
 */
export function foldRecord(record: ActorRecord, unsettled: (id: string) => boolean): ActorRecord {
  for (let share = 1; ; share *= 0.8) {
    const folded = foldTo(record, unsettled, share);
    if (share < 0.05 || bytesOf(JSON.stringify(folded)) <= MAX_BYTES) return folded;
  }
}

function foldTo(record: ActorRecord, unsettled: (id: string) => boolean, share: number): ActorRecord {
  const oldest = record.history.length - Math.ceil(HISTORY_KEPT * share);
  const history = record.history.filter(({ id }, index) => index >= oldest || unsettled(id));
  const named = new Set(history.flatMap((entry) => entry.opponents.map(({ id }) => id)));
  const rare = record.opponents
    .filter(({ id }) => !named.has(id))
    .reverse()
    .sort((a, b) => gamesIn(b.tally) - gamesIn(a.tally))
    .slice(Math.ceil(OPPONENTS_KEPT * share));
  const older = record.placings.slice(0, -Math.ceil(PLACINGS_KEPT * share));
  const dropped = record.history.filter((entry) => !history.includes(entry));
  const foldedPrivate = foldPrivate(
    record.foldedPrivate,
    dropped,
    rare.map(({ id }) => id),
  );
  return {
    ...record,
    ...(foldedPrivate && { foldedPrivate }),
    history,
    acquaintances:
      dropped.length + rare.length > 0 ? foldAcquaintances(record, dropped, share) : record.acquaintances,
    days: foldDays(record, dropped),
    opponents: record.opponents.filter((opponent) => !rare.includes(opponent)),
    others: rare.reduce((sum, { tally }) => addTally(sum, tally), record.others),
    placings: record.placings.slice(older.length),
    olderPlacings: {
      entered: record.olderPlacings.entered + older.length,
      won: record.olderPlacings.won + older.filter(({ place }) => place === 1).length,
    },
    foldedPlacings: [
      ...record.foldedPlacings,
      ...older.map(({ id, place }) => ({ id, won: place === 1 })),
    ].slice(-FOLDED_PLACINGS_KEPT),
  };
}

/** No character takes more than three bytes of UTF-8 for each of its code units. */
function bytesOf(text: string): number {
  return text.length + 2 * (text.match(/[^ -~]/g)?.length ?? 0);
}
