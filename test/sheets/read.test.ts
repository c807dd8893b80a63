import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { isStatValue } from "../../src/core/stats.ts";
import { definitionOf } from "../../src/games/catalogue.ts";
import { allGames } from "../../src/games/index.ts";
import { readStats, registerReader } from "../../src/sheets/read.ts";
import { seatStats } from "../../src/sheets/seat.ts";
import { listBindings, suggestMapping } from "../../src/sheets/suggest.ts";
import { castOf, SYSTEMS } from "../sandbox/server/casts.js";
import { samples } from "../support/samples.ts";

const first = (system) => structuredClone(castOf(system)[0].actor);
const codes = ({ notes }) => notes.map(({ code }) => code);
const skill = (name, system) => ({
  ...first("l5r4"),
  items: [{ name, type: "skill", system: { rank: "4", ...system } }],
});

const EXALT = { intelligence: 3, wits: 3, dexterity: 3, war: 3, lore: 1 };
const SAMURAI = {
  awareness: 3,
  willpower: 2,
  intelligence: 3,
  void: 2,
  voidPoints: 1,
  insightRank: 1,
  go: 3,
};

test.each([
  ...["exalted2e", "exaltedsecond", "exaltedthird"].map((system) => [
    system,
    { ...EXALT, occult: 0, gateway: 1 },
    [],
  ]),
  ["exaltedessence", { ...EXALT, occult: 1 }, ["essence-traits"]],
  ...["l5r4", "l5r4-enhanced", "l5r45"].map((system) => [system, SAMURAI, []]),
  ["l5r5e", SAMURAI, ["fifth-edition-traits"]],
  ...["worldbuilding", "custom-system-builder"].map((system) => [system, EXALT, []]),
  ["dnd5e", {}, ["unknown-system"]],
])("%s is read with no set-up", (system, stats, notes) => {
  const reading = readStats(system, first(system));
  expect([reading.stats, codes(reading)]).toEqual([stats, notes]);
});

describe("Exalted", () => {
  const withSpecialties = (rows, ability = "war") => {
    const actor = first("exalted2e");
    actor.system.abilities.war.specialties = [];
    actor.system.abilities[ability].specialties = rows;
    return readStats("exalted2e", actor);
  };

  test("specialty rows add up to three, whatever their case, and blank ones are passed over", () => {
    const rows = [
      { name: "" },
      { name: " GATEWAY\u00a0", value: "2" },
      { name: "Gatéway (tournaments)", value: 2 },
    ];
    const reading = withSpecialties(rows);
    expect([reading.stats.gateway, codes(reading)]).toEqual([3, ["specialty-capped"]]);
  });

  test("a specialty under another Ability gets a note, and doesn't count", () => {
    const reading = withSpecialties([{ name: "Gateway", value: 1 }], "lore");
    expect([reading.stats.gateway, codes(reading)]).toEqual([undefined, ["specialty-elsewhere"]]);
  });

  test("third edition adds upgrades, gives one die in all, and finds a merged name", () => {
    const actor = first("exaltedthird");
    actor.system.attributes.wits.upgrade = 2;
    actor.items.push(actor.items[0], {
      name: "Immaculate Doctrine Realm History",
      type: "specialty",
      system: { ability: "lore" },
    });
    expect(readStats("exaltedthird", actor).stats).toMatchObject({ wits: 5, gateway: 1, doctrine: 1 });
  });

  test("the prototype's single list of specialties is read", () => {
    const actor = first("exalted2e");
    actor.system.specialties = [{ parentAbility: "lore", label: "immaculate-doctrine", value: 2 }];
    expect(readStats("exalted2e", actor).stats.doctrine).toBe(2);
  });

  test("an NPC with only pools, or never filled in, gets a note", () => {
    const untouched = {
      type: "npc",
      system: { attributes: { wits: { value: 1 } }, abilities: { war: { value: 0 } } },
      items: [],
    };
    expect(
      [castOf("exalted2e").at(-1).actor, untouched].map((actor) => codes(readStats("exalted2e", actor))),
    ).toEqual([["pools-only"], ["untouched-npc"]]);
  });

  test.each([
    [" 4\u00a0", 4, []],
    ["", undefined, []],
    [null, undefined, []],
    ...[-1, 2.5, "three", 21].map((value) => [value, undefined, ["invalid-rating"]]),
  ])("a War of %j is %s", (value, war, notes) => {
    const actor = first("exalted2e");
    actor.system.abilities.war.value = value;
    const reading = readStats("exalted2e", actor);
    expect([reading.stats.war, codes(reading)]).toEqual([war, notes]);
  });
});

