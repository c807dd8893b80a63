import { expect, test } from "vitest";
import { chargeResources } from "../../src/referee/actors/ledger.ts";
import { livePosition } from "../../src/referee/actors/wallets.ts";
import { currentDay } from "../../src/referee/study/watched.ts";
import { flagPath } from "../../src/storage/flags.ts";
import { failWrites } from "./support/faults.ts";
import { SPEND_VOID, withGM } from "./support/scenes.ts";
import { World } from "./support/world.ts";

const SIX_DICE = { type: "roll", excellency: { dice: 6 } };

/** Ember is a Solar with 13 personal motes, 33 peripheral ones and 7 Willpower. */
async function withEmber(system = "exalted2e") {
  const world = new World({ system, powers: true });
  const gm = await world.join("gm");
  return {
    world,
    gm,
    edit: (changes) => world.update(world.uuid("Ember"), changes),
    motes: (pool = "personal") => world.actor("Ember").system.motes[pool].value,
    duel: () => gm.start("gateway", ["Ember", "Orrin"], { firstAttacker: 0 }),
    left: (id) => livePosition(world.tabletop, world.match(id)).wallets[0].left,
  };
}

test("what is regained in mid-game can be spent, even from a pool that began empty", async () => {
  const { world, gm, edit, motes, left } = await withEmber();
  edit({ "system.motes.personal.value": 6, "system.willpower.value": 0, "system.virtues.valor.current": 0 });
  const id = await gm.start("spirit-frog", ["Ember"]);
  world.dice("7 2 2 2 2 2 2 2 2 2 2 2");
  await gm.move(id, 0, SIX_DICE);
  expect(left(id).personalMotes).toBe(0);
  edit({ "system.motes.personal.value": 4, "system.willpower.value": 1, "system.virtues.valor.current": 1 });
  expect(left(id)).toMatchObject({ personalMotes: 4, willpowerPoints: 1, valorChannels: 1 });
  await gm.move(id, 0, { type: "roll", excellency: { dice: 4 }, willpower: "valor" });
  expect([motes(), motes("peripheral"), world.actor("Ember").system.willpower.value]).toEqual([0, 33, 0]);
});

test("so can a Void Point, unless Void Points don't come off the sheet", async () => {
  for (const spendVoid of [true, false]) {
    const { world, gm } = await withGM("l5r4");
    world.settings.spendVoid = spendVoid;
    world.setVoidPoints("Haruna", 0);
    const card = await gm.start("go", ["Haruna", "Kenta"]);
    world.setVoidPoints("Haruna", 1);
    await gm.request({ type: "move", card, seat: 0, revision: world.match(card).revision, move: SPEND_VOID });
    expect(world.match(card).position.wallets[0].spent).toEqual(spendVoid ? { voidPoints: 1 } : {});
  }
});

test.each([
  [{ value: 23, committed: 10 }, 23],
  [{ value: 20, committed: 10 }, 23],
  [{ value: 5, max: 8 }, 8],
  [{ value: 30, committed: 10 }, 30],
])("a refund of 6 to the pool %j leaves %i", async (pool, expected) => {
  const { gm, edit, motes, duel } = await withEmber();
  const id = await duel();
  await gm.move(id, 0, { ...SIX_DICE, peripheralFirst: true });
  edit({ "system.motes.peripheral": pool });
  await gm.takeBack(id);
  expect(motes("peripheral")).toBe(expected);
});

async function withTournament(before = () => {}) {
  const scene = await withEmber();
  const early = await before(scene);
  const tournament = await scene.gm.startTournament("gateway", ["Ember", "Maro"], { start: false });
  return { ...scene, early, restore: () => scene.gm.ask({ type: "restore", tournament }) };
}

test("Restore stops at a lowered maximum, and leaves room for committed motes", async () => {
  const { edit, motes, restore } = await withTournament();
  edit({ "system.motes": { personal: { value: 2, max: 8 }, peripheral: { value: 2, committed: 10 } } });
  await restore();
  expect([motes(), motes("peripheral")]).toEqual([8, 23]);
});

