import fc from "fast-check";
import { expect, test } from "vitest";
import { crossTable } from "../../src/tournament/cross-table.ts";
import { swapSeats } from "../../src/tournament/reseating.ts";
import {
  entrantsAtStart,
  isByeUnearned,
  isOver,
  nextRound,
  placingsOf,
  possiblePlaces,
  totalRounds,
} from "../../src/tournament/schedule.ts";
import { seatsOf, winnerOf } from "../../src/tournament/types.ts";
import { samples } from "../support/samples.ts";

const field = (count) => Array.from({ length: count }, (_, index) => ({ id: `e${index + 1}` }));

function swiss(count, options) {
  return {
    format: "swiss",
    entrants: field(count),
    plannedRounds: 2,
    absenceScore: 0,
    rounds: [],
    ...options,
  };
}

function playRound(schedule, resultOf = () => "a") {
  const tables = nextRound(schedule).map((table) =>
    table.b ? { ...table, result: resultOf(table) } : table,
  );
  return { ...schedule, entrants: entrantsAtStart(schedule), rounds: [...schedule.rounds, tables] };
}

const withdraw = (schedule, ...ids) => ({
  ...schedule,
  entrants: schedule.entrants.map((each) => ({ ...each, withdrawn: ids.includes(each.id) })),
});

test("the best who haven't withdrawn play off, seeded by the standings and then by the first seeding", () => {
  const level = playRound(swiss(6, { plannedRounds: 1, topCut: 4 }), () => "draw");
  expect([isOver(level), totalRounds(level)]).toEqual([false, 3]);
  expect(nextRound(withdraw(level, "e2")).map(seatsOf)).toEqual([
    ["e1", "e5"],
    ["e3", "e4"],
  ]);
});

test("a cut with too few left gives byes, and one with a single entrant ends the event", () => {
  const level = playRound(swiss(4, { plannedRounds: 1, topCut: 8 }), () => "draw");
  expect(nextRound(withdraw(level, "e4")).map(seatsOf)).toEqual([["e1"], ["e2", "e3"]]);
  expect(isOver(withdraw(level, "e2", "e3", "e4"))).toBe(true);
});

test("the cut is placed by its knockout, and everyone else below it as they stood", () => {
  const results = fc.infiniteStream(fc.constantFrom("a", "b"));
  const formats = fc.constantFrom("swiss", "mcmahon");
  fc.assert(
    fc.property(
      fc.integer({ min: 2, max: 14 }),
      fc.constantFrom(2, 4, 8),
      formats,
      results,
      (count, topCut, format, stream) => {
        const next = () => stream.next().value;
        const before = playRound(playRound(swiss(count, { topCut, format }), next), next);
        const stood = placingsOf(before);
        let schedule = before;
        while (!isOver(schedule)) schedule = playRound(schedule, next);
        const [placings, size] = [placingsOf(schedule), Math.min(count, topCut)];
        const ids = (rows) => rows.map(({ id }) => id);
        const [final] = schedule.rounds.at(-1);

        expect(schedule.rounds).toHaveLength(totalRounds(before));
        expect(placings.slice(0, 2).map(({ id, place }) => [id, place])).toEqual([
          [winnerOf(final), 1],
          [seatsOf(final).find((id) => id !== winnerOf(final)), 2],
        ]);
        expect(ids(placings.slice(0, size)).sort()).toEqual(ids(stood.slice(0, size)).sort());
        expect(placings.slice(size)).toEqual(
          stood.slice(size).map((row) => ({ ...row, place: Math.max(row.place, size + 1) })),
        );
        expect(
          crossTable(schedule).filter(({ carried, cells }) => carried !== 0 || cells.length !== 2),
        ).toEqual([]);
      },
    ),
    { seed: 1, numRuns: samples(40, 1000) },
  );
});

test("a bye is flagged when someone with a lower score could have had it", () => {
  const schedule = playRound(swiss(5));
  const tables = nextRound(schedule);
  const [bye, leader] = [tables.find(({ b }) => !b).a, schedule.rounds[0][0].a];
  expect([tables, swapSeats(tables, bye, leader)].map((each) => isByeUnearned(schedule, each))).toEqual([
    false,
    true,
  ]);
});

test.each([
  [{ format: "knockout" }, [1, 2, 3, 5, 9]],
  [{ topCut: 4 }, [1, 2, 3, 5, 6, 7, 8, 9]],
  [{}, [1, 2, 3, 4, 5, 6, 7, 8, 9]],
])("prizes for nine entrants in %j are for places %j", (options, places) => {
  expect(possiblePlaces(swiss(9, options))).toEqual(places);
});
