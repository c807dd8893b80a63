import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { rollWith } from "../../src/core/dice/request.ts";
import { seededD10 } from "../../src/core/simulate.ts";
import { begin, play, seatsToMove, whyIllegal } from "../../src/core/play.ts";
import { CHOICES, FACTS } from "../../src/games/go/types.ts";
import { createConfig } from "../../src/games/setup.ts";
import { odds, simulate } from "../../src/engine.ts";
import { setups, spendingMoves } from "../support/arbitraries.ts";
import { builtInMove } from "../support/play.ts";
import { samples } from "../support/samples.ts";

const MOVES = [
  ...fc.sample(spendingMoves, 40),
  ...["void", "luck"].map((by) => ({ type: "reroll", by })),
  ...[undefined, 0, 1, 2, 3, 4, 5].map((target) => ({ type: "roll", target })),
  ...["roll", "focus"].flatMap((type) => [
    { type, void: true },
    { type, bonus: { dice: -3 } },
    { type, bonus: { dice: 0.5 } },
  ]),
  ...FACTS.map((fact) => ({ type: "learn", facts: [fact] })),
  ...CHOICES.map((choice) => ({ type: "pick", choice })),
  ...[
    { type: "focus" },
    { type: "pass" },
    { type: "learn", facts: ["void", "void"] },
    { type: "learn", facts: [] },
  ],
];

function frozen(value) {
  if (typeof value === "object" && value !== null) Object.values(value).forEach(frozen);
  return Object.freeze(value);
}

test("any legal moves end the game, illegal ones change nothing, and every step can be stored", () => {
  const property = fc.property(setups, fc.nat(), (setup, seed) => {
    const [config, d10] = [frozen(createConfig(setup)), seededD10(seed)];
    const moves = MOVES.filter(
      (move) => move.bonus || v.is(config.game.schemas.move, move) || move.type === "learn",
    );
    const any = (list) => list[(d10() * 100 + d10() * 10 + d10()) % list.length];
    let { position } = rollWith(begin(config), d10);
    let events;
    for (let count = 0; !position.result; count++) {
      expect(count).toBeLessThan(4100);
      frozen(position);
      const [seat, move] = [
        any([...config.players.keys()]),
        d10() + d10() + d10() === 30 ? { type: "resign" } : any(moves),
      ];
      const isLegal = whyIllegal(config, position, seat, move) === null;
      if (!isLegal) expect(() => play(config, position, seat, move)).toThrow(RangeError);
      const mover = isLegal ? seat : any(seatsToMove(config, position));
      ({ position, events } = rollWith(
        play(config, position, mover, isLegal ? move : builtInMove(config, position, mover)),
        d10,
      ));
      const stored = JSON.parse(JSON.stringify([position, events]));
      const { schemas } = config.game;
      expect(v.parse(v.tuple([schemas.position, v.array(schemas.event)]), stored)).toEqual([
        position,
        events,
      ]);

      expect(config.game.fitsSeats(position, config.players.length)).toBe(true);
    }
    expect(seatsToMove(config, position)).toEqual([]);
    for (const [seat, { left, spent }] of position.wallets.entries())
      for (const { id } of config.game.resources)
        expect((left[id] ?? 0) + (spent[id] ?? 0)).toBe(config.players[seat][id] ?? 0);
    expect(whyIllegal(config, position, 0, { type: "resign" })).toBe("game-over");
  });
  fc.assert(property, { numRuns: samples(25, 200) });
});

test.each([
  [{ game: "chess", players: [] }, /no game "chess"/],
  [{ game: "go", players: [{}] }, /list of 2 players/],
  [{ game: "spirit-frog", players: [{ intelligence: 2 }] }, /lore is undefined/],
  [{ game: "spirit-frog", players: [{ intelligence: 21, lore: 1 }] }, /intelligence is 21/],
  [
    { game: "spirit-frog", players: [{ intelligence: 2, lore: 1 }], rules: { frogBanks: "some" } },
    /frogBanks is "some"/,
  ],
])("the set-up %j is refused by name", (setup, message) => {
  expect(() => simulate(setup, seededD10(1))).toThrow(message);
});

const DUEL = { game: "gateway", players: Array(2).fill({ intelligence: 2, wits: 2, war: 2 }) };

test.each([
  [{ dice: 5 }, /standing must be a list/],
  [5, /standing must be a list/],
  ["5", /standing must be a list/],
  [[{}, {}, { dice: 1 }], /standing must be a list/],
  [[5], /Seat 0's standing bonus is 5/],
  [[{}, [1]], /Seat 1's standing bonus is \[1\]/],
  [[{ dice: "5" }], /Seat 0's standing bonus has a "dice"/],
  [[{ dice: 51 }], /Seat 0's standing bonus has a "dice"/],
  [[{ kept: 1 }], /Seat 0's standing bonus has a "kept"/],
])("the standing bonuses %j are refused, and not ignored", (standing, message) => {
  expect(() => simulate({ ...DUEL, standing }, seededD10(1))).toThrow(message);
  expect(() => odds({ ...DUEL, standing })).toThrow(message);
});

test("a seat may be left out of the standing bonuses", () => {
  const chance = (standing) => odds({ ...DUEL, standing }).win[1];
  expect(chance([undefined, { dice: 2 }])).toBeGreaterThan(chance([]));
  expect(chance([{ dice: 2 }])).toBe(chance([{ dice: 2 }, {}]));
});
