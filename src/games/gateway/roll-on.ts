// Rolling on: a seat rolls by itself, and its player is asked only when it matters.

import type { RollOn } from "../../core/game.ts";
import { chanceToMake, isBoosted, plannedRoll } from "../exalted/spending.ts";
import { dueGatewayRoll, possibleDefenders } from "./position.ts";
import type { GatewayTypes } from "./types.ts";

/** A defence that is this likely to fail is left to the player. */
const RISK_WORTH_ASKING = 0.15;

export const gatewayRollOn: RollOn<GatewayTypes> = {
  move(config, position, seat) {
    const plan = position.plans?.[seat];
    if (position.offer) return null;
    if (position.next === "attack") {
      const defenders = possibleDefenders(position);
      const target = defenders.length === 1 ? defenders[0] : defenders.find((each) => each === plan?.target);
      return target === undefined ? null : { ...plannedRoll(dueGatewayRoll(config, position), plan), target };
    }
    if (position.next !== "defence") return null;
    const due = dueGatewayRoll(config, position);
    const move = plannedRoll(due, plan);
    return 1 - chanceToMake(due, move) >= RISK_WORTH_ASKING ? null : move;
  },
  stoppedBy: (event) => (event.type === "point" ? [event.seat, event.against] : []),
  isWorthShowing: isBoosted,
};