test.each(["before", "after"])(
  "Restore leaves what an open game spent %s the tournament began for that game to refund",
  async (when) => {
    const spend = async ({ gm, duel }) => {
      const id = await duel();
      await gm.move(id, 0, SIX_DICE);
      return id;
    };
    const scene = await withTournament((first) => {
      first.edit({ "system.motes.personal.value": 10 });
      return when === "before" && spend(first);
    });
    const id = scene.early || (await spend(scene));
    scene.edit({ "system.motes.personal.value": 1 });
    await scene.restore();
    expect(scene.motes()).toBe(4);
    await scene.gm.takeBack(id);
    expect(scene.motes()).toBe(10);
  },
);

const BY_NAME = { item: "Hearthstone" };

test.each([
  [BY_NAME, { value: 9 }, { value: 3 }],
  [BY_NAME, { quantity: 9 }, { quantity: 3 }],
  [BY_NAME, { level: 1, uses: { value: 9, max: 9 } }, { level: 1, uses: { value: 3, max: 9 } }],
  [{ path: "items.1.system.uses" }, { uses: { value: 30 } }, { uses: { value: 24 } }],
  [{ path: "items.stone00000000000.system.charge" }, { charge: 9 }, { charge: 3 }],
  // A rating is never lowered.
  [BY_NAME, { rank: 9 }, { rank: 9 }],
])("motes mapped to %j come off the item %j, and come back", async (personalMotes, system, spent) => {
  const { world, gm, edit, duel } = await withEmber("worldbuilding");
  const words = { gateway: [], doctrine: [], go: [] };
  world.settings.mapping = JSON.stringify({ mapping: { personalMotes }, words });
  const stats = { exalt: "solar", warExcellency: "first" };
  const sword = { _id: "sword00000000000", name: "Sword", system: { value: 1 } };
  const stone = { _id: "stone00000000000", name: "Hearthstone", system };
  edit({ items: [sword, stone], [flagPath("typed")]: { stats, byGM: [] } });
  const id = await duel();
  await gm.move(id, 0, SIX_DICE);
  expect(world.actor("Ember").items).toEqual([sword, { ...stone, system: spent }]);
  await gm.takeBack(id);
  expect(world.actor("Ember").items).toEqual([sword, stone]);
});

test("a day lasts 24 hours on either side of the clock's zero", () => {
  const world = new World({ system: "l5r4" });
  const days = Array.from({ length: 96 }, (_, hour) => {
    world.storySeconds = (hour - 48) * 3600;
    return currentDay(world.tabletop);
  });
  expect([...new Set(days)].map((day) => days.filter((each) => each === day).length)).toEqual([
    24, 24, 24, 24,
  ]);
});

test("an item that stores the uses spent, as in dnd5e, has those raised", async () => {
  const { world } = await withEmber("worldbuilding");
  const words = { gateway: [], doctrine: [], go: [] };
  world.settings.mapping = JSON.stringify({ mapping: { personalMotes: BY_NAME }, words });
  const items = (uses) => [{ _id: "stone00000000000", name: "Hearthstone", system: { uses } }];
  const actor = {
    ...{ type: "character", system: {}, flags: {}, testUserPermission: () => false },
    items: items({ spent: 1, max: 10, value: 9 }),
    _source: { items: items({ spent: 1, max: "@prof * 5" }) },
  };
  expect(chargeResources(world.tabletop, actor, {}, { personalMotes: 6 }).balances).toEqual({
    items: [{ _id: "stone00000000000", "system.uses.spent": 7 }],
  });
});

test("a game takes no more than the sheet has left, and so gives no more back", async () => {
  const { world, edit } = await withEmber();
  edit({ "system.motes.personal.value": 2 });
  const { charges } = chargeResources(world.tabletop, world.actor("Ember"), {}, { personalMotes: 6 });
  expect(charges.personalMotes).toMatchObject({ amount: 2, before: 2 });
});

test("a refund that has yet to reach the sheet can't be spent in another game", async () => {
  const { world, gm, edit, duel, left } = await withEmber();
  const [first, second] = [await duel(), await duel()];
  await gm.move(first, 0, SIX_DICE);
  edit({ "system.motes.personal.value": 13 });
  failWrites(world, world.uuid("Ember"));
  await gm.request({ type: "takeBack", card: first, revision: world.match(first).revision });
  expect(world.match(first).position.wallets[0].spent).toEqual({});
  expect(left(second).personalMotes).toBe(13);
});
