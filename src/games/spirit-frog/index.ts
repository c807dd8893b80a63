// Spirit Frog, the form of Gateway that is played alone.

import type { Successes } from "../../core/dice/exalted.ts";
import { type Rolling, withoutDice } from "../../core/dice/request.ts";
import type { GameDefinition, Step } from "../../core/game.ts";
import { chooseSpending } from "../exalted/budget.ts";
import { exaltedMoves, exaltedView, isExaltedRoll, makeRoll } from "../exalted/roll.ts";
import {
  EXALTED_BONUS_PARTS,
  exaltedModifiers,
  isBoosted,
  isPlanSpent,
  plannedRoll,
  whyNotSpendable,
} from "../exalted/spending.ts";
import { EXALTED_RESOURCES, hasChoices } from "../exalted/stats.ts";
import { ExaltedMove } from "../exalted/types.ts";
import {
  dueFrogRoll,
  FROG,
  FROG_RULES,
  FROG_STATS,
  FrogEvent,
  FrogPosition,
  type FrogTypes,
  meditate,
  solveFrog,
} from "./rules.ts";

export const spiritFrog = {
  id: "spirit-frog",
  seats: [1, 1],
  stats: FROG_STATS,
  resources: EXALTED_RESOURCES,
  houseRules: FROG_RULES,
  tournamentRules: {},
  bonusParts: EXALTED_BONUS_PARTS,
  minutesPerRound: 10,
  isPlayedInRounds: false,
  hidesStats: false,
  trains: {
    group: "frog",
    targets: [
      { id: "lore", cap: 2 },
      { id: "doctrine", cap: "specialty" },
      { id: "occult", cap: 1 },
    ],
    tutoredBy: null,
  },
  rollOn: {
    move(config, position) {
      const due = dueFrogRoll(config, position);
      const plan = position.plans?.[0];
      return position.offer || isPlanSpent(due, plan) ? null : plannedRoll(due, plan);
    },
    stoppedBy: ({ type, seat }) => (type === "bank" ? [seat] : []),
    isWorthShowing: isBoosted,
  },
  exactOdds: { isSolvable: ({ players }) => !players.some(hasChoices), solve: solveFrog },
  rulings: null,
  study: null,
  schemas: { position: FrogPosition, move: ExaltedMove, event: FrogEvent },

  fitsSeats: () => true,
  begin: (_, start) => withoutDice({ position: { ...start, banked: 0 }, events: [] }),
  legalMoves: (_, position) => exaltedMoves(position),
  whyIllegal: (config, position, _, move) => whyNotSpendable(dueFrogRoll(config, position), move),
  modifiers: (config, position, _, move) =>
    exaltedModifiers(dueFrogRoll(config, position), move, position.offer),
  *play(config, before, { move, modifiers }): Rolling<Step<FrogTypes>> {
    const { events, roll, changes } = yield* makeRoll(dueFrogRoll(config, before), before, move, modifiers);
    const position = { ...before, ...changes };
    const step = roll ? meditate(config, position, roll) : { position, events: [] };
    return { position: step.position, events: [...events, ...step.events] };
  },
  resign: (_, position, seat) =>
    withoutDice<Step<FrogTypes>>({
      position: {
        ...position,
        exits: ["resignation"],
        result: { ending: "loss", winner: null, how: "resignation" },
      },
      events: [{ type: "exit", seat, exit: "resignation" }],
    }),
  builtInMove(config, position): ExaltedMove {
    // Five banked successes win, and a win is worth about as much as three Points of Gateway.
    const worthOf = (roll: Successes): number =>
      0.6 * Math.min(FROG.successesToWin, meditate(config, position, roll).position.banked);
    return chooseSpending(dueFrogRoll(config, position), position.offer, {
      situation: position.banked,
      create: () => worthOf,
    });
  },
  playerView: (position, seen) => exaltedView(position, 0, seen),
  score: () => null,
  isRoll: isExaltedRoll,
  isHeldBack: () => false,
  explodes: () => false,
  isWorthCharting: () => true,
} as const satisfies GameDefinition<FrogTypes>;
