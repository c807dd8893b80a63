// The GM's changes to a proposed round.

import { isKnockoutRound, nextRound } from "./schedule.ts";
import { type Pairing, type Schedule, seatsOf } from "./types.ts";

export function swapSeats<Table extends Pairing>(
  tables: readonly Table[],
  one: string,
  other: string,
): Table[] {
  const swapped = (id: string): string => (id === one ? other : id === other ? one : id);
  return tables.map((table) => ({ ...table, a: swapped(table.a), b: table.b && swapped(table.b) }));
}

/** Whether these tables are the proposed ones, with at most some seats swapped. */
export function isReseating(proposed: readonly Pairing[], tables: readonly Pairing[]): boolean {
  const shape = (each: readonly Pairing[]): string =>
    JSON.stringify([each.map(({ b, slot }) => [b === null, slot]), each.flatMap(seatsOf).sort()]);
  return shape(proposed) === shape(tables);
}

/** Swaps seats until each wanted table is there, if its players still are. No two of them may share a player. */
export function withTables(proposed: readonly Pairing[], wanted: readonly Pairing[]): Pairing[] {
  let tables = [...proposed];
  const findTable = (id: string): Pairing | undefined => tables.find((table) => seatsOf(table).includes(id));
  const findOpponent = (id: string): string | undefined =>
    seatsOf(findTable(id) ?? { a: id, b: null }).find((each) => each !== id);
  const wantedByes = wanted.flatMap(({ a, b }) => (b === null ? a : []));
  for (const { a, b } of wanted.filter((table) => seatsOf(table).every(findTable))) {
    const opponent = findOpponent(a);
    const freeBye = tables.find((table) => table.b === null && !wantedByes.includes(table.a))?.a;
    const [one, other] =
      b === null ? [opponent && a, freeBye] : opponent ? [opponent, b] : [a, findOpponent(b)];
    if (one && other) tables = swapSeats(tables, one, other);
  }
  return tables;
}

/** Moves each wanted table back to its place in the bracket, if there is still a table of its kind there. */
function withSlots(seated: Pairing[], wanted: readonly Pairing[]): Pairing[] {
  return wanted.reduce((tables, { a, slot }) => {
    const own = tables.find((table) => seatsOf(table).includes(a));
    const other = tables.find((table) => table.slot === slot);
    if (!own || !other || (own.b === null) !== (other.b === null)) return tables;
    const swapped = swapSeats(tables, own.a, other.a);
    return own.b && other.b ? swapSeats(swapped, own.b, other.b) : swapped;
  }, seated);
}

/** The next round with the wanted tables in it. Everyone else is paired as the format would pair them alone. */
export function pairAround(schedule: Schedule, wanted: readonly Pairing[]): Pairing[] {
  const proposed = nextRound(schedule);
  const present = proposed.flatMap(seatsOf);
  const hasBye = proposed.some(({ b }) => b === null);
  const kept = wanted.filter(
    (table) => (hasBye || table.b !== null) && seatsOf(table).every((id) => present.includes(id)),
  );
  if (kept.length === 0) return proposed;
  if (isKnockoutRound(schedule, schedule.rounds.length)) return withSlots(withTables(proposed, kept), kept);
  const seated = kept.flatMap(seatsOf);
  const entrants = schedule.entrants.map((each) =>
    seated.includes(each.id) ? { ...each, sitsOut: true } : each,
  );
  return withTables(proposed, [...kept, ...nextRound({ ...schedule, entrants })]);
}
