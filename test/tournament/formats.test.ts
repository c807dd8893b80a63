import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { seededD10 } from "../../src/core/simulate.ts";
import { bracketOf } from "../../src/tournament/knockout.ts";
import { cheapestPairs, meetingsIn } from "../../src/tournament/matching.ts";
import { isReseating, swapSeats } from "../../src/tournament/reseating.ts";
import { defaultRounds, isOver, nextRound, placingsOf, repeatsIn } from "../../src/tournament/schedule.ts";
import { standings } from "../../src/tournament/standings.ts";
import { pairSwiss } from "../../src/tournament/swiss.ts";
import { FORMATS, seatsOf, winnerOf } from "../../src/tournament/types.ts";
import { samples } from "../support/samples.ts";

const EVERY_SIZE = Array.from({ length: 32 }, (_, index) => index + 2);
const SIZES = samples([2, 3, 4, 5, 6, 7, 8, 9, 16, 17, 33], EVERY_SIZE);
const field = (size) =>
  Array.from({ length: size }, (_, index) => ({
    id: `e${index}`,
    startScore: Math.floor((size - index) / 8),
  }));
const scheduleOf = (format, size) => ({
  format,
  entrants: field(size),
  plannedRounds: defaultRounds(size),
  rounds: [],
  absenceScore: 0,
});

/** Plays an event to its end, checking each round. With `churn`, entrants withdraw, sit out and join. */
function run(format, size, seed, churn) {
  const d10 = seededD10(seed);
  const schedule = scheduleOf(format, size);
  const results = format === "knockout" ? ["a", "b"] : ["a", "b", "a", "b", "draw", "neither"];
  for (let turn = 0; !isOver(schedule); turn++) {
    expect(turn).toBeLessThan(200);
    const tables = nextRound(schedule);
    expect(nextRound(schedule)).toEqual(tables);
    const seated = tables.flatMap(seatsOf);
    const present = schedule.entrants
      .filter(({ withdrawn, sitsOut }) => !withdrawn && !sitsOut)
      .map(({ id }) => id);
    expect(new Set(seated).size).toBe(seated.length);
    expect(present).toEqual(expect.arrayContaining(seated));
    if (tables.length && format !== "knockout" && (!churn || format !== "round-robin"))
      expect(seated.length).toBe(present.length);
    if (tables.length)
      schedule.rounds.push(
        tables.map((table) => ({ ...table, result: table.b ? results[d10() % results.length] : undefined })),
      );
    for (const entrant of churn ? schedule.entrants : []) {
      entrant.withdrawn ||= d10() + d10() === 20 || (turn === 0 && d10() === 1);
      entrant.sitsOut = format !== "knockout" && d10() + d10() >= 19;
    }
    if (churn && turn === 0 && format !== "knockout") schedule.entrants.push({ id: "late" });
  }
  return schedule;
}

const pairsOf = ({ rounds }) =>
  rounds
    .flat()
    .filter(({ b }) => b)
    .map((table) => seatsOf(table).sort().join());

describe.each(FORMATS)("%s", (format) => {
  test.each([false, true])("runs to its end for 2 to 33 entrants, with churn %s", (churn) => {
    const property = fc.property(fc.nat(), (seed) => {
      for (const size of SIZES) {
        const schedule = run(format, size, seed + size, churn);
        const [pairs, table] = [pairsOf(schedule), placingsOf(schedule)];
        const stayed = schedule.entrants.filter(({ withdrawn }) => !withdrawn).map(({ id }) => id);
        expect([table.length, table[0].place]).toEqual([schedule.entrants.length, 1]);
        if (!churn || format === "round-robin" || format === "knockout")
          expect(new Set(pairs).size).toBe(pairs.length);
        if (format === "round-robin") {
          expect(pairs.filter((pair) => pair.split(",").every((id) => stayed.includes(id))).length).toBe(
            (stayed.length * (stayed.length - 1)) / 2 || 0,
          );
          if (!churn) expect(schedule.rounds.length).toBe(size - 1 + (size % 2));
        } else if (!churn) expect(schedule.rounds.length).toBe(Math.ceil(Math.log2(size)));
        if (format !== "knockout") continue;
        const beaten = schedule.rounds
          .flat()
          .flatMap((each) => seatsOf(each).filter((id) => id !== winnerOf(each)));
        expect(new Set(beaten).size).toBe(beaten.length);
        expect(beaten).not.toContain(table[0].id);
        if (!churn) expect([beaten.length, table[1].place]).toEqual([size - 1, 2]);
      }
    });
    fc.assert(property, { numRuns: samples(1, 2) });
  });
});

