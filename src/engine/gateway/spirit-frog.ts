import { at } from "../at.ts";
import { type Bonus, totalOf } from "../bonus.ts";
import { type Pool, rollPool, type Successes, thresholdOf } from "../dice/exalted.ts";
import { noProgress, type Progress, type Result, type Rules, type Step } from "../machine.ts";
import type { Terms } from "../setup.ts";

export const FROG = { firstDifficulty: 5, lostAt: 1, successesToWin: 5, minutes: 10 } as const;

export interface FrogPosition extends Progress {
  kind: "frog";
  banked: number;
}

export const spiritFrog: Rules<FrogPosition> = {
  // eslint-disable-next-line require-yield -- one player needs no roll-off
  *begin(terms) {
    return { position: frogStart(terms), events: [] };
  },

  options: () => ["roll"],

  objection: (_, __, ___, move) => (move.type === "roll" && move.void ? "no-void" : null),

  *play(terms, position, seat, move) {
    if (move.type !== "roll") return resign(position);
    const pool = frogPool(terms, move.bonus);
    const roll = yield* rollPool(pool);
    const step = meditate(terms, position, roll);
    const { round } = step.position;
    const difficulty = frogDifficulty(position);
    step.events.unshift({
      type: "meditation",
      seat,
      against: null,
      round,
      difficulty,
      ...roll,
      secret: pool,
    });
    return step;
  },

  builtIn: () => ({ type: "roll" }),
};

export function frogStart(terms: Terms): FrogPosition {
  return { kind: "frog", ...noProgress(terms), banked: 0 };
}

export function frogDifficulty({ round }: Progress): number {
  return FROG.firstDifficulty - round;
}

export function frogPool(terms: Terms, bonus?: Bonus): Pool {
  const { intelligence, lore, doctrine, extra } = at(terms.players, 0);
  const standing = at(terms.standing, 0);
  return {
    trait: intelligence,
    ability: lore,
    specialty: doctrine,
    penalty: 0,
    bonusDice: totalOf("dice", standing, bonus),
    bonusSuccesses: totalOf("successes", standing, bonus),
    extra,
  };
}

/** What a roll does to the game. It needs no dice, so the exact odds walk the same rules. */
export function meditate(terms: Terms, position: FrogPosition, roll: Successes): Step<FrogPosition> {
  const threshold = thresholdOf(roll, frogDifficulty(position));
  const successes =
    threshold === null
      ? 0
      : { threshold, "threshold-plus-one": threshold + 1, all: roll.successes }[terms.rules.frogBanks];
  const after = {
    ...position,
    round: position.round + 1,
    rolled: [true],
    banked: position.banked + successes,
  };
  return {
    position: { ...after, result: resultOf(after) },
    events: successes ? [{ type: "bank", seat: 0, successes }] : [],
  };
}

function resultOf(position: FrogPosition): Result | null {
  if (position.banked >= FROG.successesToWin) return { ending: "win", winner: 0, how: "banked" };
  return frogDifficulty(position) <= FROG.lostAt ? { ending: "loss", winner: null, how: "banked" } : null;
}

function resign(position: FrogPosition): Step<FrogPosition> {
  return {
    position: {
      ...position,
      exits: ["resignation"],
      result: { ending: "loss", winner: null, how: "resignation" },
    },
    events: [{ type: "exit", seat: 0, exit: "resignation" }],
  };
}
