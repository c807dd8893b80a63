import { describe, expect, test } from "vitest";
import { poolSize, rollPool, thresholdOf } from "../../src/core/dice/exalted.ts";
import { rollOff, rollWith } from "../../src/core/dice/request.ts";
import { keptTotal, rollAndKeep, withinTenDice } from "../../src/core/dice/roll-keep.ts";
import { rolling } from "../support/play.ts";

const pool = (changes) => ({
  trait: 3,
  ability: 0,
  specialty: 0,
  penalty: 0,
  modifiers: [],
  extra: false,
  ...changes,
});

const typed = (bonus) => [{ source: "typed", bonus }];

describe("Exalted dice", () => {
  test.each([
    ["10 7 6", {}, 3, false],
    ["10 7 6", { extra: true }, 2, false],
    ["6 5 1", {}, 0, true],
    ["6 5 2", {}, 0, false],
    ["7 1 1", {}, 1, false],
    ["6 5 1", { modifiers: typed({ successes: 1 }) }, 1, false],
  ])("%s with %o is %i successes, botch %s", (faces, changes, successes, botch) => {
    expect(rolling(rollPool(pool(changes)), faces)).toMatchObject({ successes, botch });
  });

  test("a pool is never under one die", () => {
    expect(poolSize(pool({ penalty: 2, modifiers: typed({ dice: -5 }) }))).toBe(1);
  });

  test("at difficulty 0 no successes succeed, unless they botch", () => {
    expect([false, true].map((botch) => thresholdOf({ successes: 0, botch }, 0))).toEqual([0, null]);
  });
});

describe("roll and keep", () => {
  test("dice are compounded first and kept afterwards", () => {
    expect(keptTotal(rolling(rollAndKeep({ rolled: 4, kept: 2, flat: 0 }, true), "10 10 10 4 | 3 9 1"))).toBe(
      32,
    );
  });

  test("a ten explodes as often as it comes, and not at all without the skill", () => {
    const hand = { rolled: 1, kept: 1, flat: 0 };
    expect(keptTotal(rolling(rollAndKeep(hand, true), "10 10 10 2"))).toBe(32);
    expect(keptTotal(rolling(rollAndKeep(hand, false), "10"))).toBe(10);
  });

  test.each([
    [11, 4, [10, 4, 0]],
    [12, 4, [10, 5, 0]],
    [13, 9, [10, 10, 2]],
    [10, 12, [10, 10, 4]],
    [14, 12, [10, 10, 12]],
    [2, 5, [2, 2, 0]],
  ])("%ik%i becomes %j", (rolled, kept, expected) => {
    expect(Object.values(withinTenDice({ rolled, kept, flat: 0 }))).toEqual(expected);
  });
});

test("those tied for highest roll off again", () => {
  expect(rolling(rollOff([0, 1, 2]), "8 3 8 | 2 5").seat).toBe(2);
});

test("a die that is no d10 is named, and loaded dice still end", () => {
  expect(() => rollWith(rollPool(pool()), () => 0)).toThrow(/showed 0/);
  expect(rollWith(rollOff([0, 1]), () => 10).seat).toBe(0);
});
