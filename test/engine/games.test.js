import fc from "fast-check";
import * as v from "valibot";
import { expect, test } from "vitest";
import { rollWith } from "../../src/engine/dice/request.ts";
import { seededD10 } from "../../src/engine/dice/seeded.ts";
import { begin, builtInMove, movers, objection, play } from "../../src/engine/games.ts";
import { CHOICES, FACTS } from "../../src/engine/go/position.ts";
import { termsOf } from "../../src/engine/setup.ts";
import { simulate } from "../../src/engine/simulate.ts";
import { GameEvent, Position } from "../../src/table/schemas/play.ts";
import { setups } from "../support/arbitraries.js";

const MOVES = [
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
    const [terms, d10] = [frozen(termsOf(setup)), seededD10(seed)];
    const any = (list) => list[(d10() * 100 + d10() * 10 + d10()) % list.length];
    let { position } = rollWith(begin(terms), d10);
    let events;
    for (let moves = 0; !position.result; moves++) {
      expect(moves).toBeLessThan(4100);
      frozen(position);
      const [seat, move] = [
        any([...terms.players.keys()]),
        d10() + d10() + d10() === 30 ? { type: "resign" } : any(MOVES),
      ];
      const isLegal = objection(terms, position, seat, move) === null;
      if (!isLegal) expect(() => play(terms, position, seat, move)).toThrow(RangeError);
      const mover = isLegal ? seat : any(movers(terms, position));
      ({ position, events } = rollWith(
        play(terms, position, mover, isLegal ? move : builtInMove(terms, position, mover)),
        d10,
      ));
      const stored = JSON.parse(JSON.stringify([position, events]));
      expect(v.parse(v.tuple([Position, v.array(GameEvent)]), stored)).toEqual([position, events]);
    }
    expect(movers(terms, position)).toEqual([]);
    expect(objection(terms, position, 0, { type: "resign" })).toBe("game-over");
  });
  fc.assert(property, { numRuns: 200 });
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
