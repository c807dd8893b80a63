import { expect, test } from "./support/fixtures.ts";

async function duel(open, prepare = () => {}) {
  const table = open({ system: "exaltedthird", powers: true });
  prepare(table);
  const gm = await table.join("gm");
  const id = await gm.start("gateway", ["Ember", "Orrin"], { firstAttacker: 0 });
  const spendSix = async () => {
    const move = { type: "roll", excellency: { dice: 6 } };
    const player = await table.join("player2");
    await player.request({ type: "move", card: id, seat: 0, revision: table.match(id).revision, move });
  };
  return { table, gm, id, spendSix, motes: (pool) => table.actor("Ember").system.motes[pool].value };
}

test("the card follows an Active Effect", async ({ open }) => {
  const effect = { _id: "blessing00000000", changes: [{ key: "system.willpower.value", value: 2 }] };
  const { table, gm, id } = await duel(open, (each) =>
    each.world.update(each.uuid("Ember"), { effects: [effect] }),
  );
  const uuid = `${table.uuid("Ember")}.ActiveEffect.${effect._id}`;
  await expect(gm.card(id)).toContainText(", 9 Willpower");
  table.world.update(uuid, { changes: [{ key: "system.willpower.value", value: 4 }] });
  await expect(gm.card(id)).toContainText(", 11 Willpower");
  table.world.delete(uuid);
  await expect(gm.card(id)).toContainText(", 7 Willpower");
});

test("motes taken off by hand while the game's spend is on its way stay off", async ({ open }) => {
  const { gm, spendSix, motes } = await duel(open);
  await gm.page.evaluate(() => {
    const hook = Hooks.on("preUpdateActor", (actor, changes) => {
      if (!changes.system) return;
      Hooks.off("preUpdateActor", hook);
      void actor.update({ "system.motes.personal.value": 13 - 5 });
    });
  });
  await spendSix();
  await expect.poll(() => motes("personal")).toBe(2);
  // It is put back only once.
  await gm.page.evaluate(() => globalThis.sandbox.catchUp());
  expect(motes("personal")).toBe(2);
});

test("under Glory Overwhelming, motes come off its single pool", async ({ open }) => {
  const { spendSix, motes } = await duel(open, (table) => {
    table.world.create("Setting", { key: "exaltedthird.gloryOverwhelming", value: "true" });
    table.world.update(table.uuid("Ember"), { "system.motes.glorymotecap": { value: 20, max: 20 } });
  });
  await spendSix();
  await expect.poll(() => ["glorymotecap", "personal"].map(motes)).toEqual([14, 13]);
});

test("motes come off an item's uses", async ({ open }) => {
  const { table, spendSix } = await duel(open, (each) => {
    const words = { gateway: [], doctrine: [], go: [] };
    each.set("mapping", JSON.stringify({ mapping: { personalMotes: { item: "Hearthstone" } }, words }));
    const stone = { _id: "stone00000000000", name: "Hearthstone", system: { uses: { value: 9, max: 9 } } };
    each.world.update(each.uuid("Ember"), { items: [{ _id: "sword00000000000", name: "Sword" }, stone] });
  });
  await spendSix();
  await expect.poll(() => table.actor("Ember").items.at(-1).system.uses.value).toBe(3);
  expect(table.actor("Ember").items.at(-2).name).toBe("Sword");
});
