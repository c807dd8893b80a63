// Go's first step: the opening rolls, the facts that they buy, and the Choices.

import { type Rolling, rollOff } from "../../core/dice/request.ts";
import type { Turn } from "../../core/game.ts";
import { at } from "../../core/lists.ts";
import { giveOption } from "./middle-game.ts";
import { changeSeat, opponentOf, RAISE, voidPointsLeft } from "./position.ts";
import { rollGo } from "./roll.ts";
import {
  type Choice,
  type Fact,
  FACTS,
  type GoConfig,
  type GoEvent,
  type GoPosition,
  type GoStep,
  type GoTypes,
} from "./types.ts";

function factsBought(total: number): number {
  return Math.min(FACTS.length, Math.max(0, Math.floor((total - RAISE) / RAISE)));
}

export function* rollOpening(config: GoConfig, before: GoPosition, turn: Turn<GoTypes>): Rolling<GoStep> {
  const { seat } = turn;
  const [rolled, roll] = yield* rollGo(config, before, turn);
  if (!roll) return { position: rolled, events: [] };
  const factsToBuy = factsBought(roll.total);
  const position = changeSeat(rolled, seat, { opening: roll.total }, { factsToBuy });
  if (factsToBuy < FACTS.length) return { position, events: [roll] };
  // With every fact paid for, there is nothing to choose.
  const all = learnFacts(config, position, seat, [...FACTS]);
  return { position: all.position, events: [roll, ...all.events] };
}

export function learnFacts(config: GoConfig, position: GoPosition, seat: number, facts: Fact[]): GoStep {
  const { secret } = at(position.seats, seat);
  const opponent = opponentOf(seat);
  const voidPoints = voidPointsLeft(position, opponent);
  const known = { ...secret.known };
  for (const fact of facts)
    known[fact] = fact === "voidPoints" ? voidPoints : at(config.players, opponent)[fact];
  return {
    position: changeSeat(position, seat, {}, { known, factsToBuy: secret.factsToBuy - facts.length }),
    events: [{ type: "learn", seat, count: facts.length, secret: facts }],
  };
}

export function* pickChoice(
  config: GoConfig,
  before: GoPosition,
  seat: number,
  choice: Choice,
): Rolling<GoStep> {
  const opponent = opponentOf(seat);
  const events: GoEvent[] = [{ type: "pick", seat }];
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
  return giveOption(config, { ...shown, phase: "middle-game" }, first, events);
}
