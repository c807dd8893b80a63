import fc from "fast-check";
import { expect, test } from "vitest";
import { seededD10 } from "../../src/core/simulate.ts";
import { cellText, crossTable } from "../../src/tournament/cross-table.ts";
import { entrantsAtStart, isOver, nextRound, placingsOf } from "../../src/tournament/schedule.ts";
import { FORMATS } from "../../src/tournament/types.ts";
import { samples } from "../support/samples.ts";

const roundRobin = (ids, rounds) => ({
  format: "round-robin",
  entrants: [...ids].map((id) => ({ id })),
  rounds,
  absenceScore: 0.5,
});
const beats = (pair) => ({ a: pair[0], b: pair[1], result: "a" });
const places = (schedule) => placingsOf(schedule).map(({ id, place, score }) => `${place} ${id} ${score}`);

test("whoever withdraws forfeits the games that they haven't played, and a bye scores nothing", () => {
  const schedule = roundRobin("ABCD", [
    [beats("BD"), beats("AC")],
    [beats("AB"), { a: "C", b: null }],
    [beats("BC"), { a: "A", b: null }],
  ]);
  Object.assign(schedule.entrants[3], { withdrawn: true, roundsWithdrawn: [1, 2] });
  expect(places(schedule)).toEqual(["1 A 3", "2 B 2", "3 C 1", "4 D 0"]);
  expect(
    crossTable(schedule).map(({ cells, forfeits }) => [...cells, ...forfeits].map(cellText).join(" ")),
  ).toEqual(["3+ 2+ · 4+F", "4+ 1− 3+", "1− · 2− 4+F", "2− × × 1−F 3−F"]);
});

test("ties go by the games among those tied, and then by whom each has beaten", () => {
  const games = (pairs) => pairs.split(" ").map((pair) => [beats(pair)]);
  expect(places(roundRobin("ABCD", games("BA AC AD CB BD DC")))).toEqual([
    "1 B 2",
    "2 A 2",
    "3 D 1",
    "4 C 1",
  ]);
  const draw = (pair) => [{ ...beats(pair), result: "draw" }];
  const level = placingsOf(roundRobin("ABCD", [draw("AB"), draw("CD"), ...games("BC DB CA AD")]));
  expect(level.map(({ place }) => place)).toEqual([1, 1, 1, 1]);
  const rows = placingsOf(roundRobin("ABCDE", [draw("AB"), ...games("BC EB BD CA AD AE CD DE"), draw("CE")]));
  expect(rows.slice(0, 3).map(({ id, score, amongTied, sodos }) => [id, score, amongTied, sodos])).toEqual([
    ["B", 2.5, 1.5, 4.75],
    ["C", 2.5, 1, 4.25],
    ["A", 2.5, 0.5, 3.75],
  ]);
  expect(places(roundRobin("ABCD", [draw("AB"), ...games("BC AD CD")])).slice(0, 2)).toEqual([
    "1 B 1.5",
    "2 A 1.5",
  ]);
});

/** The hero wins every game and stays to the end. Others withdraw, return, sit out and join. */
function playWithChurn(format, size, seed) {
  const d10 = seededD10(seed);
  const entrants = Array.from({ length: size }, (_, index) => ({ id: `e${index}`, startScore: d10() / 2 }));
  const schedule = { format, entrants, rounds: [], plannedRounds: 5, absenceScore: (d10() % 3) / 2 };
  const hero = `e${d10() % size}`;
  const results = format === "knockout" ? ["a", "b"] : ["a", "b", "draw", "neither"];
  const resultAt = ({ a, b }) => (a === hero ? "a" : b === hero ? "b" : results[d10() % results.length]);
  for (let turn = 0; !isOver(schedule) && turn < 200; turn++) {
    const tables = nextRound(schedule);
    if (tables.length > 0) {
      schedule.entrants = entrantsAtStart(schedule);
      schedule.rounds.push(
        tables.map((table) => ({ ...table, result: table.b ? resultAt(table) : undefined })),
      );
    }
    if (isOver(schedule)) break;
    for (const entrant of schedule.entrants) {
      if (entrant.id !== hero && d10() === 1) entrant.withdrawn = !entrant.withdrawn;
      entrant.sitsOut = format !== "knockout" && d10() === 1;
    }
    if (format !== "knockout" && turn < 4 && d10() < 4) schedule.entrants.push({ id: `late${turn}` });
  }
  return { schedule, hero };
}

const EVENTS = [fc.integer({ min: 2, max: 9 }), fc.nat()];

test.each(["round-robin", "knockout"])(
  "%s: whoever wins every game is sole first, whoever comes and goes",
  (format) => {
    const property = fc.property(...EVENTS, (size, seed) => {
      const { schedule, hero } = playWithChurn(format, size, seed);
      expect(isOver(schedule)).toBe(true);
      expect(placingsOf(schedule).flatMap(({ id, place }) => (place === 1 ? id : []))).toEqual([hero]);
    });
    fc.assert(property, { numRuns: samples(50, 300), seed: 17 });
  },
);

test.each(FORMATS)("%s: every score adds up from the marks in its own row", (format) => {
  const worth = (text) => (/\+|^·1/.test(text) ? 1 : /[=½]/.test(text) ? 0.5 : 0);
  const property = fc.property(...EVENTS, (size, seed) => {
    for (const { score, startScore, cells, forfeits } of crossTable(
      playWithChurn(format, size, seed).schedule,
    ))
      expect([...cells, ...forfeits].reduce((sum, cell) => sum + worth(cellText(cell)), startScore)).toBe(
        score,
      );
  });
  fc.assert(property, { numRuns: samples(20, 100), seed: 17 });
});
