import { expect, onTestFinished, test } from "vitest";
import { readMapping } from "../../src/sheets/mapping.ts";
import { parseStat } from "../../src/sheets/parse.ts";
import { readStats, registerReader } from "../../src/sheets/read.ts";
import { seatStats } from "../../src/sheets/seat.ts";
import { listBindings, suggestMapping } from "../../src/sheets/suggest.ts";
import { provideSystemSettings } from "../../src/sheets/system-settings.ts";
import { castOf } from "../sandbox/server/casts.js";

const actorOf = (system, name) =>
  structuredClone(castOf(system, { powers: true }).find(({ actor }) => actor.name.includes(name)).actor);
const seat = (systemId, actor, extras) => seatStats({ game: "gateway", systemId, actor, ...extras });

test("a second edition sheet gives its kind, balances, Virtues and Excellencies, and where to spend from", () => {
  const actor = actorOf("exalted2e", "Verath");
  actor.system.virtues.valor.current = 1;
  const { stats, spendPaths, notes } = seat("exalted2e", actor);
  expect(stats).toMatchObject({
    ...{ exalt: "dragon-blooded", essence: 2, warExcellency: "first-second" },
    ...{ personalMotes: 8, peripheralMotes: 22, willpowerPoints: 6, valor: 3, valorChannels: 1 },
  });
  expect(spendPaths).toMatchObject({
    peripheralMotes: "system.motes.peripheral.value",
    willpowerPoints: "system.willpower.value",
    valorChannels: "system.virtues.valor.current",
  });
  expect(notes).toEqual([]);
});

test("an NPC's single pool is personal, and a Virtue that has only a rating is never spent", () => {
  const actor = actorOf("exalted2e", "Maro");
  Object.assign(actor.system, { motes: { value: 40, max: 60 }, virtues: { valor: { current: 3 } } });
  expect(seat("exalted2e", actor).spendPaths).toEqual({ personalMotes: "system.motes.value" });
});

test("a third edition sheet ticks its Excellencies", () => {
  const { stats } = readStats("exaltedthird", actorOf("exaltedthird", "Ember"));
  expect(stats).toMatchObject({
    exalt: "solar",
    warExcellency: "first",
    loreExcellency: "first",
    peripheralMotes: 33,
  });
  expect(stats).not.toHaveProperty("witsExcellency");
});

test.each([
  [{ details: { exalt: "dragonblooded" } }, "dragon-blooded", []],
  [{ details: { exalt: "other" }, creaturetype: "mortal" }, "mortal", []],
  [{ details: { exalt: "getimian" } }, "other", [{ code: "no-cap" }]],
])("%j is of the kind %s", (changes, exalt, notes) => {
  const actor = actorOf("exaltedthird", "Ember");
  Object.assign(actor.system, changes);
  expect(seat("exaltedthird", actor)).toMatchObject({ stats: { exalt }, notes });
});

test.each([-3, "lots", 2.5, {}])("motes of %j are left out with a note, and bar nobody", (value) => {
  const actor = actorOf("exalted2e", "Ember");
  actor.system.motes.personal.value = value;
  const { stats, missing, notes } = seat("exalted2e", actor);
  expect([stats.personalMotes, stats.peripheralMotes, missing]).toEqual([undefined, 33, []]);
  expect(notes).toMatchObject([{ code: "invalid-power", stat: "personalMotes" }]);
});

test("a third edition NPC's Command pool suggests the stats that are missing, and gives none", () => {
  const actor = actorOf("exaltedthird", "Sergeant");
  expect(seat("exaltedthird", actor)).toMatchObject({
    missing: ["intelligence", "wits", "war"],
    suggested: { intelligence: 3, wits: 3, war: 3 },
  });
  expect(seat("exaltedthird", actor, { typed: { war: 1 } }).suggested).toEqual({ intelligence: 3, wits: 3 });
});

test("a registered reader supplies powers, and where they are spent from", () => {
  registerReader({
    systems: ["homebrew"],
    spendPaths: { personalMotes: "system.mana" },
    read: ({ system }) => ({
      stats: {
        intelligence: 3,
        wits: 3,
        war: 3,
        exalt: "Lunar",
        witsExcellency: true,
        personalMotes: system.mana,
      },
    }),
  });
  expect(seat("homebrew", { type: "pc", system: { mana: "25" }, items: [] })).toMatchObject({
    stats: { exalt: "lunar", witsExcellency: "first", personalMotes: 25 },
    spendPaths: { personalMotes: "system.mana" },
  });
});

const HOMEMADE = {
  type: "character",
  system: { exaltType: "Terrestrial", clan: "Crane", school: "Kakita", motes: { value: 35, max: 40 } },
  items: [{ name: "Sidereal" }, { name: "Tactics" }],
};

test("powers are mapped from texts, pools and items", () => {
  const mapping = {
    exalt: { item: "Sidereal" },
    warExcellency: { item: "Tactics" },
    witsExcellency: { item: "Haste" },
    personalMotes: { path: "motes" },
    personalMax: { path: "motes" },
    clan: { path: "clan" },
  };
  expect(readMapping(mapping, HOMEMADE).stats).toEqual({
    exalt: "sidereal",
    warExcellency: "first",
    witsExcellency: "none",
    personalMotes: 35,
    personalMax: 40,
    clan: "Crane",
  });
});

