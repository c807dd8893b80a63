// Go's third step: the Endgame rolls, Wounds and the result.

import type { Rolling } from "../../core/dice/request.ts";
import type { Turn } from "../../core/game.ts";
import { at } from "../../core/lists.ts";
import type { Modifier } from "../../core/modifiers.ts";
import type { Result } from "../../core/position.ts";
import { changeSeat, opponentOf } from "./position.ts";
import { chanceOfTotal, rollGo } from "./roll.ts";
import {
  type GoConfig,
  type GoEvent,
  type GoPosition,
  type GoStep,
  type GoTypes,
  WOUND_LEVELS,
} from "./types.ts";

const OUT = WOUND_LEVELS.indexOf("out");

/** Each level holds Intelligence × 2, and Out × 5. A level is left on taking more than it holds. */
export function woundLevel(wounds: number, intelligence: number): number {
  let level = 0;
  for (let left = wounds; level <= OUT; level++) {
    left -= intelligence * (level === OUT ? 5 : 2);
    if (left <= 0) break;
  }
  return level;
}

export function* rollEndgame(config: GoConfig, before: GoPosition, turn: Turn<GoTypes>): Rolling<GoStep> {
  const [rolled, roll] = yield* rollGo(config, before, turn);
  if (!roll) return { position: rolled, events: [] };
  const position = changeSeat(rolled, turn.seat, { endgame: roll.total });
  const totals = position.seats.flatMap((each) => each.endgame ?? []);
  return totals.length === 2 ? decide(config, position, totals, [roll]) : { position, events: [roll] };
}

function decide(config: GoConfig, before: GoPosition, totals: number[], events: GoEvent[]): GoStep {
  const reached = totals.map((total) => Number(total >= before.tn));
  const unhurt = [0, 0];
  let position = before;
  if (reached.every(Boolean)) {
    for (const seat of [0, 1]) {
      const taken = at(totals, opponentOf(seat)) - before.tn;
      const level = woundLevel(taken, at(config.players, seat).intelligence);
      position = changeSeat(position, seat, { wounds: { taken, level } });
      events.push({ type: "wounds", seat, wounds: taken, level });
      unhurt[seat] = -level;
    }
  }
  const onTotals = config.rules.goTie === "higher-total" ? higher(totals, "total") : null;
  const result = higher(reached, "tn") ?? onLevels(unhurt) ?? onTotals;
  return {
    position: { ...position, result: result ?? { ending: "draw", winner: null, how: "tie" } },
    events,
  };
}

/** The gaps in Wound Levels from which a win is told as clear, and as a rout. */
const CLEAR = 2;
const ROUT = 4;

function onLevels(unhurt: number[]): Result | null {
  const result = higher(unhurt, "wounds");
  const gap = Math.abs(at(unhurt, 0) - at(unhurt, 1));
  return result && { ...result, margin: gap >= ROUT ? "rout" : gap >= CLEAR ? "clear" : "narrow" };
}

function higher(scores: number[], how: Result["how"]): Result | null {
  const lead = at(scores, 0) - at(scores, 1);
  return lead === 0 ? null : { ending: "win", winner: lead > 0 ? 0 : 1, how };
}

const MOST_WOUNDS = 256;

/** The median of the Wounds that an Endgame roll with these modifiers deals. */
export function likelyWounds(
  config: GoConfig,
  { tn }: GoPosition,
  seat: number,
  modifiers: Modifier[],
): number {
  let wounds = 0;
  for (let step = MOST_WOUNDS / 2; step >= 1; step /= 2)
    if (chanceOfTotal(config, seat, "awareness", modifiers, tn + wounds + step) >= 0.5) wounds += step;
  return wounds;
}