describe("Go", () => {
  test.each(["Go", "games : go", "Games (Go)", "Games [Gō]", "Jeux – Go", "Spiele/GO"])(
    "is read from a skill named %s",
    (name) => {
      expect(readStats("l5r4", skill(name)).stats.go).toBe(4);
    },
  );

  test.each([
    ["Games", { emphasis: "Shogi, Go" }, 4],
    ["Games", { trainedEmphases: ["Go"] }, 4],
    ["Games", { availableEmphases: ["Go"] }, 0],
    ["Lore: Goblins", {}, 0],
    ["Jogos", {}, 0],
  ])("%s with %j is Go %i", (name, system, go) => {
    expect(readStats("l5r4", skill(name, system)).stats.go).toBe(go);
  });

  test("the GM's words are names for it too", () => {
    expect(readStats("l5r4", skill("Игры: Го"), { words: { go: ["го"] } }).stats.go).toBe(4);
  });
});

test("in a free-form sheet, what stands beside a rating and deleted rows are passed over", () => {
  const attributes = { gateway: { value: 1, dtype: "Number", label: "Gateway" } };
  const props = {
    rows: { 0: { deleted: true, name: "Gateway", dots: "3" }, 1: { name: "Gateway", dots: "2" } },
  };
  expect(readStats("worldbuilding", { type: "npc", system: { attributes }, items: [] }).stats).toEqual({
    gateway: 1,
  });
  expect(readStats("custom-system-builder", { type: "npc", system: { props }, items: [] }).stats).toEqual({
    gateway: 2,
  });
});

test("another package's reader is used, and held to the same standard", () => {
  registerReader({
    systems: ["homebrew"],
    read: ({ system }) => ({ stats: { war: system.battle, wits: -1 }, notes: [] }),
  });
  const reading = readStats("homebrew", { system: { battle: "2" } });
  expect([reading.stats, codes(reading)]).toEqual([{ war: 2 }, ["invalid-rating"]]);
  expect(codes(readStats("homebrew", {}))).toEqual(["unreadable"]);
  expect(() => registerReader({ systems: [] })).toThrow(/needs `systems`/);
});

test("no actor data throws, or gives a stat that is out of its range", () => {
  const damaged = (actor, steps, junk) => {
    let holder = actor;
    for (const [depth, step] of steps.entries()) {
      const key = Object.keys(holder)[step % Object.keys(holder).length];
      if (depth === steps.length - 1 || typeof holder[key] !== "object")
        return Object.assign(holder, { [key]: junk }) && actor;
      holder = holder[key];
    }
    return junk;
  };
  const junk = fc.anything({ withBigInt: true, withMap: true, withNullPrototype: true });
  const property = fc.property(
    fc.constantFrom(...SYSTEMS),
    fc.array(fc.nat(), { maxLength: 6 }),
    junk,
    (systemId, steps, value) => {
      const actor = damaged(
        structuredClone(castOf(systemId, { powers: true }).at(-steps.length % 2).actor),
        steps,
        value,
      );
      for (const [stat, read] of Object.entries(readStats(systemId, actor).stats))
        expect(isStatValue(definitionOf(stat), read), stat).toBe(true);
      listBindings(actor, true);
      const mapping = suggestMapping(actor);
      for (const { id: game } of allGames()) seatStats({ game, systemId, actor, mapping });
    },
  );
  fc.assert(property, { numRuns: samples(40, 500) });
});
