import fc from "fast-check";
import { expect, test } from "vitest";
import { standings } from "../../src/tournament/standings.ts";
import { pairSwiss } from "../../src/tournament/swiss.ts";

/** The most games between leaders that a round without a rematch can have. */
function mostMeetings([a, ...rest], leads, hasMet) {
  if (a === undefined) return 0;
  const withEach = rest
    .filter((b) => !hasMet(a, b))
    .map(
      (b) =>
        Number(leads(a) && leads(b)) +
        mostMeetings(
          rest.filter((c) => c !== b),
          leads,
          hasMet,
        ),
    );
  return Math.max(...withEach);
}

test("those on the top score meet each other as often as they can without a rematch", () => {
  const results = fc.infiniteStream(fc.constantFrom("a", "b", "a", "b", "draw"));
  const property = fc.property(fc.integer({ min: 5, max: 9 }), results, (size, result) => {
    const entrants = Array.from({ length: size }, (_, index) => ({ id: `e${index}` }));
    const rounds = [];
    while (rounds.length < 4) {
      const rows = standings(entrants, rounds);
      const leads = (id) => rows.find((row) => row.id === id).score === rows[0].score;
      const hasMet = (...pair) => rounds.flat().some(({ a, b }) => pair.includes(a) && pair.includes(b));
      const tables = pairSwiss(entrants, rounds);
      const games = tables.filter(({ b }) => b !== null);
      expect(games.filter(({ a, b }) => leads(a) && leads(b)).length).toBeGreaterThanOrEqual(
        mostMeetings(
          games.flatMap(({ a, b }) => [a, b]),
          leads,
          hasMet,
        ),
      );
      rounds.push(tables.map((table) => ({ ...table, result: table.b ? result.next().value : "a" })));
    }
  });
  fc.assert(property, { numRuns: 150, seed: 6 });
});
