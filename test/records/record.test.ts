import { expect, test } from "vitest";
import { foldRecord } from "../../src/records/fold.ts";
import { emptyRecord, findOverdrawn, withEntry, withoutEntry } from "../../src/records/record.ts";
import { gamesIn, NO_GAMES } from "../../src/records/tally.ts";
import { samples } from "../support/samples.ts";

const id = (number) => String(number).padStart(16, "0");

function entry(number, opponents = [1], name = "Orrin") {
  return {
    id: id(number),
    kind: "game",
    at: 1.8e12 + number,
    game: "hunting-cat",
    charges: {},
    note: name,
    opponents: opponents.map((each) => ({
      id: `Scene.${id(0)}.Token.${id(each)}.Actor.${id(0)}`,
      name,
      rival: true,
    })),
    tally: { ...NO_GAMES, wins: 1, points: 5 },
    hours: [{ target: "war", tutored: 4, untutored: 0 }],
  };
}

test("entering a game twice is as once, and taking it off restores the record", () => {
  const before = withEntry(emptyRecord("a"), entry(1));
  const after = withEntry(before, entry(2));
  expect(withEntry(after, entry(2))).toEqual(after);
  expect(withoutEntry(after, id(2))).toEqual(before);
});

test("two who both lost a game of Hunting Cat have no head-to-head from it", () => {
  const game = entry(1, [1, 2]);
  game.opponents[0].rival = false;
  expect(withEntry(emptyRecord("a"), game).opponents.map((each) => each.id)).toEqual([game.opponents[1].id]);
});

test("taking off a game whose hours were claimed overdraws its target", () => {
  const claim = {
    ...entry(2, []),
    kind: "claim",
    game: null,
    hours: [{ target: "war", tutored: -4, untutored: 0 }],
  };
  const record = withEntry(withEntry(emptyRecord("a"), entry(1)), claim);
  expect([findOverdrawn(record), findOverdrawn(withoutEntry(record, id(1)))]).toEqual([undefined, "war"]);
});

test.each([
  [samples(500, 10_000), 1, "Orrin"],
  [samples(200, 1000), 5, "龍".repeat(60)],
])("%i games against %i new opponents each stay under 50 kB, with nothing lost", (games, seats, name) => {
  let record = emptyRecord("a");
  for (let game = 0; game < games; game++) {
    const opponents = Array.from({ length: seats }, (_, seat) =>
      game % 7 || seat ? game * 10 + seat + 1 : 0,
    );
    const placings =
      game % 100 ? record.placings : [...record.placings, { id: id(game), name, at: 1, place: 1, of: 2 }];
    record = foldRecord(
      { ...withEntry(record, entry(game, opponents, name)), placings },
      (each) => each === id(0),
    );
  }
  expect(Buffer.byteLength(JSON.stringify(record))).toBeLessThan(50_000);
  expect([record.training.war.tutored, record.results["hunting-cat"].wins]).toEqual([games * 4, games]);
  expect(record.opponents.reduce((sum, { tally }) => sum + gamesIn(tally), gamesIn(record.others))).toBe(
    games * seats,
  );
  expect(record.placings.length + record.olderPlacings.won).toBe(games / 100);
  expect(Math.max(...record.opponents.map(({ tally }) => tally.wins))).toBe(Math.ceil(games / 7));
  expect(record.history[0].id).toBe(id(0));
});
