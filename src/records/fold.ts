// Folding a record: its oldest lines and placings give way to totals, so that it stays small.

import { foldPrivate } from "./privacy.ts";
import type { ActorRecord, Placing } from "./record.ts";
import { foldAcquaintances, foldDays } from "./study.ts";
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
  const foldedPrivate = foldPrivate(record.foldedPrivate, dropped, rare);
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

/** Sets the record's placing in a tournament, or with null takes it off. Doing so twice is the same as once. */
export function withPlacing(record: ActorRecord, id: string, placing: Placing | null): ActorRecord {
  const folded = record.foldedPlacings.find((each) => each.id === id);
  if (folded) return withFoldedPlacing(record, folded, placing);
  const old = record.placings.find((each) => each.id === id);
  if (!placing) return { ...record, placings: record.placings.filter((each) => each !== old) };
  if (old) return { ...record, placings: record.placings.map((each) => (each === old ? placing : each)) };
  return isLongFolded(record, placing) ? record : { ...record, placings: [...record.placings, placing] };
}

function withFoldedPlacing(
  record: ActorRecord,
  folded: ActorRecord["foldedPlacings"][number],
  placing: Placing | null,
): ActorRecord {
  const won = placing?.place === 1;
  const { olderPlacings, foldedPlacings } = record;
  return {
    ...record,
    olderPlacings: {
      entered: olderPlacings.entered - Number(!placing),
      won: olderPlacings.won - Number(folded.won) + Number(won),
    },
    foldedPlacings: foldedPlacings.flatMap((each) =>
      each !== folded ? each : placing ? { ...each, won } : [],
    ),
  };
}

/** A placing that is older than all that are kept is among the totals already, even if its id is not. */
function isLongFolded({ placings, olderPlacings, foldedPlacings }: ActorRecord, { at }: Placing): boolean {
  return olderPlacings.entered > foldedPlacings.length && placings.every((kept) => kept.at > at);
}
