// What every game's narration uses.

import type { GameEvent, RollOffEvent } from "../../core/events.ts";
import { at } from "../../core/lists.ts";
import type { Match } from "../../storage/match.ts";

/** The names that a line of narration is filled in with. */
export function namesIn({ seats }: Match, event: GameEvent): { name: string; other: string } {
  const other = "against" in event ? event.against : 1 - event.seat;
  return { name: seats[event.seat]?.name ?? "", other: seats[Number(other ?? -1)]?.name ?? "" };
}

export function rollOffFaces({ throws }: RollOffEvent): string {
  const bestFirst = (seats: RollOffEvent["throws"][number]): number[] =>
    seats.map(([, face]) => face).sort((a, b) => b - a);
  return throws.map((each) => bestFirst(each).join("–")).join(", ");
}

export const PHRASES = ["a", "b", "c", "d"] as const;

/** Picks one of a line's four wordings. Neighbouring lines pass numbers that differ, such as their round. */
export function phraseFor(count: number): (typeof PHRASES)[number] {
  return at(PHRASES, count % PHRASES.length);
}

/** A player's own words are put in quotation marks, which they may have typed already. */
export function unquoted(line: string): string {
  return line.trim().replace(/^["“„«]\s*([^"“”«»]*?)\s*["”“»]$/u, "$1");
}
