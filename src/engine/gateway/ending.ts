import { at } from "../at.ts";
import type { GameEvent } from "../events.ts";
import { type Exit, type Result, type Step, withItem } from "../machine.ts";
import type { Terms } from "../setup.ts";
import { type DuelPosition, POINTS_TO_END, remaining, targetsOf } from "./position.ts";
import { variantOf } from "./variants.ts";

export const MAX_ROUNDS = 1000;
const LEAD_TO_WIN = 2;

export function putOut(position: DuelPosition, seat: number, exit: Exit, events: GameEvent[]): DuelPosition {
  events.push({ type: "exit", seat, exit });
  return { ...position, exits: withItem(position.exits, seat, exit) };
}

/** Checks for the end, and readies the next round. If `attacker` is out, the caller must roll off. */
export function endRound(
  terms: Terms,
  position: DuelPosition,
  attacker: number,
  events: GameEvent[],
): Step<DuelPosition> {
  const byLead = variantOf(terms.game).decidedBy === "lead";
  const { defender } = position;
  const beaten = !byLead && at(position.against, defender) >= POINTS_TO_END && !position.exits[defender];
  const after = beaten ? putOut(position, defender, "points", events) : position;
  const result = lastOneIn(after, events) ?? (byLead ? onPoints(after) : null) ?? adjournment(after);
  return { position: withAttacker({ ...after, result }, attacker), events };
}

export function withAttacker(position: DuelPosition, attacker: number): DuelPosition {
  const ready: DuelPosition = { ...position, next: "attack", threshold: null, attacker };
  ready.defender = targetsOf(ready)[0] ?? position.defender;
  return ready;
}

function lastOneIn(position: DuelPosition, events: GameEvent[]): Result | null {
  const last = events.findLast((event) => event.type === "exit");
  if (!last) return null;
  const [winner, rival] = remaining(position);
  if (winner === undefined) return { ending: "embarrassment", winner: null, how: "embarrassment" };
  return rival === undefined ? { ending: "win", winner, how: last.exit } : null;
}

function onPoints({ points }: DuelPosition): Result | null {
  const [a, b] = [at(points, 0), at(points, 1)];
  if (Math.max(a, b) < POINTS_TO_END) return null;
  if (a === b) return { ending: "draw", winner: null, how: "points" };
  return Math.abs(a - b) >= LEAD_TO_WIN ? { ending: "win", winner: a > b ? 0 : 1, how: "points" } : null;
}

function adjournment({ round }: DuelPosition): Result | null {
  return round >= MAX_ROUNDS ? { ending: "draw", winner: null, how: "adjournment" } : null;
}
