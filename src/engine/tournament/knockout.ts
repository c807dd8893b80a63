import { type Schedule, seatsOf, type Table, winnerOf } from "./types.ts";

/** Seeds from the top of the bracket down, so that the best meet last: 0 3 1 2 for four. */
function seedOrder(size: number): number[] {
  return size <= 1 ? [0] : seedOrder(size / 2).flatMap((seed) => [seed, size - 1 - seed]);
}

export function knockoutRounds({ entrants, rounds: [first] }: Schedule): number {
  const size = first ? first.length * 2 : entrants.filter(({ withdrawn }) => !withdrawn).length;
  return Math.max(1, Math.ceil(Math.log2(size)));
}

/** Who goes into the next round, from the top of the bracket down. A gap is a bye for its neighbour. */
export function contenders(schedule: Schedule): (string | null)[] {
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

export function pairKnockout(schedule: Schedule): Table[] {
  const line = contenders(schedule);
  const tables: Table[] = [];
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

/** Every slot of every round, with null where no table is set yet. */
export function bracketOf(schedule: Schedule): (Table | null)[][] {
  const total = knockoutRounds(schedule);
  return Array.from({ length: total }, (_, round) =>
    Array.from(
      { length: 2 ** (total - round - 1) },
      (__, slot) => schedule.rounds[round]?.find((table) => table.slot === slot) ?? null,
    ),
  );
}
