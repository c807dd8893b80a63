import { at } from "../at.ts";
import { type Bonus, totalOf } from "../bonus.ts";
import type { Pool } from "../dice/exalted.ts";
import type { Progress } from "../machine.ts";
import type { Terms } from "../setup.ts";
import { variantOf } from "./variants.ts";

export const POINTS_TO_END = 5;

/** A game of Gateway, Hunting Cat or Guardian Gate. */
export interface DuelPosition extends Progress {
  kind: "duel";
  /** The roll that comes next. */
  next: "attack" | "defence" | "punish-attacker" | "punish-defender";
  attacker: number;
  defender: number;
  /** The attack's threshold, or null when it failed. */
  threshold: number | null;
  /** Points scored by each seat, and against it. */
  points: number[];
  against: number[];
  embarrassments: number[];
}

export function rollerOf({ next, attacker, defender }: DuelPosition): number {
  return next === "attack" || next === "punish-defender" ? attacker : defender;
}

export function difficultyOf({ players }: Terms, { next, defender, threshold }: DuelPosition): number {
  if (next === "attack") return at(players, defender).war;
  return next === "defence" ? (threshold ?? 0) : 1;
}

export function poolOf(terms: Terms, seat: number, attacking: boolean, penalty: number, bonus?: Bonus): Pool {
  const { attackTrait, defenceTrait } = variantOf(terms.game);
  const player = at(terms.players, seat);
  const standing = at(terms.standing, seat);
  return {
    trait: player[attacking ? attackTrait : defenceTrait],
    ability: player.war,
    specialty: player.gateway,
    penalty,
    bonusDice: totalOf("dice", standing, bonus),
    bonusSuccesses: totalOf("successes", standing, bonus),
    extra: player.extra,
  };
}

/** The pool of the roll that comes next. */
export function nextPool(terms: Terms, position: DuelPosition, bonus?: Bonus): Pool {
  const seat = rollerOf(position);
  return poolOf(terms, seat, position.next === "attack", at(position.against, seat), bonus);
}

/** The seats still in the game. */
export function remaining({ exits }: Progress): number[] {
  const seats: number[] = [];
  exits.forEach((exit, seat) => exit ?? seats.push(seat));
  return seats;
}

/** Whom the attacker may name, starting from the seat after their own. */
export function targetsOf({ exits, attacker }: DuelPosition): number[] {
  const seats: number[] = [];
  for (let i = 1; i < exits.length; i++) {
    const seat = (attacker + i) % exits.length;
    if (!exits[seat]) seats.push(seat);
  }
  return seats;
}
