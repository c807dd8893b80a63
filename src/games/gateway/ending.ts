// How a game of Gateway ends: by Points, by a botch, at a limit or by the GM's word.

import { at } from "../../core/lists.ts";
import { type Exit, MAX_ROUNDS, type Result } from "../../core/position.ts";
import { POINTS_TO_END, possibleDefenders, seatsStillIn } from "./position.ts";
import type { GatewayConfig, GatewayEvent, GatewayPosition, GatewayStep } from "./types.ts";
import { variantOf } from "./variants.ts";

const LEAD_TO_WIN = 2;

export function putOut(
  position: GatewayPosition,
  seat: number,
  exit: Exit,
  events: GatewayEvent[],
): GatewayPosition {
  events.push({ type: "exit", seat, exit });
  return { ...position, exits: position.exits.with(seat, exit) };
}

export function lastRoundOf({ roundLimit }: GatewayConfig): number {
  return roundLimit ?? MAX_ROUNDS;
}

/** Checks for the end, and readies the next round. If `attacker` is out, the caller must roll off. */
export function endRound(
  config: GatewayConfig,
  before: GatewayPosition,
  attacker: number,
  events: GatewayEvent[],
): GatewayStep {
  const byLead = variantOf(config.game).decidedBy === "lead";
  const isCalled = before.rulings?.some(({ type }) => type === "call") ?? false;
  let position = before.rulings ? withRulings(before) : before;
  if (!byLead)
    for (const seat of seatsStillIn(position))
      if (at(position.against, seat) >= POINTS_TO_END) position = putOut(position, seat, "points", events);

  const result = lastOneIn(position, events) ?? (byLead ? onPoints(position) : null);
  if (result) position = { ...position, result };
  else if (isCalled) position = onFewestAgainst(position, "called");
  else if (position.round >= lastRoundOf(config)) position = atLastRound(config, position);
  return { position: withAttacker(position, attacker), events };
}

export function withAttacker(position: GatewayPosition, attacker: number): GatewayPosition {
  const ready: GatewayPosition = { ...position, next: "attack", threshold: null, attacker };
  ready.defender = possibleDefenders(ready)[0] ?? position.defender;
  return ready;
}

/** Applies the Points that the GM has given or taken. Between two players, one's loss is the other's Point. */
export function withRulings({ rulings = [], ...position }: GatewayPosition): GatewayPosition {
  const points = [...position.points];
  const against = [...position.against];
  for (const ruling of rulings) {
    if (ruling.type !== "point") continue;
    const change = Math.max(ruling.change, -at(against, ruling.against));
    against[ruling.against] = at(against, ruling.against) + change;
    if (points.length === 2)
      points[1 - ruling.against] = Math.max(0, at(points, 1 - ruling.against) + change);
  }
  return { ...position, points, against };
}

function lastOneIn(position: GatewayPosition, events: GatewayEvent[]): Result | null {
  const last = events.findLast((event) => event.type === "exit");
  if (!last) return null;
  const [winner, rival] = seatsStillIn(position);
  if (winner !== undefined) return rival === undefined ? { ending: "win", winner, how: last.exit } : null;
  // Only the GM's Points can put the last two out together.
  return { ending: last.exit === "embarrassment" ? "embarrassment" : "draw", winner: null, how: last.exit };
}

function onPoints({ points }: GatewayPosition): Result | null {
  const a = at(points, 0);
  const b = at(points, 1);
  if (Math.max(a, b) < POINTS_TO_END) return null;
  if (a === b) return { ending: "draw", winner: null, how: "points" };
  return Math.abs(a - b) >= LEAD_TO_WIN ? { ending: "win", winner: a > b ? 0 : 1, how: "points" } : null;
}

/** Between two players, whether the attacker's next Point would win. */
export function isGamePoint(position: GatewayPosition): boolean {
  const { points, attacker } = position;
  return (
    onPoints({ ...position, points: points.with(attacker, at(points, attacker) + 1) })?.winner === attacker
  );
}

/** The end of a game that has run out of rounds. */
export function atLastRound(
  { roundLimit }: GatewayConfig,
  position: GatewayPosition,
): GatewayPosition & { result: Result } {
  if (roundLimit !== null) return onFewestAgainst(position, "limit");
  return { ...position, result: { ending: "draw", winner: null, how: "adjournment" } };
}

/** The fewest Points against wins. Those who share that draw, and the rest have lost. */
function onFewestAgainst(position: GatewayPosition, how: string): GatewayPosition & { result: Result } {
  const stillIn = seatsStillIn(position);
  const fewest = Math.min(...stillIn.map((seat) => at(position.against, seat)));
  const leaders = stillIn.filter((seat) => position.against[seat] === fewest);
  if (leaders.length === 1) return { ...position, result: { ending: "win", winner: at(leaders, 0), how } };
  const exits = position.exits.map((exit, seat) => exit ?? (leaders.includes(seat) ? null : "points"));
  return { ...position, exits, result: { ending: "draw", winner: null, how } };
}
