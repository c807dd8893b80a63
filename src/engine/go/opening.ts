import { at } from "../at.ts";
import type { Rolling } from "../dice/request.ts";
import { rollOff } from "../dice/roll-off.ts";
import type { GameEvent } from "../events.ts";
import type { RollMove, Step } from "../machine.ts";
import type { Terms } from "../setup.ts";
import { giveOption } from "./middle-game.ts";
import { changeSeat, type Choice, type Fact, FACTS, type GoPosition, opponentOf, RAISE } from "./position.ts";
import { rollGo } from "./roll.ts";

type GoStep = Step<GoPosition>;

function factsBought(total: number): number {
  return Math.min(FACTS.length, Math.max(0, Math.floor((total - RAISE) / RAISE)));
}

export function* open(terms: Terms, before: GoPosition, seat: number, move: RollMove): Rolling<GoStep> {
  const [paid, roll] = yield* rollGo(terms, before, seat, move);
  const factsToBuy = factsBought(roll.total);
  const position = changeSeat(paid, seat, { opening: roll.total }, { factsToBuy });
  if (factsToBuy < FACTS.length) return { position, events: [roll] };
  // With every fact paid for, there is nothing to choose.
  const all = learn(terms, position, seat, [...FACTS]);
  return { position: all.position, events: [roll, ...all.events] };
}

export function learn(terms: Terms, position: GoPosition, seat: number, facts: Fact[]): GoStep {
  const { secret } = at(position.seats, seat);
  const opponent = opponentOf(seat);
  const { voidPoints } = at(position.seats, opponent).secret;
  const known = { ...secret.known };
  for (const fact of facts)
    known[fact] = fact === "voidPoints" ? voidPoints : at(terms.players, opponent)[fact];
  return {
    position: changeSeat(position, seat, {}, { known, factsToBuy: secret.factsToBuy - facts.length }),
    events: [{ type: "learn", seat, count: facts.length, secret: facts }],
  };
}

export function* pick(terms: Terms, before: GoPosition, seat: number, choice: Choice): Rolling<GoStep> {
  const opponent = opponentOf(seat);
  const events: GameEvent[] = [{ type: "pick", seat }];
  const picked = changeSeat(before, seat, { hasPicked: true }, { pick: choice });
  const own = at(picked.seats, opponent).secret.pick;
  if (!own) return { position: picked, events };

  const shown = changeSeat(changeSeat(picked, opponent, { choice }), seat, { choice: own });
  events.push({ type: "choice", seat, choice: own }, { type: "choice", seat: opponent, choice });
  const lead = (at(shown.seats, 0).opening ?? 0) - (at(shown.seats, 1).opening ?? 0);
  let first = lead > 0 ? 0 : 1;
  if (lead === 0) {
    const event = yield* rollOff([0, 1]);
    events.push(event);
    first = event.seat;
  }
  return giveOption(terms, { ...shown, phase: "middle-game" }, first, events);
}
