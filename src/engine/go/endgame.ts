import { at } from "../at.ts";
import type { Rolling } from "../dice/request.ts";
import type { GameEvent } from "../events.ts";
import type { Result, RollMove, Step } from "../machine.ts";
import type { Terms } from "../setup.ts";
import { changeSeat, type GoPosition, opponentOf } from "./position.ts";
import { rollGo } from "./roll.ts";

export const WOUND_LEVELS = [
  "healthy",
  "nicked",
  "grazed",
  "hurt",
  "injured",
  "crippled",
  "down",
  "out",
  "past-out",
] as const;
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

export function* endgame(
  terms: Terms,
  before: GoPosition,
  seat: number,
  move: RollMove,
): Rolling<Step<GoPosition>> {
  const [paid, roll] = yield* rollGo(terms, before, seat, move);
  const position = changeSeat(paid, seat, { endgame: roll.total });
  const totals = position.seats.flatMap((each) => each.endgame ?? []);
  return totals.length === 2 ? decide(terms, position, totals, [roll]) : { position, events: [roll] };
}

function decide(terms: Terms, before: GoPosition, totals: number[], events: GameEvent[]): Step<GoPosition> {
  const reached = totals.map((total) => Number(total >= before.tn));
  const unhurt = [0, 0];
  let position = before;
  if (reached.every(Boolean)) {
    for (const seat of [0, 1]) {
      const taken = at(totals, opponentOf(seat)) - before.tn;
      const level = woundLevel(taken, at(terms.players, seat).intelligence);
      position = changeSeat(position, seat, { wounds: { taken, level } });
      events.push({ type: "wounds", seat, wounds: taken, level });
      unhurt[seat] = -level;
    }
  }
  const onTotals = terms.rules.goTie === "higher-total" ? higher(totals, "total") : null;
  const result = higher(reached, "tn") ?? higher(unhurt, "wounds") ?? onTotals;
  return {
    position: { ...position, result: result ?? { ending: "draw", winner: null, how: "tie" } },
    events,
  };
}

function higher(scores: number[], how: Result["how"]): Result | null {
  const lead = at(scores, 0) - at(scores, 1);
  return lead === 0 ? null : { ending: "win", winner: lead > 0 ? 0 : 1, how };
}
