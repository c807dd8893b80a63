import { expect, test } from "vitest";
import { PRESETS } from "../../src/core/stats.ts";
import { odds } from "../../src/engine.ts";
import { presetStats } from "../../src/games/catalogue.ts";
import { variedStats } from "../../src/tournament/guests.ts";
import { isReseating, pairAround, withTables } from "../../src/tournament/reseating.ts";
import { nextRound } from "../../src/tournament/schedule.ts";
import { estimateStrengths } from "../../src/tournament/strength.ts";

function finish(work) {
  for (;;) {
    const { done, value } = work.next();
    if (done) return value;
  }
}

test.each(PRESETS)("%s guests differ, and each Choice is the weakest for some", (preset) => {
  const guests = Array.from({ length: 8 }, (_, nth) => variedStats(preset, "go", nth));
  const choices = ["awareness", "willpower", "void"];
  for (const weakest of choices)
    expect(
      guests
        .slice(0, 4)
        .some((stats) => choices.every((each) => each === weakest || stats[each] > stats[weakest])),
    ).toBe(true);
  expect(new Set(guests.map((each) => JSON.stringify(each))).size).toBeGreaterThanOrEqual(7);
  expect(guests.map(({ voidPoints }) => voidPoints)).toEqual(guests.map((each) => each.void));
  for (const game of ["gateway", "guardian-gate"])
    expect(variedStats(preset, game, 0)).not.toEqual(
      variedStats(preset, game, 3 - Number(game !== "gateway") * 2),
    );
});

test("strengths follow the levels, and give two entrants their odds", () => {
  const contestant = (preset, bonus = {}) => ({ stats: presetStats(preset, "go"), bonus });
  const field = [
    contestant("expert"),
    contestant("novice"),
    contestant("master"),
    contestant("novice", { flat: 5 }),
  ];
  const [expert, novice, master, helped] = finish(estimateStrengths({ game: "go" }, field));
  expect([novice, helped, expert, master].toSorted((a, b) => a - b)).toEqual([
    novice,
    helped,
    expert,
    master,
  ]);

  const pair = [field[3], field[1]];
  const [a, b] = finish(estimateStrengths({ game: "go" }, pair));
  const { win, draw } = odds({
    game: "go",
    players: pair.map(({ stats }) => stats),
    standing: [{ flat: 5 }],
  });
  expect(a / (a + b)).toBeCloseTo(win[0] + draw / 2, 1);
});

const scheduleOf = (format, ids, rounds = []) => ({
  format,
  entrants: [...ids].map((id) => ({ id })),
  rounds,
  plannedRounds: 2,
  absenceScore: 0,
});

test("the GM's tables are made again in a new pairing, where their players still are", () => {
  const wanted = [
    { a: "A", b: "D" },
    { a: "B", b: "X" },
    { a: "C", b: null },
  ];
  const proposed = [
    { a: "A", b: "B" },
    { a: "C", b: "D" },
    { a: "E", b: null },
  ];
  expect(withTables(proposed, wanted)).toEqual([
    { a: "A", b: "D" },
    { a: "E", b: "B" },
    { a: "C", b: null },
  ]);
  expect(withTables(proposed, [{ a: "E", b: "A" }])[0]).toEqual({ a: "A", b: "E" });
});

test("around the GM's tables, the leaders still meet, and the bye still goes to the lowest", async () => {
  const first = ["AE", "BF", "CG"].map(([a, b]) => ({ a, b, result: "a" }));
  const schedule = scheduleOf("swiss", "ABCDEFGHI", [first]);
  const pair = async (each) => nextRound(each);
  const lows = [..."DEFGHI"];
  for (const low of lows) {
    const tables = await pairAround(schedule, [{ a: "A", b: low }], pair);
    const sorted = tables.map(({ a, b }) => [a, b ?? "-"].sort().join(""));
    expect(sorted).toEqual(expect.arrayContaining([`A${low}`, "BC"]));
    expect(lows).toContain(tables.find(({ b }) => b === null).a);
    expect(isReseating(nextRound(schedule), tables)).toBe(true);
  }
});
