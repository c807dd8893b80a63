import { expect, test } from "vitest";
import { blankEntry } from "../../src/records/record.ts";
import { NO_GAMES } from "../../src/records/tally.ts";
import { lineFor } from "../../src/referee/actors/lines.ts";
import { findGame } from "../../src/referee/store/games.ts";
import { seatOf, SPEND_VOID, underWay } from "./support/scenes.ts";

const { world, gm, id, tournament } = await underWay();
const seat = seatOf(world, id, "Kenta");
const actor = world.uuid("Kenta");
await gm.move(id, seat, SPEND_VOID);
const { match: playing, table: waiting } = findGame(world.tabletop, id);
await gm.move(id, seat, { type: "resign" });
const lost = world.match(id);

const MATCHES = { none: null, playing, lost, cancelled: { ...playing, stage: "cancelled" } };
const TABLES = {
  none: null,
  waiting,
  decided: { ...waiting, isWaiting: false },
  annulled: { ...waiting, isWaiting: false, isAnnulled: true },
  won: { ...waiting, isWaiting: false, ruling: "ab"[seat] },
};
const HOURS = [{ target: "war", tutored: 4, untutored: 0 }];
const line = {
  ...blankEntry(id, "game", lost.endedAt),
  tournament,
  hours: HOURS,
  tally: { ...NO_GAMES, losses: 1 },
};
const RECORDED = {
  none: undefined,
  same: line,
  earlier: { ...line, at: 1 },
  ruled: { ...line, ruled: true, tally: { ...NO_GAMES, wins: 1 } },
  foreign: { ...line, tournament: "anotherTournament" },
};

const NONE = { kind: "none" };
const SPENT = { voidPoints: 1 };
const result = (tally, due, hours) => ({ kind: "history", due, entry: { tally, hours } });

test.each([
  ["playing", "waiting", "none", { kind: "playing", due: SPENT }],
  ["playing", "waiting", "earlier", { kind: "playing", due: SPENT }],
  ["lost", "decided", "none", { ...result({ losses: 1 }, SPENT, []), earnsHours: true }],
  ["lost", "decided", "earlier", { ...result({ losses: 1 }, SPENT, []), earnsHours: true }],
  ["lost", "decided", "same", { ...result({ losses: 1 }, null, HOURS), earnsHours: false }],
  ["lost", "decided", "foreign", null],
  ["lost", "annulled", "same", NONE],
  ["lost", "annulled", "foreign", null],
  ["lost", "won", "none", result({ wins: 1, losses: 0 }, SPENT, [])],
  ["lost", "won", "same", result({ wins: 1, losses: 0 }, null, HOURS)],
  ["lost", "none", "ruled", result({ wins: 1, losses: 0 }, null, HOURS)],
  ["cancelled", "none", "same", NONE],
  ["cancelled", "won", "earlier", result({ wins: 1 }, {}, [])],
  ["cancelled", "won", "ruled", result({ wins: 1 }, null, HOURS)],
  ["none", "none", "same", null],
  ["none", "none", "none", NONE],
  ["none", "waiting", "none", null],
  ["none", "won", "none", result({ wins: 1 }, {}, [])],
  ["none", "won", "same", result({ wins: 1, losses: 0 }, null, HOURS)],
])("game: %s, table: %s, recorded: %s", (match, table, recorded, expected) => {
  const game = {
    id,
    match: MATCHES[match],
    source: MATCHES[match] && "card",
    isTrusted: true,
    table: TABLES[table],
  };
  const found = lineFor(game, actor, RECORDED[recorded]);
  expect([found]).toMatchObject([expected]);
  if (expected?.due) expect(found.due).toEqual(expected.due);
});

test("a game that isn't trusted changes nobody", () => {
  expect(
    lineFor({ id, match: lost, source: "card", isTrusted: false, table: null }, actor, undefined),
  ).toBeNull();
});
