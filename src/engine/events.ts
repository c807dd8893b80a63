import type { ExaltedRoll, Pool } from "./dice/exalted.ts";
import type { KeptRoll } from "./dice/roll-keep.ts";
import type { Choice, Fact } from "./go/position.ts";
import type { Exit } from "./machine.ts";

// A `secret` is for its seat alone. `eventView` blanks it for everyone else.

export interface ExaltedRollEvent extends ExaltedRoll {
  type: "attack" | "defence" | "punish" | "meditation";
  seat: number;
  /** The other player of the exchange. */
  against: number | null;
  round: number;
  difficulty: number;
  secret: Pool | null;
}

export interface GoRollEvent {
  type: "opening" | "focus" | "endgame";
  seat: number;
  round: number;
  tn: number;
  total: number;
  secret: (KeptRoll & { trait: Choice; raises: number; voidSpent: number }) | null;
}

export interface RollOffEvent {
  type: "roll-off";
  seat: number;
  /** Each throw lists the seats that took part, with their faces. */
  throws: [seat: number, face: number][][];
}

export type GameEvent =
  | ExaltedRollEvent
  | GoRollEvent
  | RollOffEvent
  | { type: "point" | "seize" | "embarrassment"; seat: number; against: number }
  | { type: "exit"; seat: number; exit: Exit }
  | { type: "bank"; seat: number; successes: number }
  | { type: "learn"; seat: number; count: number; secret: Fact[] | null }
  | { type: "pick"; seat: number }
  | { type: "choice"; seat: number; choice: Choice }
  | { type: "pass"; seat: number; round: number; forced: boolean }
  | { type: "wounds"; seat: number; wounds: number; level: number };

export function isExaltedRoll(event: GameEvent): event is ExaltedRollEvent {
  return "difficulty" in event;
}

export function isGoRoll(event: GameEvent): event is GoRollEvent {
  return "tn" in event;
}

/** The last so many rolls, and all that followed the first of them. */
export function lastRolls(events: GameEvent[], count: number): GameEvent[] {
  const rolls = events.flatMap((event, index) => (isExaltedRoll(event) || isGoRoll(event) ? [index] : []));
  return events.slice(rolls.at(-count) ?? 0);
}
