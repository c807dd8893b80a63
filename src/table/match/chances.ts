import { at } from "../../engine/at.ts";
import type { Position } from "../../engine/games.ts";
import { isSolvable, oddsFrom, QUICK } from "../../engine/odds/odds.ts";
import { type Moment, spread } from "../../engine/odds/swing.ts";
import type { Terms } from "../../engine/setup.ts";
import { breathe } from "../relay/queue.ts";
import type { LogEntry } from "../schemas/match.ts";

/** An estimate takes a moment, so a game that is played out gets only a few. */
const ESTIMATES_AN_ENTRY = 10;

/** The chances along a run of positions, the last one included. The referee stores them, so no card solves them. */
export async function momentsAlong(terms: Terms, positions: Position[]): Promise<Moment[]> {
  const telling = positions.filter(
    (position, index) =>
      index === positions.length - 1 || position.kind !== "duel" || position.next !== "defence",
  );
  const moments: Moment[] = [];
  for (const index of spread(telling.length, isSolvable(terms) ? Infinity : ESTIMATES_AN_ENTRY)) {
    await breathe();
    const position = at(telling, index);
    const win = oddsFrom(terms, position, QUICK).win.map(rounded);
    moments.push({ round: position.round, win });
  }
  return moments;
}

/** Short to store, and still never a certainty that it wasn't. */
function rounded(chance: number): number {
  if (chance < 1e-9 || chance > 1 - 1e-9) return Math.round(chance);
  return Math.min(0.9999, Math.max(0.0001, Math.round(chance * 1e4) / 1e4));
}

/** The entries that no take-back has undone. */
export function standingEntries(log: LogEntry[]): LogEntry[] {
  const undone = new Set(log.map(({ undoes }) => undoes));
  return log.filter((_, index) => !undone.has(index));
}
