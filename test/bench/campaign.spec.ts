// A world with a year's play in it, against a fresh one.

import { expect, test } from "../browser/support/fixtures.ts";
import { ID } from "../browser/support/table.ts";
import { callCounter, cpuClock, medianCosts, ratio, stall } from "./measure.ts";

const [OPEN_GAMES, CARDS, MESSAGES] = [50, 500, 5000];
/** Longer than the module puts any drawing off. */
const SETTLE_MS = 150;

const withoutId = (source) => ({ ...source, _id: undefined });

/** Posts a card again under a new id, with other ids in it replaced too. */
function copyCard(table, id, copy, replacements = []) {
  const pairs = [[id, `copy${String(copy).padStart(12, "0")}`], ...replacements];
  const text = JSON.stringify(table.world.database.find("ChatMessage", id));
  table.world.create("ChatMessage", JSON.parse(pairs.reduce((all, pair) => all.replaceAll(...pair), text)));
}

/** The open games come last, so that the log draws them all. Each has two actors of its own, one a player's. */
async function fill(table, gm) {
  const finished = await gm.start("gateway", ["Maro", "Pell"]);
  const open = await gm.start("gateway", ["Ilvane", "Orrin"], { firstAttacker: 0 });
  await table.settled(finished);
  await gm.page.close();
  let messages = table.messages.length + OPEN_GAMES - 1;
  for (let card = 0; card < CARDS - OPEN_GAMES - 1; card++, messages++) copyCard(table, finished, card);
  for (; messages < MESSAGES; messages++)
    table.world.create("ChatMessage", { content: "<p>The gate opens.</p>" });
  for (let game = 1; game < OPEN_GAMES; game++) {
    const seats = ["Ilvane", "Orrin"].map((name) => {
      const actor = table.actor(name);
      const copy = table.world.create("Actor", { ...withoutId(actor), name: `Courtier ${game}`, flags: {} });
      return [actor._id, copy._id];
    });
    copyCard(table, open, CARDS + game, seats);
  }
  expect([table.messages.length, table.matches.length]).toEqual([MESSAGES, CARDS]);
  expect(table.matches.filter(({ stage }) => stage === "playing")).toHaveLength(OPEN_GAMES);
}

/** A full world and an empty one, each with a GM and a player online. */
async function bothWorlds(open, meterOf) {
  const worlds = [];
  for (const isFull of [true, false]) {
    const table = open();
    // With something to spend, a move must also look at the other open games.
    for (const name of ["Ilvane", "Orrin"])
      table.world.update(table.uuid(name), { "system.willpower": { value: 5, max: 5 } });
    table.world.update(table.uuid("Orrin"), { ownership: table.actor("Ilvane").ownership });
    if (isFull) await fill(table, await table.join("gm"));
    const tabs = await table.joinAll("gm", "player1");
    const meters = [];
    for (const tab of tabs) meters.push(await meterOf(tab));
    if (isFull) {
      await expect
        .poll(() => table.actor("Courtier 49").flags[ID]?.record, { timeout: 120_000 })
        .toBeTruthy();
      for (const { page } of tabs) await expect(page.locator("#chat .gg-card")).toHaveCount(OPEN_GAMES - 1);
    }
    worlds.push({ table, tabs, meters });
  }
  return worlds;
}

async function settle(tabs) {
  const wait = (ms) => globalThis.sandbox.catchUp().then(() => new Promise((done) => setTimeout(done, ms)));
  await Promise.all(tabs.map(({ page }) => page.evaluate(wait, SETTLE_MS)));
}

function updatingAnActor({ table, tabs, meters }) {
  let count = 0;
  const job = () => {
    table.world.update(table.uuid("Abbess"), { "system.notes": String(count++) });
    return settle(tabs);
  };
  return { meters, job };
}

async function moving({ table, tabs, meters }) {
  const [gm, one] = tabs;
  await stall(gm);
  const id = await gm.start("gateway", ["Ilvane", "Orrin"], { firstAttacker: 0 });
  while (table.match(id).stage === "challenge") await one.play(id, /^Accept/);
  const job = async () => {
    await one.page.evaluate(async (card) => {
      const find = (selector) => document.querySelector(`#chat [data-message-id="${card}"] ${selector}`);
      const drawn = new Promise((resolve) => Hooks.once("updateChatMessage", resolve));
      find("[data-gg=roll]").click();
      await drawn;
    }, id);
    await settle(tabs);
  };
  await job();
  expect(table.match(id).position.rolled).toContain(true);
  for (const { left } of table.match(id).position.wallets) expect(left.willpowerPoints).toBeGreaterThan(0);
  return { meters, job };
}

const METERS = [
  ["calls of the module's functions", callCounter, 5],
  ["ms of script", (tab) => cpuClock(tab, "ScriptDuration"), 25],
];

for (const [unit, meterOf, samples] of METERS) {
  test(`a long campaign, in ${unit}`, async ({ open }) => {
    test.setTimeout(0);
    const worlds = await bothWorlds(open, meterOf);
    const updates = await medianCosts(worlds.map(updatingAnActor), samples);
    ratio("an unrelated actor's update, in a full world against an empty one", updates, 2, unit);
    const moves = await medianCosts(await Promise.all(worlds.map(moving)), samples);
    ratio("a move, in a full world against an empty one", moves, 1.5, unit);
  });
}

test("a crowded sidebar", async ({ open }) => {
  test.setTimeout(0);
  const tabs = [];
  for (const count of [2000, 200]) {
    const table = open();
    const guard = { ...withoutId(table.actor("Maro")), name: "Guard" };
    for (let made = table.world.database.all("Actor").length; made < count; made++)
      table.world.create("Actor", guard);
    const tab = await table.join("gm");
    tabs.push({ tab, meters: [await cpuClock(tab, "TaskDuration")] });
  }
  for (const [what, call] of [
    ["the set-up dialog", "openGateway"],
    ["a new tournament's window", "openTournament"],
  ]) {
    const openAndClose = async (name) => {
      await game.modules.get("gateway-and-go").api[name]();
      const shown = document.querySelector(".gg-window");
      if (shown.offsetHeight === 0 || !shown.querySelector("[role=searchbox]"))
        throw new Error("No picker is shown.");
      await foundry.applications.instances.get(shown.id).close({ animate: false });
    };
    const cases = tabs.map(({ tab, meters }) => ({
      meters,
      job: () => tab.page.evaluate(openAndClose, call),
    }));
    ratio(`${what} with 2,000 actors of one name, against 200`, await medianCosts(cases, 15), 2, "ms of CPU");
  }
});
