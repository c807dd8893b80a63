import { faultyPart } from "./bonus.ts";
import type { Rolling } from "./dice/request.ts";
import { duel } from "./gateway/duel.ts";
import type { DuelPosition } from "./gateway/position.ts";
import { type FrogPosition, spiritFrog } from "./gateway/spirit-frog.ts";
import { go } from "./go/go.ts";
import type { GoPosition } from "./go/position.ts";
import type { Illegal, Move, MoveType, Rules, Step } from "./machine.ts";
import type { Terms } from "./setup.ts";
import type { Game } from "./stats.ts";

export type Position = DuelPosition | FrogPosition | GoPosition;

const RULES: Record<Game, Rules<Position>> = {
  gateway: duel,
  "hunting-cat": duel,
  "guardian-gate": duel,
  "spirit-frog": spiritFrog,
  go,
};

export function begin(terms: Terms): Rolling<Step<Position>> {
  return RULES[terms.game].begin(terms);
}

/** What a seat may do now, besides resigning. */
export function options(terms: Terms, position: Position, seat: number): MoveType[] {
  return isIn(position, seat) ? RULES[terms.game].options(terms, position, seat) : [];
}

/** The seats that the game waits for. */
export function movers(terms: Terms, position: Position): number[] {
  return terms.players.flatMap((_, seat) => (options(terms, position, seat).length ? [seat] : []));
}

export function isIn(position: Position, seat: number): boolean {
  return !position.result && position.exits[seat] === null;
}

/** Why a move is illegal, or null when it may be played. */
export function objection(terms: Terms, position: Position, seat: number, move: Move): Illegal | null {
  if (position.result) return "game-over";
  if (move.type === "resign") return isIn(position, seat) ? null : "not-your-move";
  if (!options(terms, position, seat).includes(move.type)) return "not-your-move";
  if ("bonus" in move && move.bonus && faultyPart(terms.game, move.bonus)) return "bad-bonus";
  return RULES[terms.game].objection(terms, position, seat, move);
}

/** Plays a move, leaving the given position as it was. An illegal one throws before any die is asked for. */
export function play(terms: Terms, position: Position, seat: number, move: Move): Rolling<Step<Position>> {
  const illegal = objection(terms, position, seat, move);
  if (illegal) throw new RangeError(`Seat ${seat} can't ${move.type}: ${illegal}.`);
  return RULES[terms.game].play(terms, position, seat, move);
}

/** The built-in player's move, for a seat that the game waits for. */
export function builtInMove(terms: Terms, position: Position, seat: number): Move {
  return RULES[terms.game].builtIn(terms, position, seat);
}
