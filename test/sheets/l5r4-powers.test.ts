import { expect, test } from "vitest";
import { seatStats } from "../../src/sheets/seat.ts";

function seat(items, { skill = {}, system = {}, typed } = {}) {
  const actor = {
    type: "pc",
    system: {
      traits: { awa: 3, wil: 2, int: 3 },
      rings: { void: { rank: 2, value: 2 } },
      insight: { rank: 3 },
      ...system,
    },
    items: [{ name: "Games: Go", type: "skill", system: { rank: 7, ...skill } }, ...items],
  };
  return seatStats({ game: "go", systemId: "l5r4", actor, typed });
}

const technique = (name, others) => ({ name, type: "technique", system: {}, ...others });
const advantage = (name, cost) => ({ name, type: "advantage", system: { cost } });

test.each([
  [[], undefined],
  [[technique("The Way of the Crane"), technique("The Way of Gold")], undefined],
  [[{ name: "The Way of Go", type: "item" }], undefined],
  [[technique("The Way of Go")], 1],
  [[technique("Rank 3: triumph before the battle"), technique("Way of Go")], 3],
  [[technique("Prendre la mesure", { flags: { babele: { originalName: "Taking the Measure" } } })], 2],
])("the techniques %j give rank %s", (items, rank) => {
  expect(seat(items).stats.school).toBe(rank);
});

test("a technique may be an Emphasis, and a typed rank stands over the sheet's", () => {
  expect(seat([], { skill: { emphasis: "The Way of Go; Taking the Measure" } }).stats.school).toBe(2);
  expect(seat([], { skill: { trainedEmphases: ["Testing the Measure"] } }).stats.school).toBe(4);
  expect(seat([], { skill: { availableEmphases: ["The Way of Go"] } }).stats.school).toBeUndefined();
  expect(seat([technique("The Way of Go")], { typed: { school: 3 } }).stats.school).toBe(3);
});

test.each([
  ["Luck", 3, 1],
  ["Luck (rank 2)", 6, 2],
  ["Luck (Rank 2)", 3, 2],
  ["Luck III", 3, 3],
  ["Luck (3 points)", 3, 1],
  ["Luck (6)", 3, 2],
  ["luck", "9", 3],
  ["Luck", 8, 3],
  ["Luck", undefined, 1],
  ["Bad Luck Charm", 3, undefined],
])("the advantage %s at a cost of %s is Luck %s", (name, cost, luck) => {
  expect(seat([advantage(name, cost)]).stats.luck).toBe(luck);
});

test("the skill's bonus is its own and its effects', and the Clan is read", () => {
  const system = {
    clan: "Lion",
    bonuses: { skill: { "games: go": { roll: 1, total: -1 }, courtier: { keep: 3 } } },
  };
  const { stats } = seat([], { skill: { rollBonus: 1, keepBonus: "1", totalBonus: 3 }, system });
  expect(stats).toMatchObject({ clan: "Lion", skillDice: 2, skillKept: 1, skillFlat: 2 });
});