test("a knockout gives its byes to the top seeds, and keeps the best two apart", () => {
  const schedule = scheduleOf("knockout", 5);
  schedule.rounds.push(nextRound(schedule));
  expect(schedule.rounds[0].map(({ a, b }) => [a, b])).toEqual([
    ["e0", null],
    ["e3", "e4"],
    ["e1", null],
    ["e2", null],
  ]);
  expect(bracketOf(schedule).map((slots) => slots.length)).toEqual([4, 2, 1]);
});

test("McMahon pairs by starting score, which Swiss ignores", () => {
  const entrants = [0, 2, 2, 0].map((startScore, index) => ({ id: `e${index}`, startScore }));
  const first = (format) => nextRound({ ...scheduleOf(format, 4), entrants })[0];
  expect([first("mcmahon"), first("swiss")]).toEqual([
    { a: "e1", b: "e2" },
    { a: "e0", b: "e2" },
  ]);
});

test("Swiss prefers a second bye to a rematch, and a repeat is reported", () => {
  const rounds = [
    [
      { a: "e0", b: "e1", result: "a" },
      { a: "e2", b: null },
    ],
    [{ a: "e0", b: "e2", result: "a" }],
  ];
  rounds.push([{ a: "e0", b: null }]);
  const tables = pairSwiss(field(3), rounds);
  expect(tables).toEqual([
    { a: "e2", b: "e1" },
    { a: "e0", b: null },
  ]);
  expect(repeatsIn({ format: "swiss", rounds }, tables)).toEqual([tables[1]]);
});

test("swapping seats is a reseating, and seating a stranger is not", () => {
  const tables = nextRound(scheduleOf("swiss", 5));
  const swapped = swapSeats(tables, "e0", "e4");
  expect(swapped.at(-1)).toEqual({ a: "e0", b: null });
  expect([isReseating(tables, swapped), isReseating(tables, swapSeats(tables, "e0", "x"))]).toEqual([
    true,
    false,
  ]);
});

test.each([7, 40, 61])(
  "Swiss for %i finds as few repeats and as small gaps as a search of every pairing",
  (size) => {
    const d10 = seededD10(size);
    const [entrants, rounds] = [field(size), []];
    for (let round = 0; round < 9; round++) {
      const [met, table] = [meetingsIn(rounds), standings(entrants, rounds)];
      const ids = table.map(({ id }) => id);
      const score = (id) => 2 * table[ids.indexOf(id)].score;
      const costOf = (a, b) =>
        b ? [met(a, b), 0, 0, (score(a) - score(b)) ** 2] : [0, met(a, null), score(a), 0];
      const sum = (pairs) =>
        [0, 1, 2, 3].map((level) => pairs.reduce((total, pair) => total + costOf(...pair)[level], 0));
      const best = cheapestPairs(size + (size % 2), (i, j) => costOf(ids[i], ids[j]));
      const tables = pairSwiss(entrants, rounds);
      expect(sum(tables.map(({ a, b }) => [a, b]))).toEqual(
        sum(best.map((pair) => pair.map((index) => ids[index]))),
      );
      rounds.push(tables.map((each) => ({ ...each, result: d10() > 8 ? "draw" : d10() > 5 ? "a" : "b" })));
    }
  },
);

test("a bracket shows who has reached a round to come, and a walkover when the other side withdraws", () => {
  const schedule = scheduleOf("knockout", 4);
  schedule.rounds.push(nextRound(schedule));
  const final = () => bracketOf(schedule)[1][0];
  schedule.rounds[0][0].result = "b";
  expect(final()).toEqual({ sides: ["e3", undefined], winner: undefined, withdrawn: [] });
  schedule.rounds[0][1].result = "a";
  schedule.entrants[1].withdrawn = true;
  expect([final(), placingsOf(schedule)[0].id]).toEqual([
    { sides: ["e3", null], winner: "e3", withdrawn: ["e1"] },
    "e3",
  ]);
});

test("a round that was played keeps the withdrawal that gave its walkover", () => {
  const schedule = scheduleOf("knockout", 8);
  schedule.rounds.push(nextRound(schedule).map((table) => ({ ...table, result: "a" })));
  schedule.entrants[3].withdrawn = true;
  schedule.rounds.push(nextRound(schedule));
  expect(bracketOf(schedule)[1][0]).toEqual({ sides: ["e0", null], winner: "e0", withdrawn: ["e3"] });
});
