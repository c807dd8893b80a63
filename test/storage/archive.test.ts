import fc from "fast-check";
import { deflateSync, strToU8 } from "fflate";
import { expect, test } from "vitest";
import { archiveGame, unpackEvents } from "../../src/storage/archive.ts";
import { samples } from "../support/samples.ts";

const match = { game: "gateway" };
const pack = (events) => archiveGame(match, events).events;
const count = fc.integer({ min: 0, max: 1000 });
const seat = fc.integer({ min: 0, max: 1 });
const roll = fc.record({
  type: fc.constantFrom("attack", "defence", "punish"),
  seat,
  against: seat,
  round: count,
  difficulty: count,
  faces: fc.array(fc.integer({ min: 1, max: 10 }), { maxLength: 60, size: "max" }),
  successes: count,
  botch: fc.boolean(),
  line: fc.string({ unit: "binary", maxLength: 100 }).map((text) => text.replace(/\s/g, "")),
  secret: fc.constant(null),
});
const event = fc.oneof(roll, fc.record({ type: fc.constantFrom("point", "seize"), seat, against: seat }));
const point = { type: "point", seat: 0, against: 1 };
const packText = (text) => Buffer.from(deflateSync(strToU8(text))).toString("base64");

test("any log comes back as it was packed, whatever its players wrote", () => {
  fc.assert(
    fc.property(fc.array(event, { maxLength: 150, size: "max" }), (events) => {
      expect(unpackEvents({ match, events: pack(events) })).toEqual(events);
    }),
    { numRuns: samples(10, 50) },
  );
});

test("what can't be read isn't packed", () => {
  expect(() => pack([{ ...point, seat: 99 }])).toThrow("unstorable");
});

test.each([
  ["empty", ""],
  ["not base64", "¿?"],
  ["not deflated", btoa("a log")],
  ["cut short", pack([point, point]).slice(0, -8)],
  ["of no game's events", packText(JSON.stringify({ events: [{ ...point, type: "unheard-of" }] }))],
])("a packed log that is %s is damaged", (_, events) => {
  expect(() => unpackEvents({ match, events })).toThrow("damaged");
});

test("a packed log may not expand past the limit on stored text", () => {
  const padded = (length) => ({
    match,
    events: packText(JSON.stringify({ events: [point] }).padEnd(length)),
  });
  expect(unpackEvents(padded(4_000_000))).toEqual([point]);
  for (const length of [4_000_001, 20_000_000]) expect(() => unpackEvents(padded(length))).toThrow("damaged");
});
