import type { ActorRecord, Placing } from "./record.ts";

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
