// Dominoes: a game that the module knows nothing of. Two players take turns to roll a d10 and add
// Patience, twice each, and the higher total wins.

import * as v from "valibot";
import { Bonus } from "../../src/core/bonus.ts";
import { withoutDice } from "../../src/core/dice/request.ts";
import { ExitEvent } from "../../src/core/events.ts";
import { totalOf } from "../../src/core/modifiers.ts";
import { BasePosition } from "../../src/core/position.ts";
import { perSeat, SeatNumber, Whole } from "../../src/core/schemas.ts";

const TURNS = 4;

function resultOf({ round, totals: [a, b] }, { dominoTie }) {
  if (round < TURNS) return null;
  if (a === b && dominoTie === "draw") return { ending: "draw", winner: null, how: "pips" };
  return { ending: "win", winner: a > b ? 0 : 1, how: "pips" };
}

export const dominoes = {
  id: "dominoes",
  seats: [2, 2],
  stats: { patience: { isNeeded: true, presets: [1, 2, 3, 4] } },
  resources: [],
  houseRules: { dominoTie: ["draw", "second-wins"] },
  tournamentRules: {},
  bonusParts: ["flat"],
  minutesPerRound: 2,
  isPlayedInRounds: false,
  hidesStats: false,
  rulings: null,
  study: null,
  trains: null,
  rollOn: null,
  exactOdds: null,
  schemas: {
    position: v.object({ ...BasePosition.entries, totals: perSeat(Whole) }),
    move: v.object({ type: v.literal("lay"), bonus: v.optional(Bonus) }),
    event: v.variant("type", [
      ExitEvent,
      v.object({ type: v.literal("lay"), seat: SeatNumber, pips: Whole }),
    ]),
  },

  fitsSeats: ({ totals }, seats) => totals.length === seats,
  begin: (_, start) => withoutDice({ position: { ...start, totals: [0, 0] }, events: [] }),
  legalMoves: (_, { round }, seat) => (round % 2 === seat ? ["lay"] : []),
  whyIllegal: () => null,
  modifiers: ({ seatModifiers }, _, seat, move) => [
    ...seatModifiers[seat],
    { source: "roll", bonus: move.bonus ?? {} },
  ],
  *play({ players, rules }, position, { seat, modifiers }) {
    const [face] = yield 1;
    const pips = face + players[seat].patience + totalOf("flat", modifiers);
    const after = {
      ...position,
      round: position.round + 1,
      rolled: position.rolled.with(seat, true),
      totals: position.totals.with(seat, position.totals[seat] + pips),
    };
    return { position: { ...after, result: resultOf(after, rules) }, events: [{ type: "lay", seat, pips }] };
  },
  resign: (_, position, seat) =>
    withoutDice({
      position: {
        ...position,
        exits: position.exits.with(seat, "resignation"),
        result: { ending: "win", winner: 1 - seat, how: "resignation" },
      },
      events: [{ type: "exit", seat, exit: "resignation" }],
    }),
  builtInMove: () => ({ type: "lay" }),
  playerView: (position) => position,
  score: () => null,
  isRoll: ({ type }) => type === "lay",
  isHeldBack: () => false,
  explodes: () => false,
  isWorthCharting: () => true,
};
