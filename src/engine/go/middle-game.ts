import { at } from "../at.ts";
import type { Rolling } from "../dice/request.ts";
import type { GameEvent } from "../events.ts";
import type { RollMove, Step } from "../machine.ts";
import type { Terms } from "../setup.ts";
import { changeSeat, type GoPosition, opponentOf, RAISE } from "./position.ts";
import { focusesLeft, rollGo } from "./roll.ts";

type GoStep = Step<GoPosition>;

export function canFocus(terms: Terms, position: GoPosition, seat: number): boolean {
  return focusesLeft(terms, position, seat) > 0 || at(position.seats, seat).secret.voidPoints > 0;
}

export function* focus(terms: Terms, before: GoPosition, seat: number, move: RollMove): Rolling<GoStep> {
  const [paid, roll] = yield* rollGo(
    terms,
    { ...before, round: before.round + 1, passed: false },
    seat,
    move,
  );
  const { focuses, stones } = at(paid.seats, seat);
  const succeeds = roll.total >= paid.tn;
  const position = changeSeat(paid, seat, { focuses: focuses + 1, stones: stones + Number(succeeds) });
  if (succeeds) return giveOption(terms, { ...position, tn: position.tn + RAISE }, opponentOf(seat), [roll]);
  return {
    position: { ...position, phase: "endgame" },
    events: [roll, { type: "pass", seat, round: position.round, forced: true }],
  };
}

export function pass(terms: Terms, before: GoPosition, seat: number, earlier: GameEvent[] = []): GoStep {
  const forced = !canFocus(terms, before, seat);
  const position = { ...before, round: before.round + 1, passed: true };
  const events: GameEvent[] = [...earlier, { type: "pass", seat, round: position.round, forced }];
  if (forced || before.passed) return { position: { ...position, phase: "endgame" }, events };
  return giveOption(terms, position, opponentOf(seat), events);
}

/** A player who can't Focus has nothing to decide, so their Pass needs no move. */
export function giveOption(terms: Terms, before: GoPosition, seat: number, events: GameEvent[]): GoStep {
  const position = { ...before, option: seat };
  return canFocus(terms, position, seat) ? { position, events } : pass(terms, position, seat, events);
}
