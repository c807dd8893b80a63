// The built-in player of Go.

import { at } from "../../core/lists.ts";
import { voidPointsLeft } from "./position.ts";
import { chanceOfTotal, focusesLeft, rerollsOf, totalOfRoll } from "./roll.ts";
import { knowsTechnique } from "./school.ts";
import {
  type Choice,
  CHOICES,
  type Fact,
  FACTS,
  type GoConfig,
  type GoMove,
  type GoPosition,
  type GoRoll,
  type GoSecret,
} from "./types.ts";

const UNKNOWN = 2.5;
/** Luck can't make a roll worse, but what is left of it serves the day's other games. */
const LUCK_WORTH_TRYING = 0.4;
const GO_WORTH_REROLLING = 7;

/** Decides from the seat's own stats and secret, and from what everyone can see. */
export function chooseGoMove(config: GoConfig, position: GoPosition, seat: number): GoMove {
  const { opening, secret } = at(position.seats, seat);
  const voidPoints = voidPointsLeft(position, seat);
  if (secret.offer) return chooseReroll(config, position, seat, secret.offer);
  if (position.phase === "endgame")
    return { type: "roll", void: voidPoints > Number(prefersReroll(config, seat)) };
  // Measured: 1k1 in the Endgame is the best use of one Void Point, and further Focuses of the rest.
  if (position.phase === "middle-game")
    return { type: focusesLeft(config, position, seat) > 0 || voidPoints > 1 ? "focus" : "pass" };
  if (opening === null) return { type: "roll" };
  if (secret.factsToBuy === 0) return { type: "pick", choice: weakest(secret) };
  return { type: "learn", facts: factsToLearn(secret) };
}

/** Measured: with most dice under their Go, a student does better to keep their last Void Point for the reroll. */
function prefersReroll(config: GoConfig, seat: number): boolean {
  return knowsTechnique(config, seat, "triumph") && at(config.players, seat).go >= GO_WORTH_REROLLING;
}

/** The most useful facts that the seat has paid for. */
export function factsToLearn({ known, factsToBuy }: GoSecret): Fact[] {
  return FACTS.filter((fact) => !(fact in known)).slice(0, factsToBuy);
}

/** The Choice to pick for the opponent: the lowest trait, as far as the seat knows. */
export function weakest({ known }: GoSecret): Choice {
  return CHOICES.reduce((best, choice) =>
    (known[choice] ?? UNKNOWN) < (known[best] ?? UNKNOWN) ? choice : best,
  );
}

/** Measured: a reroll is worth more in the Endgame than on a Focus, which earns its Free Raise even if it fails. */
function chooseReroll(config: GoConfig, position: GoPosition, seat: number, roll: GoRoll): GoMove {
  if (position.phase !== "endgame") return { type: "keep" };
  const kinds = rerollsOf(config, position, seat, roll);
  const chanceOfBetter = kinds.includes("luck")
    ? chanceOfTotal(config, seat, roll.trait, roll.modifiers, totalOfRoll(roll) + 1)
    : 0;
  if (chanceOfBetter >= LUCK_WORTH_TRYING) return { type: "reroll", by: "luck" };
  return kinds.includes("void") ? { type: "reroll", by: "void" } : { type: "keep" };
}
