// Go, as a duel in three steps: opening.ts, middle-game.ts and endgame.ts.

import { type Rolling, withoutDice } from "../../core/dice/request.ts";
import type { GameDefinition, Illegal } from "../../core/game.ts";
import { at } from "../../core/lists.ts";
import { chooseGoMove } from "./built-in.ts";
import { rollEndgame } from "./endgame.ts";
import { canFocus, passOption, rollFocus } from "./middle-game.ts";
import { learnFacts, pickChoice, rollOpening } from "./opening.ts";
import { NO_SECRET, opponentOf, RAISE } from "./position.ts";
import { explodes, goModifiers, isGoRoll, rerollsOf } from "./roll.ts";
import { rankNotes } from "./school.ts";
import {
  CHOICES,
  FACTS,
  GO_RULES,
  GO_STATS,
  GoEvent,
  GoMove,
  GoPosition,
  type GoSeat,
  type GoStep,
  type GoTypes,
} from "./types.ts";

const NEW_SEAT: GoSeat = {
  opening: null,
  hasPicked: false,
  choice: null,
  focuses: 0,
  stones: 0,
  endgame: null,
  wounds: null,
  secret: NO_SECRET,
};

const ROLLS = { opening: rollOpening, "middle-game": rollFocus, endgame: rollEndgame };

export const go = {
  id: "go",
  seats: [2, 2],
  stats: GO_STATS,
  resources: [
    { id: "voidPoints", maximum: "void", setting: "spendVoid" },
    { id: "luckLeft", maximum: "luck", setting: null },
  ],
  houseRules: GO_RULES,
  tournamentRules: { tournamentGoTie: { replaces: "goTie", choices: ["higher-total", "draw"] } },
  bonusParts: ["dice", "kept", "flat", "raises"],
  minutesPerRound: 0,
  isPlayedInRounds: false,
  hidesStats: true,
  trains: null,
  rollOn: null,
  exactOdds: null,
  rulings: null,
  study: {
    isStudent: ({ school = 0 }) => school > 0,
    clanOf: ({ clan = "" }) => clan,
    notesOn: rankNotes,
    canBeWatched: ({ phase, result }) => phase === "opening" && !result,
    roundsStudied: ({ seats }, seat) => at(seats, seat).focuses,
  },
  schemas: { position: GoPosition, move: GoMove, event: GoEvent },

  fitsSeats: (position, seats) => position.seats.length === seats,
  begin: (_, start) =>
    withoutDice<GoStep>({
      position: {
        ...start,
        phase: "opening",
        tn: RAISE,
        option: 0,
        passed: false,
        seats: [NEW_SEAT, NEW_SEAT],
      },
      events: [],
    }),

  legalMoves(config, position, seat): GoMove["type"][] {
    const own = at(position.seats, seat);
    if (own.secret.offer) return ["reroll", "keep"];
    if (position.phase === "endgame") return own.endgame === null ? ["roll"] : [];
    if (position.phase === "middle-game") {
      if (position.option !== seat) return [];
      return canFocus(config, position, seat) ? ["focus", "pass"] : ["pass"];
    }
    if (own.opening === null) return ["roll"];
    if (own.secret.factsToBuy > 0) return ["learn"];
    return own.hasPicked ? [] : ["pick"];
  },

  whyIllegal(config, position, seat, move): Illegal | null {
    const { offer, factsToBuy, known } = at(position.seats, seat).secret;
    if (move.type === "reroll")
      return offer && rerollsOf(config, position, seat, offer).includes(move.by) ? null : "bad-spending";
    if (move.type === "pick") return CHOICES.includes(move.choice) ? null : "bad-fact";
    if (move.type !== "learn") return null;

    const fresh = FACTS.filter((fact) => move.facts.includes(fact) && !(fact in known)).length;
    return fresh === move.facts.length && fresh >= 1 && fresh <= factsToBuy ? null : "bad-fact";
  },

  modifiers: goModifiers,

  *play(config, position, turn): Rolling<GoStep> {
    const { seat, move } = turn;
    switch (move.type) {
      case "roll":
      case "focus":
      case "reroll":
      case "keep":
        return yield* ROLLS[position.phase](config, position, turn);
      case "learn":
        return learnFacts(config, position, seat, move.facts);
      case "pick":
        return yield* pickChoice(config, position, seat, move.choice);

      case "pass":
        return passOption(config, position, seat);
    }
  },

  resign: (_, position, seat) =>
    withoutDice<GoStep>({
      position: {
        ...position,
        exits: position.exits.with(seat, "resignation"),
        result: { ending: "win", winner: opponentOf(seat), how: "resignation" },
      },
      events: [{ type: "exit", seat, exit: "resignation" }],
    }),
  builtInMove: chooseGoMove,
  playerView: (position, seen) => ({
    ...position,
    seats: position.seats.map((each, seat) =>
      seen.includes(seat) ? each : { ...each, endgame: position.result && each.endgame, secret: NO_SECRET },
    ),
  }),
  // Both roll the Endgame at once.
  isHeldBack: ({ type }) => type === "endgame",
  explodes,
  score: () => null,
  isRoll: isGoRoll,
  // A point for a roll that waited would show that it did.
  isWorthCharting: ({ seats }) => seats.every(({ secret }) => !secret.offer),
} as const satisfies GameDefinition<GoTypes>;
