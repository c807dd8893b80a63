import { describe, expect, test } from "vitest";
import { awardsFor, gamesToNextDot, openTargets } from "../../src/records/award.ts";
import {
  DEFAULT_TRAINING,
  earnsHours,
  findClaimable,
  hoursClaimed,
  hoursNeeded,
} from "../../src/records/hours.ts";
import { emptyRecord } from "../../src/records/record.ts";
import { hasTutor } from "../../src/records/tutoring.ts";

const held = (tutored, untutored = 0, claimedAt = null) => ({ tutored, untutored, claimedAt, told: null });
const pupil = (ratings, training, rules) => ({
  ratings,
  training: { ...emptyRecord("").training, ...training },
  rules: { ...DEFAULT_TRAINING, ...rules },
});

test.each([
  ["gateway", [2, 3], [true, false]],
  ["guardian-gate", [3, 3], [true, true]],
  ["hunting-cat", [1, 4, 2], [true, false, true]],
  ["spirit-frog", [5], [true]],
])("in %s, players with War %j have a tutor: %j", (game, wars, tutored) => {
  const learners = wars.map((war, seat) => {
    const partners = [...wars.keys()].filter((other) => other !== seat);
    return { game, stats: { war }, partners, raisedAt: [] };
  });
  expect(wars.map((_, seat) => hasTutor(learners, seat))).toEqual(tutored);
});

test("who resigns before rolling earns nothing, and nobody does if that ends the game", () => {
  const position = { exits: ["resignation", "resignation", null], rolled: [false, true, false] };
  expect([0, 1, 2].map((seat) => earnsHours(position, seat, 1))).toEqual([false, true, true]);
  expect([0, 1, 2].map((seat) => earnsHours(position, seat, 0))).toEqual([false, false, false]);
});

test("the hours for a dot follow the house rules", () => {
  const needs = (rules) =>
    [
      ["war", 3],
      ["war", 0],
      ["gateway", 2],
    ].map((each) => hoursNeeded(...each, rules));
  expect(needs(DEFAULT_TRAINING)).toEqual([168, 168, 168]);
  expect(needs({ hoursPerDot: 10, hoursForNew: 100 })).toEqual([30, 100, 100]);
});

describe("caps", () => {
  test.each([
    ["go", pupil({ war: 1 }), []],
    ["gateway", pupil({ war: 4, gateway: 2 }), ["war", "gateway"]],
    ["gateway", pupil({ war: 5, gateway: 2 }), ["gateway"]],
    ["gateway", pupil({ war: 4, gateway: 3 }, { war: held(224) }), []],
    ["gateway", pupil({ war: 4, gateway: 3 }), ["war"]],
    ["gateway", pupil({ war: 1, gateway: 1 }, {}, { specialtyCap: 1 }), ["war"]],
    ["spirit-frog", pupil({ lore: 1, doctrine: 2, occult: 0 }), ["lore", "doctrine", "occult"]],
    ["spirit-frog", pupil({ lore: 2, doctrine: 3, occult: 1 }), []],
    ["spirit-frog", pupil({ lore: 0, doctrine: 3 }, { lore: held(220) }), ["lore"]],
    ["spirit-frog", pupil({ lore: 0, doctrine: 3 }, { lore: held(224) }), []],
    ["spirit-frog", pupil({ lore: 1, doctrine: 3 }, { lore: held(0, 0, 1) }), []],
  ])("case %#: %s", (game, who, targets) => {
    expect(openTargets(game, who)).toEqual(targets);
  });

  test("downtime fills the chosen target, goes on to the next, and stops when all are closed", () => {
    expect(
      awardsFor("spirit-frog", 100, () => true, pupil({ lore: 1, doctrine: 3, occult: 0 }), "occult"),
    ).toEqual([
      { target: "occult", tutored: 168, untutored: 0 },
      { target: "lore", tutored: 56, untutored: 0 },
    ]);
  });
});

describe("claiming", () => {
  test("takes tutored hours first, and untutored ones at their rate", () => {
    expect(hoursClaimed("war", held(100, 40), 2, DEFAULT_TRAINING)).toEqual({ tutored: 100, untutored: 24 });
    expect(hoursClaimed("war", held(120, 40), 2, { ...DEFAULT_TRAINING, untutoredRate: 0 })).toEqual({
      tutored: 112,
      untutored: 0,
    });
  });

  test("needs a full target, and a rating that has risen since the last claim", () => {
    const cases = [
      [held(0, 220), 2],
      [held(0, 224), 2],
      [held(500, 0, 2), 2],
      [held(500, 0, 2), 3],
    ];
    expect(
      cases.map(([training, rating]) => findClaimable("war", training, rating, DEFAULT_TRAINING)),
    ).toEqual([null, 2, null, 3]);
  });
});

test("the games to the next dot count tutors, a claim that waits, and a target that is full", () => {
  const games = (training, isTutored, rules) =>
    gamesToNextDot("war", pupil({ war: 2 }, { war: training }, rules), isTutored);
  expect([
    games(held(10), true),
    games(held(10), false),
    games(held(0, 0, 2), true),
    games(held(112), true),
  ]).toEqual([26, 51, 42, 0]);
  expect(games(held(0), false, { untutoredRate: 0 })).toBe(Infinity);
});
