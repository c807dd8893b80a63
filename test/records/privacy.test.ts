import fc from "fast-check";
import { expect, test } from "vitest";
import { withClaim } from "../../src/records/claims.ts";
import { foldRecord } from "../../src/records/fold.ts";
import { withoutPrivate } from "../../src/records/privacy.ts";
import { blankEntry, emptyRecord, withEntry } from "../../src/records/record.ts";
import { addTally, NO_GAMES } from "../../src/records/tally.ts";
import { samples } from "../support/samples.ts";

const game = (id, opponent, isPrivate, won = true) => ({
  ...blankEntry(String(id), "game", 0),
  game: "gateway",
  opponents: [{ id: `guest:${opponent}`, name: String(opponent), rival: true }],
  tally: { ...NO_GAMES, [won ? "wins" : "losses"]: 1, points: 3 },
  hours: [{ target: "war", tutored: 4, untutored: 0 }],
  private: isPrivate,
});
const recordOf = (lines, start = emptyRecord("a")) =>
  lines.reduce((record, line) => foldRecord(withEntry(record, line), () => false), start);
const outsiders = (record) => withoutPrivate(record, (line) => line.private);
const totalsOf = ({ results, training, opponents, others }) => [
  results,
  training,
  opponents.reduce((sum, { tally }) => addTally(sum, tally), others),
];

test("an outsider's totals are those of the public games alone, however much has folded", () => {
  const games = fc.array(fc.tuple(fc.nat(200), fc.boolean(), fc.boolean()), { maxLength: 250, size: "max" });
  fc.assert(
    fc.property(games, (played) => {
      const lines = played.map((each, id) => game(id, ...each));
      const open = lines.filter((line) => !line.private);
      const seen = outsiders(recordOf(lines));
      expect(totalsOf(seen)).toEqual(totalsOf(recordOf(open)));
      expect(open).toEqual(expect.arrayContaining(seen.history));
      expect(open.map(({ opponents }) => opponents[0].id)).toEqual(
        expect.arrayContaining(seen.opponents.map(({ id }) => id)),
      );
      expect(seen).not.toHaveProperty("foldedPrivate");
    }),
    { numRuns: samples(5, 25) },
  );
});

test.each([0, 60])("an outsider isn't told of a claim that took private hours, %i games later", (later) => {
  const games = [game(1, 1, true), game(2, 1, true), game(3, 1, false), game(4, 1, false)];
  const claim = { target: "war", rating: 2, tutored: 12, untutored: 0 };
  const after = Array.from({ length: later }, (_, id) => game(10 + id, 1, false));
  const seen = outsiders(recordOf(after, withClaim(recordOf(games), "claim", 0, claim)));
  expect(seen).toMatchObject({ training: recordOf([...games.slice(2), ...after]).training });
  expect(seen.history.filter(({ kind }) => kind === "claim")).toEqual([]);
});
