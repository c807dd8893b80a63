// A knockout's bracket and its pairings.

import { isDecided, type Pairing, type Schedule, seatsOf, winnerOf } from "./types.ts";

/** Seeds from the top of the bracket down, so that the best meet last: 0 3 1 2 for four. */
function seedOrder(size: number): number[] {
  return size <= 1 ? [0] : seedOrder(size / 2).flatMap((seed) => [seed, size - 1 - seed]);
}

export function knockoutRounds({ entrants, rounds: [first] }: Schedule): number {
  const size = first ? first.length * 2 : entrants.filter(({ withdrawn }) => !withdrawn).length;
  return Math.max(1, Math.ceil(Math.log2(size)));
}

/** Who goes into the next round, from the top of the bracket down. A gap is a bye for its neighbour. */
export function contendersOf(schedule: Schedule): (string | null)[] {
  const { entrants, rounds } = schedule;
  const stillIn = entrants.filter(({ withdrawn }) => !withdrawn).map(({ id }) => id);
  const size = 2 ** (knockoutRounds(schedule) - rounds.length);
  const last = rounds.at(-1);
  if (!last) return seedOrder(size).map((seed) => stillIn[seed] ?? null);
  return Array.from({ length: size }, (_, slot) => {
    const table = last.find((each) => each.slot === slot);
    const winner = table ? winnerOf(table) : null;
    return winner !== null && stillIn.includes(winner) ? winner : null;
  });
}

export function pairKnockout(schedule: Schedule): Pairing[] {
  const line = contendersOf(schedule);
  const tables: Pairing[] = [];
  for (let slot = 0; slot < line.length / 2; slot++) {
    const [a, b = null] = line.slice(2 * slot, 2 * slot + 2).filter((id) => id !== null);
    if (a !== undefined) tables.push({ a, b, slot });
  }
  return tables;
}

/** How far an entrant got: the rounds sat, and one more while unbeaten and still in. */
export function reachOf({ entrants, rounds }: Schedule, id: string): number {
  const tables = rounds.flat().filter((table) => seatsOf(table).includes(id));
  const last = tables.at(-1);
  if (!last) return 0;
  if (winnerOf(last) !== id) return tables.length;
  // Whoever wins and then withdraws ranks between those they outlasted and those who play on.
  return tables.length + (entrants.find((each) => each.id === id)?.withdrawn ? 0.5 : 1);
}

/** An entrant, null for nobody, or undefined while it is still to be decided. */
type Side = string | null | undefined;

export interface Slot {
  sides: [Side, Side];
  winner: Side;
  /** The entrants who reached this slot and then withdrew. Each leaves a side empty. */
  withdrawn: string[];
}

/** Every slot of every round. Those of rounds still to come hold whoever has already got there. */
export function bracketOf(schedule: Schedule): Slot[][] {
  const total = knockoutRounds(schedule);
  const hasLeft = (side: Side): boolean =>
    schedule.entrants.some(({ id, withdrawn }) => id === side && withdrawn);
  const bracket: Slot[][] = [];
  let line: Side[] = schedule.rounds.length > 0 ? [] : contendersOf(schedule);
  for (let round = 0; round < total; round++) {
    const tables = schedule.rounds[round];
    const seated = new Set(tables?.flatMap(seatsOf));
    const isGone = (side: Side): side is string =>
      typeof side === "string" && (tables ? !seated.has(side) : hasLeft(side));
    const slots = Array.from({ length: 2 ** (total - round - 1) }, (_, slot): Slot => {
      const arriving = [line[2 * slot], line[2 * slot + 1]];
      const withdrawn = arriving.filter(isGone);
      const table = tables?.find((each) => each.slot === slot);
      if (table)
        return {
          sides: [table.a, table.b],
          winner: isDecided(table) ? winnerOf(table) : undefined,
          withdrawn,
        };
      const [a, b] = arriving.map((side) => (tables || isGone(side) ? null : side));
      return { sides: [a, b], winner: a === null ? b : b === null ? a : undefined, withdrawn };
    });
    bracket.push(slots);
    line = slots.map(({ winner }) => winner);
  }
  return bracket;
}
