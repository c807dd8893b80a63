// Where a version of Foundry or a game system behaves in a way that is easy to miss.

import { userId } from "../sandbox/server/world.js";
import { expect, test } from "./support/fixtures.ts";
import { seated } from "./support/seated.ts";
import { press } from "./support/tab.ts";

test("each user can add the macros, in any order, and runs none that another player can edit @v13 @main", async ({
  open,
}) => {
  const table = open({ isFirstVisit: true });
  const tabs = await table.joinAll("player1", "player2", "gm");
  for (const tab of tabs) await tab.takeMacros();
  const { database } = table.world;
  for (const tab of tabs) {
    const macros = Object.values(database.find("User", userId(tab.user)).hotbar).map((id) =>
      database.find("Macro", id),
    );
    expect(macros.map(({ author }) => author)).toEqual(
      Array(tab.user === "gm" ? 3 : 2).fill(userId(tab.user)),
    );
    expect(await tab.warnings()).toEqual([]);
  }
});

test("a player's macro on a GM's hotbar gives way to the GM's own", async ({ open }) => {
  const table = open({ isFirstVisit: true });
  const [one, gm] = await table.joinAll("player1", "gm");
  await one.takeMacros();
  const { database } = table.world;
  table.world.update(`User.${userId("gm")}`, { hotbar: database.find("User", userId("player1")).hotbar });
  await press(gm.window, "Put the macros on my hotbar");
  const authors = () =>
    Object.values(database.find("User", userId("gm")).hotbar).map((id) => database.find("Macro", id).author);
  await expect.poll(authors).toEqual(Array(3).fill(userId("gm")));
});

test("tables are set out on the level in view alone, though no token is on it", async ({ open }) => {
  const table = open({ system: "l5r4" });
  const gm = await table.join("gm");
  const view = (level) => gm.page.evaluate((id) => game.scenes.active.view({ level: id }), level);
  await view("upperFloor000000");
  const entrants = ["Asako", "Sumire"].map((name) => table.uuid(name));
  await gm.api("setOutTables", await gm.api("startTournament", { entrants }));
  expect(table.tokens("Asako")).toMatchObject([{ level: "upperFloor000000", elevation: 20 }]);
  await expect(gm.page.locator(".drawing")).toHaveCount(1);
  await view("groundFloor00000");
  await expect(gm.page.locator(".drawing")).toHaveCount(0);
});

test("dnd5e puts no button in capitals, and l5r5e centres no field", async ({ open }) => {
  const stats = { intelligence: 3, wits: 3, war: 3 };
  const seats = ["A", "B"].map((name) => ({ who: { name, stats }, builtIn: false }));
  const gm = await open({ system: "dnd5e" }).join("gm");
  const id = await gm.api("startGame", { game: "gateway", seats });
  await expect(gm.card(id).locator(".gg-primary")).toHaveCSS("text-transform", "none");
  const other = await open({ system: "l5r5e" }).join("gm");
  await other.api("openTournament");
  await expect(other.window.locator("[data-field=name]")).toHaveCSS("text-align", "start");
});

for (const [system, wanted] of [
  ["l5r4", { img: expect.stringContaining("icons/guest-") }],
  ["l5r5e", { prototypeToken: { disposition: 0 } }],
])
  test(`${system}: an actor made of a guest has the guest's portrait and the system's defaults`, async ({
    open,
  }) => {
    const table = open({ system });
    const gm = await table.join("gm");
    await gm.seed(1);
    await gm.select("Asako");
    await gm.api("openTournament");
    await gm.window.getByLabel("Or paste a list").fill("Old Teshu, master");
    await press(gm.window, "Add this one");
    await press(gm.window, /^Start/);
    await gm.window.locator(".gg-round").waitFor();
    await press(gm.page.locator(".gg-tournament"), "Entrants");
    await press(gm.window, "Make Old Teshu an actor");
    await gm.confirm();
    await expect.poll(() => table.actor("Teshu")).toMatchObject(wanted);
  });

const WAYS_TO_CHOOSE = {
  "in the settings": () => game.settings.set("core", "diceConfiguration", { d10: "tray" }),
  "by its module": () => void (CONFIG.Dice.fulfillment.defaultMethod = "tray"),
};
for (const [how, choose] of Object.entries(WAYS_TO_CHOOSE))
  test(`a player with dice on a device, chosen ${how}, needs no permission to enter them`, async ({
    open,
  }) => {
    const { gm, one, two, id } = await seated(open);
    for (const { page } of [gm, two])
      await page.evaluate(() => void (CONFIG.Dice.fulfillment.methods.tray = { interactive: true }));
    await two.page.evaluate(choose);
    await gm.dice("7 7 2 2 2 2 2");
    await one.play(id, "Roll 7 dice once");
    await press(two.card(id), /^Roll 4/);
    const prompt = two.page.locator(".roll-resolver");
    await expect(prompt.locator("input")).toHaveCount(4);
    for (const field of await prompt.locator("input").all()) await field.fill("3");
    await press(prompt, "Submit");
    await expect.poll(() => two.table.events(id)[1]).toMatchObject({ byHand: true });
  });

test("a game's writes to users redraw none of Foundry's windows @v13 @main", async ({ open }) => {
  const { table, gm, one, id } = await seated(open);
  await gm.play(id, "Play out");
  await table.settled(id);
  expect(table.world.writes.filter(({ uuid }) => uuid.startsWith("User")).length).toBeGreaterThan(3);
  const redrawn = await one.page.evaluate(() => globalThis.sandbox.redrawn);
  expect(redrawn).toContain(`ChatMessage.${id}`);
  expect(redrawn.filter((uuid) => uuid.startsWith("User"))).toEqual([]);
});
