// Go's second step: Focus or Pass.

import type { Rolling } from "../../core/dice/request.ts";
import type { Turn } from "../../core/game.ts";
import { at } from "../../core/lists.ts";
import { changeSeat, opponentOf, RAISE, voidPointsLeft } from "./position.ts";
import { focusesLeft, rollGo } from "./roll.ts";
import type { GoConfig, GoEvent, GoPosition, GoStep, GoTypes } from "./types.ts";

export function canFocus(config: GoConfig, position: GoPosition, seat: number): boolean {
  return focusesLeft(config, position, seat) > 0 || voidPointsLeft(position, seat) > 0;
}

export function* rollFocus(config: GoConfig, before: GoPosition, turn: Turn<GoTypes>): Rolling<GoStep> {
  const { seat } = turn;
  const [rolled, roll] = yield* rollGo(config, before, turn);
  if (!roll) return { position: rolled, events: [] };
  const { focuses, stones } = at(rolled.seats, seat);
  const succeeds = roll.total >= rolled.tn;
  const position = changeSeat({ ...rolled, passed: false }, seat, {
    focuses: focuses + 1,
    stones: stones + Number(succeeds),
  });
  if (succeeds) return giveOption(config, { ...position, tn: position.tn + RAISE }, opponentOf(seat), [roll]);
  return {
    position: { ...position, phase: "endgame" },
    events: [roll, { type: "pass", seat, round: position.round, forced: true }],
  };
}

export function passOption(
  config: GoConfig,
  before: GoPosition,
  seat: number,
  earlier: GoEvent[] = [],
): GoStep {
  const forced = !canFocus(config, before, seat);
  const position = { ...before, round: before.round + 1, passed: true };
  const events: GoEvent[] = [...earlier, { type: "pass", seat, round: position.round, forced }];
  if (forced || before.passed) return { position: { ...position, phase: "endgame" }, events };
  return giveOption(config, position, opponentOf(seat), events);
}

/** A player who can't Focus has nothing to decide, so their Pass needs no move. */
export function giveOption(config: GoConfig, before: GoPosition, seat: number, events: GoEvent[]): GoStep {
  const position = { ...before, option: seat };
  return canFocus(config, position, seat) ? { position, events } : passOption(config, position, seat, events);
}
