import { readFileSync } from "node:fs";
import { expect, test } from "./support/fixtures.ts";

// Macros depend on these names. Later versions may add to the lists, and never take from them.
const ENGINE = [
  "odds",
  "pairSwiss",
  "readEntrants",
  "readStats",
  "registerReader",
  "rollKeepChance",
  "simulate",
  "standings",
];
const IN_FOUNDRY = [
  ...["openGateway", "openGo", "openGame", "openTournament", "openRecord", "openRules"],
  ...["startGame", "startTournament", "getGame", "getTournament", "getRecord"],
  ...["startRound", "setResult", "setAttendance", "showGame", "watchGame", "beginNewDay", "cancelGame"],
  ...["startDowntime", "setOutTables", "clearTables"],
];
/** With their defaults. */
const SETTINGS = {
  tiedDefence: "holds",
  doubleBotch: "ends",
  frogBanks: "threshold",
  goTie: "draw",
  tournamentGoTie: "higher-total",
  masteryRaise: "none",
  exaltedEdition: "second",
  spendVoid: true,
  spendResources: true,
  untutoredRate: 0.5,
  hoursPerDot: 56,
  hoursForNew: 168,
  downtimeNeedsApproval: true,
  playersSeeOdds: false,
  playersTypeOver: true,
  backdrop: "",
  sounds: true,
};

test("the public names are those that were promised @v13 @main", async ({ open }) => {
  const gm = await open().join("gm");
  const engine = await gm.page.evaluate(async () =>
    Object.keys(await import("/modules/gateway-and-go/engine.js")),
  );
  const api = await gm.page.evaluate(() => Object.keys(game.modules.get("gateway-and-go").api));
  const settings = await gm.page.evaluate(
    (keys) => keys.map((key) => game.settings.get("gateway-and-go", key)),
    Object.keys(SETTINGS),
  );
  expect([engine.sort(), api.sort()]).toEqual([ENGINE, [...ENGINE, ...IN_FOUNDRY].sort()]);
  expect(settings).toEqual(Object.values(SETTINGS));
});

test("hooks announce a game's start and end and a tournament's end, once, on every client", async ({
  open,
}) => {
  const table = open();
  const tabs = await table.joinAll("gm", "player1");
  for (const { page } of tabs) {
    await page.evaluate(() => {
      globalThis.heard = [];
      for (const hook of ["gameStart", "gameEnd", "tournamentEnd"])
        Hooks.on(`gateway-and-go.${hook}`, ({ id }) => globalThis.heard.push([hook, id]));
    });
  }
  const [gm] = tabs;
  const id = await gm.start("gateway", ["Maro", "Pell"]);
  await gm
    .card(id)
    .getByRole("button", { name: /^Clock \+/ })
    .click();
  const tournament = await gm.api("startTournament", {
    game: "gateway",
    entrants: ["Maro", "Pell"].map((name) => table.uuid(name)),
  });
  for (const { page } of tabs)
    await expect
      .poll(() => page.evaluate(() => globalThis.heard))
      .toEqual([
        ["gameStart", id],
        ["gameEnd", id],
        ["tournamentEnd", tournament],
      ]);
});

test("the manual's examples run, and print what their comments say", async ({ open }) => {
  const gm = await open().join("gm");
  const examples = [...readFileSync("docs/api.md", "utf8").matchAll(/```js\n(.*?)```/gs)].map(
    ([, code]) => code,
  );
  expect(examples.length).toBeGreaterThan(4);
  for (const code of examples) {
    const printed = await gm.page.evaluate(async (source) => {
      const lines = [];
      await new (async () => {}).constructor("console", source)({
        log: (...values) => lines.push(values.join(" ")),
      });
      return lines;
    }, code);
    expect(printed, code).toEqual(
      [...code.matchAll(/console\.log\(.*\); \/\/ (.*)/g)].map(([, expected]) => expected),
    );
  }
});

test("startGame takes a title, stakes and a round limit", async ({ open }) => {
  const table = open();
  const gm = await table.join("gm");
  const terms = { title: "The Satrap's Wager", stakes: "A horse", roundLimit: 3 };
  expect(table.match(await gm.start("gateway", ["Ilvane", "Orrin"], terms))).toMatchObject(terms);
});

test("odds and getRecord answer at once, not with a promise @v13 @main", async ({ open }) => {
  const table = open();
  const one = await table.join("player1");
  const answers = await one.page.evaluate((uuid) => {
    const { api } = game.modules.get("gateway-and-go");
    const stats = { intelligence: 3, wits: 3, war: 3, gateway: 1 };
    const results = [api.odds({ game: "gateway", players: [stats, stats] }), api.getRecord(uuid)];
    return results.map((result) => typeof result === "object" && !(result instanceof Promise));
  }, table.uuid("Ilvane"));
  expect(answers).toEqual([true, true]);
});

test("the options favoured and gamesPerWeek are as documented", async ({ open }) => {
  const table = open();
  const [gm, one] = await table.joinAll("gm", "player1");
  const entrants = [
    { name: "Teshu", preset: "master" },
    { who: { name: "Rival", preset: "novice" }, favoured: true },
  ];
  const id = await gm.api("startTournament", { entrants, format: "round-robin" });
  const summary = await one.api("getTournament", id);
  expect(summary.standings[0].name).toBe("Rival");
  expect(JSON.stringify(summary)).not.toMatch(/favoured|ruled/);

  const trainees = [{ who: table.uuid("Ilvane"), target: "occult" }];
  await gm.api("startDowntime", { weeks: 2, gamesPerWeek: 3, trainees });
  expect(table.record("Ilvane").training.occult.tutored).toBe(24);
  await expect(gm.api("startDowntime", { weeks: 2, gamesPerWeek: 15, trainees })).rejects.toThrow(
    /Games a week.* 1 to 14/,
  );
});
