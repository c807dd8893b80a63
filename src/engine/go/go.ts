import { at } from "../at.ts";
import { noProgress, type Rules, type Step, withItem } from "../machine.ts";
import type { Stats } from "../stats.ts";
import { chooseGoMove } from "./built-in.ts";
import { endgame } from "./endgame.ts";
import { canFocus, focus, pass } from "./middle-game.ts";
import { learn, open, pick } from "./opening.ts";
import { CHOICES, FACTS, type GoPosition, type GoSeat, opponentOf, RAISE } from "./position.ts";
import { voidCost } from "./roll.ts";

export const go: Rules<GoPosition> = {
  // eslint-disable-next-line require-yield -- both players open at once, so there is no roll-off
  *begin(terms) {
    const start = { phase: "opening", tn: RAISE, option: 0, passed: false } as const;
    return {
      position: { kind: "go", ...noProgress(terms), ...start, seats: terms.players.map(sitDown) },
      events: [],
    };
  },

  options(terms, position, seat) {
    const own = at(position.seats, seat);
    if (position.phase === "endgame") return own.endgame === null ? ["roll"] : [];
    if (position.phase === "middle-game") {
      if (position.option !== seat) return [];
      return canFocus(terms, position, seat) ? ["focus", "pass"] : ["pass"];
    }
    if (own.opening === null) return ["roll"];
    if (own.secret.factsToBuy > 0) return ["learn"];
    return own.hasPicked ? [] : ["pick"];
  },

  objection(terms, position, seat, move) {
    const { factsToBuy, known, voidPoints } = at(position.seats, seat).secret;
    switch (move.type) {
      case "roll":
      case "focus":
        return voidCost(terms, position, seat, move) > voidPoints ? "no-void" : null;
      case "learn": {
        const fresh = FACTS.filter((fact) => move.facts.includes(fact) && !(fact in known)).length;
        return fresh === move.facts.length && fresh >= 1 && fresh <= factsToBuy ? null : "bad-fact";
      }
      case "pick":
        return CHOICES.includes(move.choice) ? null : "bad-fact";
      default:
        return null;
    }
  },

  *play(terms, position, seat, move) {
    switch (move.type) {
      case "roll":
        return yield* (position.phase === "opening" ? open : endgame)(terms, position, seat, move);
      case "learn":
        return learn(terms, position, seat, move.facts);
      case "pick":
        return yield* pick(terms, position, seat, move.choice);
      case "focus":
        return yield* focus(terms, position, seat, move);
      case "pass":
        return pass(terms, position, seat);
      case "resign":
        return resign(position, seat);
    }
  },

  builtIn: chooseGoMove,
};

function sitDown({ voidPoints }: Stats): GoSeat {
  const secret = { factsToBuy: 0, known: {}, pick: null, voidPoints, voidSpent: 0 };
  return {
    opening: null,
    hasPicked: false,
    choice: null,
    focuses: 0,
    stones: 0,
    endgame: null,
    wounds: null,
    secret,
  };
}

function resign(position: GoPosition, seat: number): Step<GoPosition> {
  const result = { ending: "win", winner: opponentOf(seat), how: "resignation" } as const;
  return {
    position: { ...position, exits: withItem(position.exits, seat, "resignation"), result },
    events: [{ type: "exit", seat, exit: "resignation" }],
  };
}
