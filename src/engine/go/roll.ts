import { at } from "../at.ts";
import { totalOf } from "../bonus.ts";
import type { Rolling } from "../dice/request.ts";
import { type Hand, keptTotal, rollAndKeep } from "../dice/roll-keep.ts";
import type { GoRollEvent } from "../events.ts";
import { type RollMove, withItem } from "../machine.ts";
import type { Terms } from "../setup.ts";
import { changeSeat, type Choice, type GoPosition, type GoView, RAISE } from "./position.ts";

const ROLL_NAMES = { opening: "opening", "middle-game": "focus", endgame: "endgame" } as const;

/** Trait/Go, with the seat's standing bonus and whatever the move adds. Free Raises are apart. */
export function handOf(terms: Terms, seat: number, trait: Choice, move?: RollMove): Hand {
  const player = at(terms.players, seat);
  const standing = at(terms.standing, seat);
  const fromVoid = move?.void ? 1 : 0;
  return {
    rolled: player[trait] + player.go + fromVoid + totalOf("dice", standing, move?.bonus),
    kept: player[trait] + fromVoid + totalOf("kept", standing, move?.bonus),
    flat: totalOf("flat", standing, move?.bonus),
  };
}

export function traitRolled(position: GoView, seat: number): Choice {
  return (position.phase === "middle-game" && at(position.seats, seat).choice) || "awareness";
}

/** The Focuses that a player may still declare without a Void Point. */
export function focusesLeft(terms: Terms, position: GoView, seat: number): number {
  const { choice, focuses } = at(position.seats, seat);
  return choice ? Math.max(0, at(terms.players, seat)[choice] - focuses) : 0;
}

export function voidCost(terms: Terms, position: GoView, seat: number, move: RollMove): number {
  const isFurtherFocus = move.type === "focus" && focusesLeft(terms, position, seat) === 0;
  return Number(isFurtherFocus) + Number(move.void === true);
}

/** Makes the roll that the phase calls for, and pays its Void Points. */
export function* rollGo(
  terms: Terms,
  position: GoPosition,
  seat: number,
  move: RollMove,
): Rolling<[GoPosition, GoRollEvent]> {
  const { focuses, secret } = at(position.seats, seat);
  const { phase, round, tn } = position;
  const trait = traitRolled(position, seat);
  const raises =
    totalOf("raises", at(terms.standing, seat), move.bonus) + (phase === "endgame" ? focuses : 0);
  const cost = voidCost(terms, position, seat, move);
  const roll = yield* rollAndKeep(handOf(terms, seat, trait, move), at(terms.players, seat).go > 0);
  const total = keptTotal(roll) + raises * RAISE;
  const paid = { voidPoints: secret.voidPoints - cost, voidSpent: secret.voidSpent + cost };
  return [
    changeSeat({ ...position, rolled: withItem(position.rolled, seat, true) }, seat, {}, paid),
    { type: ROLL_NAMES[phase], seat, round, tn, total, secret: { ...roll, trait, raises, voidSpent: cost } },
  ];
}
