// Rolling on: a seat rolls by itself, and its player is asked only when it matters.

import type { RollOn } from "../../core/game.ts";
import { at } from "../../core/lists.ts";
import { chanceToMake, isBoosted, isPlanSpent, plannedRoll } from "../exalted/spending.ts";
import type { RollMove } from "../exalted/types.ts";
import { dueGatewayRoll, maySpare, POINTS_TO_END, possibleDefenders, seatsStillIn } from "./position.ts";
import type { GatewayConfig, GatewayPosition, GatewayTypes } from "./types.ts";

/** A defence that is this likely to fail is risky. */
const RISK_WORTH_ASKING = 0.15;

/** The planned roll. Null if its Excellency can no longer be bought, or the seat must name a new defender. */
function plannedMove(config: GatewayConfig, position: GatewayPosition, seat: number): RollMove | null {
  const plan = position.plans?.[seat];
  const due = dueGatewayRoll(config, position);
  if (position.offer || maySpare(config, position) || isPlanSpent(due, plan)) return null;
  if (position.next !== "attack") return plannedRoll(due, plan);
  const defenders = possibleDefenders(position);
  const target = defenders.length === 1 ? defenders[0] : defenders.find((each) => each === plan?.target);
  return target === undefined ? null : { ...plannedRoll(due, plan), target };
}

function chanceToFail(config: GatewayConfig, position: GatewayPosition, move: RollMove): number {
  return 1 - chanceToMake(dueGatewayRoll(config, position), move);
}

export const gatewayRollOn: RollOn<GatewayTypes> = {
  move(config, position, seat) {
    const move = plannedMove(config, position, seat);
    if (!move || position.next === "attack") return move;
    return position.next === "defence" && chanceToFail(config, position, move) < RISK_WORTH_ASKING
      ? move
      : null;
  },
  stoppedBy: (event) => (event.type === "point" ? [event.seat, event.against] : []),
  isWorthShowing: isBoosted,
};

/** A hunt has many Points, so a seat stops only for a defence that could put it out, and while it may want other prey, for a Point against it. */
export const huntRollOn: RollOn<GatewayTypes> = {
  move(config, position, seat) {
    const move = plannedMove(config, position, seat);
    if (!move || position.next !== "defence") return move;
    const isLastLife = at(position.against, seat) >= POINTS_TO_END - 1;
    const couldBeOut = isLastLife && dueGatewayRoll(config, position).needed > 0;
    const isRisky =
      position.plans?.[seat]?.asksWhenRisky && chanceToFail(config, position, move) >= RISK_WORTH_ASKING;
    return couldBeOut || isRisky ? null : move;
  },
  stoppedBy: (event, position) =>
    event.type === "point" && seatsStillIn(position).length > 2 ? [event.against] : [],
  isWorthShowing: isBoosted,
};