test("Suggest binds a power only to a value that it can take", () => {
  expect(suggestMapping(HOMEMADE)).toMatchObject({
    exalt: { path: "system.exaltType" },
    clan: { path: "system.clan" },
    personalMotes: { path: "system.motes.value" },
  });
  expect(suggestMapping(HOMEMADE)).not.toHaveProperty("school");
  const offersMotes = (forPowers) => listBindings(HOMEMADE, forPowers).some(({ value }) => value === 35);
  expect([offersMotes(false), offersMotes(true)]).toEqual([false, true]);
});

test("the student of the sandbox is the one in the rules", () => {
  expect(readStats("l5r4", actorOf("l5r4", "Sayo")).stats).toMatchObject({
    awareness: 3,
    void: 2,
    go: 7,
    school: 3,
    clan: "Lion",
  });
});

test("a typed text is kept to 60 characters, and is never cut inside one", () => {
  const read = (text) => parseStat("ownLabel", text).value;
  expect(read(" Grandfather's  heirloom set of slate and shell ")).toBe(
    "Grandfather's heirloom set of slate and shell",
  );
  expect([read("x".repeat(70)), read(`${"x".repeat(59)}🀄`)]).toEqual(["x".repeat(60), "x".repeat(59)]);
});

const charm = (ability, keywords = "") => ({ type: "charm", system: { ability, keywords } });

test.each([
  ["solar", "war", { value: 1, favored: true }, [], true],
  ["solar", "war", { value: 0, favored: true }, [], false],
  ["sidereal", "war", { value: 2 }, [charm("war")], true],
  ["solar", "war", { value: 5 }, [charm("lore")], false],
  ["solar", "wits", { value: 5, favored: true }, [], false],
  ["dragonblooded", "war", { value: 4, favored: true }, [charm("war")], false],
  ["dragonblooded", "war", { value: 4 }, [charm("war", "Earth, Excellency")], true],
  ["lunar", "wits", { value: 3, favored: true }, [], true],
  ["lunar", "wits", { value: 2, favored: true }, [], false],
  ["lunar", "wits", { value: 2, favored: true }, [charm("wits")], true],
  ["lunar", "wits", { value: 4 }, Array(2).fill(charm("wits")), false],
  ["lunar", "wits", { value: 4 }, Array(3).fill(charm("wits")), true],
  ["lunar", "wits", { value: 5 }, [], true],
  ["alchemical", "wits", { value: 3, favored: true }, [], true],
  ["alchemical", "wits", { value: 2, upgrade: 1 }, [], true],
  ["alchemical", "wits", { value: 5 }, [], false],
])(
  "a third edition %s with %s %j and the Charms %j has its Excellency: %s",
  (exalt, trait, rating, items, has) => {
    const system = {
      details: { exalt },
      [trait === "war" ? "abilities" : "attributes"]: { [trait]: rating },
    };
    const read = (systemId) =>
      readStats(systemId, { type: "character", system, items }).stats[`${trait}Excellency`];
    expect([read("exaltedthird"), read("exaltedsecond")]).toEqual([has ? "first" : undefined, undefined]);
  },
);

test("under Glory Overwhelming, motes come from its single pool", () => {
  const actor = actorOf("exaltedthird", "Ember");
  actor.system.motes.glorymotecap = { value: 20, max: 30, committed: 0 };
  expect(seat("exaltedthird", actor).stats).toMatchObject({ personalMotes: 13, peripheralMotes: 33 });
  provideSystemSettings((key) => key === "gloryOverwhelming");
  onTestFinished(() => provideSystemSettings(undefined));
  const { stats, spendPaths } = seat("exaltedthird", actor);
  expect([stats.personalMotes, stats.personalMax, stats.peripheralMotes]).toEqual([20, 30, undefined]);
  expect(spendPaths.personalMotes).toBe("system.motes.glorymotecap.value");
});

const NO_MOTES = { personalMotes: 0, peripheralMotes: 0 };

test.each([
  [{ moteBudget: 9, willpowerBudget: 2 }, []],
  [NO_MOTES, ["no-motes"]],
  [{ warExcellency: "none" }, ["no-excellency"]],
  [{ ...NO_MOTES, exalt: "mortal" }, []],
  [{ ...NO_MOTES, moteBudget: 9 }, ["no-motes", "idle-budget"]],
  [{ exalt: "mortal", moteBudget: 9 }, ["idle-budget"]],
  [{ excellencyCap: 0, moteBudget: 9 }, ["idle-budget"]],
  [{ willpowerPoints: 0, willpowerBudget: 1 }, ["idle-budget"]],
])("a Solar with %j has the notes %j", (typed, codes) => {
  const { notes } = seat("exaltedthird", actorOf("exaltedthird", "Ember"), { typed });
  expect(notes.map(({ code }) => code)).toEqual(codes);
});

test("a sheet's notes on missing powers go once those are typed", () => {
  const actor = { ...actorOf("exalted2e", "Verath"), items: [] };
  delete actor.system.motes;
  const notes = [{ code: "no-motes" }, { code: "no-excellency" }];
  expect([readStats("exalted2e", actor).notes, seat("exalted2e", actor).notes]).toEqual([notes, notes]);
  expect(seat("exalted2e", actor, { typed: { personalMotes: 5, warExcellency: "first" } }).notes).toEqual([]);
});
