import type { Bonus } from "./bonus.ts";
import type { Rolling } from "./dice/request.ts";
import type { GameEvent } from "./events.ts";
import type { Choice, Fact } from "./go/position.ts";
import type { Terms } from "./setup.ts";

export interface RollMove {
  type: "roll" | "focus";
  bonus?: Bonus;
  /** Go: spend a Void Point for 1k1. */
  void?: boolean;
  /** Hunting Cat: the defender, where there is more than one to name. */
  target?: number;
}
export type Move =
  | RollMove
  | { type: "learn"; facts: Fact[] }
  | { type: "pick"; choice: Choice }
  | { type: "pass" }
  | { type: "resign" };
export type MoveType = Move["type"];

export type Ending = "win" | "loss" | "draw" | "embarrassment";
export interface Result {
  ending: Ending;
  winner: number | null;
  how:
    | "points"
    | "punish"
    | "embarrassment"
    | "resignation"
    | "adjournment"
    | "banked"
    | "tn"
    | "wounds"
    | "total"
    | "tie";
}

/** Why a player left the game before its end, or at it. */
export type Exit = "points" | "punish" | "embarrassment" | "resignation";

/** What the positions of all five games have in common. */
export interface Progress {
  /** Rounds begun; in Go, middle-game turns. */
  round: number;
  /** Who has rolled. A roll-off doesn't count. */
  rolled: boolean[];
  exits: (Exit | null)[];
  result: Result | null;
}

export interface Step<Position> {
  position: Position;
  events: GameEvent[];
}

export type Illegal = "game-over" | "not-your-move" | "bad-bonus" | "bad-target" | "bad-fact" | "no-void";

/** A game's rules. `play` takes only moves that `options` and `objection` have let through. */
export interface Rules<Position extends Progress> {
  begin(terms: Terms): Rolling<Step<Position>>;
  options(terms: Terms, position: Position, seat: number): MoveType[];
  objection(terms: Terms, position: Position, seat: number, move: Move): Illegal | null;
  play(terms: Terms, position: Position, seat: number, move: Move): Rolling<Step<Position>>;
  builtIn(terms: Terms, position: Position, seat: number): Move;
}

export function withItem<T>(items: readonly T[], index: number, item: T): T[] {
  const copy = items.slice();
  copy[index] = item;
  return copy;
}

/** The start that every game shares. */
export function noProgress({ players }: Terms): Progress {
  return { round: 0, rolled: players.map(() => false), exits: players.map(() => null), result: null };
}
