import * as v from "valibot";
import { describe, expect, test, vi } from "vitest";
import { saveMatch } from "../../src/referee/store/cards.ts";
import { RECORD_FORMAT, TARGETS_FORMAT, TYPED_FORMAT } from "../../src/storage/actor.ts";
import { ARCHIVE_FORMAT } from "../../src/storage/archive.ts";
import { MODULE_ID } from "../../src/storage/flags.ts";
import { defineFormat, parseStored, toStoredText } from "../../src/storage/format.ts";
import { MAPPING_FORMAT } from "../../src/storage/stats.ts";
import { logFormatOf, MATCH_FORMAT } from "../../src/storage/match.ts";
import { isRetiredNotice } from "../../src/storage/migrations/from-2.ts";
import { NOTICE_FORMAT } from "../../src/storage/notice.ts";
import { ROUND_FORMAT, TOURNAMENT_FORMAT } from "../../src/storage/tournament.ts";
import { openStoredWorld, readSample } from "../referee/support/stored-world.ts";

// A later version's games: one more of them, and a Gateway with one more stat and house rule.
vi.mock("../../src/games/list.ts", async (original) => {
  const [[gateway, ...others], { dominoes }] = [
    (await original()).GAMES,
    await import("../support/sixth-game.ts"),
  ];
  const stats = { ...gateway.stats, nerve: { fallback: 2 } };
  const houseRules = { ...gateway.houseRules, touchMove: ["off", "on"] };
  const trains = { group: "tiles", targets: [{ id: "patience", cap: 5 }] };
  return { GAMES: [{ ...gateway, stats, houseRules }, ...others, { ...dominoes, trains }] };
});

const OWNER = { what: "card" };

/** Everything of format 1, as pairs of a format and what was stored, by its kind. */
function samplesByKind() {
  const flagsOf = (type) => readSample(1, type).map(({ flags }) => flags[MODULE_ID]);
  const [actors, messages, journals] = ["Actor", "ChatMessage", "JournalEntry"].map(flagsOf);
  const single = (documents, key, format) =>
    documents.flatMap((each) => (each[key] ? [[format, each[key]]] : []));
  const several = (documents, key, formatOf) =>
    documents.flatMap((each) => Object.values(each[key] ?? {}).map((stored) => [formatOf(each), stored]));
  return {
    record: single(actors, "record", RECORD_FORMAT),
    typed: single(actors, "typed", TYPED_FORMAT),
    targets: single(actors, "targets", TARGETS_FORMAT),
    match: single(messages, "match", MATCH_FORMAT),
    notice: single(messages, "notice", NOTICE_FORMAT).filter(([, stored]) => !isRetiredNotice(stored)),
    log: several(messages, "log", ({ match }) => logFormatOf(JSON.parse(match).game)),
    tournament: single(journals, "tournament", TOURNAMENT_FORMAT),
    round: several(journals, "rounds", () => ROUND_FORMAT),
    kept: several(journals, "games", () => ARCHIVE_FORMAT),
    mapping: [[MAPPING_FORMAT, JSON.parse(readSample(1, "Setting")[0].value)]],
  };
}

describe.each(Object.entries(samplesByKind()))("a stored %s", (_, samples) => {
  const [[format, first]] = samples;

  test("is migrated, is written with today's version, and reads back the same", () => {
    for (const [each, stored] of samples) {
      const value = parseStored(each, stored, OWNER);
      const text = toStoredText(each, value, OWNER);
      expect([JSON.parse(text).version, parseStored(each, text, OWNER)]).toEqual([each.version, value]);
    }
  });

  test("from a newer version is refused as that", () => {
    const newer = { ...parseStored(format, first, OWNER), version: format.version + 1 };
    expect(() => parseStored(format, newer, OWNER)).toThrow("newer");
  });

  test.each(["[{", "null", "7", { version: 0 }, { version: "1" }, { version: 1, "?": [] }])(
    "is damaged when it is %j",
    (stored) => expect(() => parseStored(format, stored, OWNER)).toThrow("damaged"),
  );
});

test("a chain of migrations starts at the stored version, and runs in order", () => {
  const step = (name) => (old) => ({ steps: [...old.steps, name] });
  const format = defineFormat(v.object({ steps: v.array(v.string()) }), step("to 2"), step("to 3"));
  const read = (version) => parseStored(format, { version, steps: [] }, OWNER).steps;
  expect([undefined, 1, 2, 3].map(read)).toEqual([["to 2", "to 3"], ["to 2", "to 3"], ["to 3"], []]);
});

test("what can't be read isn't written", async () => {
  const world = openStoredWorld(1);
  const { tabletop } = await world.join("gm");
  const match = world.match(readSample(1, "opened").games.find(({ stage }) => stage === "playing").id);
  const entry = { events: [{ type: "unheard-of", seat: 0 }], moments: [], before: null, undoes: null };
  for (const [change, added] of [
    [{ seats: match.seats.map((seat) => ({ ...seat, img: "x".repeat(2001) })) }],
    [{ revision: NaN }],
    [{ stage: "finished" }],
    [{ entries: match.entries + 1 }, [entry]],
  ])
    expect(() => saveMatch(tabletop, { ...match, ...change }, added)).toThrow("unstorable");
  expect(world.network.inFlight).toEqual([]);
});

test("a new game, stat, training target or house rule damages nothing, and gets its default", async () => {
  const samples = samplesByKind();
  for (const [format, stored] of Object.values(samples).flat())
    expect(() => parseStored(format, stored, OWNER)).not.toThrow();
  expect(parseStored(...samples.record[0], OWNER)).toMatchObject({
    results: { dominoes: { wins: 0 } },
    training: { patience: { tutored: 0 } },
  });
  const gm = await openStoredWorld(1).join("gm");
  const { id } = readSample(1, "opened").games.find(({ stage }) => stage === "playing");
  expect(await gm.playOut(id)).toMatchObject({ game: "gateway", settled: true });
});
