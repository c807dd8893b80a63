import { expect, test } from "vitest";
import { flagPath } from "../../src/storage/flags.ts";
import { World } from "./support/world.ts";

const FULL = { personal: 13, peripheral: 33, willpower: 7, valor: 4 };
const BIG_ROLL = { type: "roll", excellency: { dice: 6 }, willpower: "valor", peripheralFirst: true };
const AFTER_BIG_ROLL = { personal: 13, peripheral: 27, willpower: 6, valor: 3 };

function sheetOf(world, name = "Ember") {
  const { motes, willpower, virtues } = world.actor(name).system;
  return {
    personal: motes.personal.value,
    peripheral: motes.peripheral.value,
    willpower: willpower.value,
    valor: virtues?.valor.current,
  };
}

async function withExalts(system = "exalted2e") {
  const world = new World({ system, powers: true });
  return { world, gm: await world.join("gm") };
}

function typeAsGM(world, name, stats) {
  world.update(world.uuid(name), { [flagPath("typed")]: { stats, byGM: Object.keys(stats) } });
}

const duel = (gm, options) => gm.start("gateway", ["Ember", "Orrin"], { firstAttacker: 0, ...options });

test.each(["takeBack", "cancel"])(
  "motes, Willpower and a channel come off once, and back at a %s",
  async (type) => {
    const { world, gm } = await withExalts();
    const id = await duel(gm);
    const request = { type: "move", card: id, seat: 0, revision: world.match(id).revision, move: BIG_ROLL };
    await gm.request(request, "sameRequest00000");
    await gm.request(request, "sameRequest00000");
    gm.close();
    const next = await world.join("gm2");
    expect(sheetOf(world)).toEqual(AFTER_BIG_ROLL);
    await next.ask({ type, card: id, revision: world.match(id).revision });
    expect(sheetOf(world)).toEqual(FULL);
  },
);

test("what was spent stays spent when the game ends", async () => {
  const { world, gm } = await withExalts();
  const id = await duel(gm);
  await gm.move(id, 0, BIG_ROLL);
  await gm.playOut(id);
  world.clearLog();
  await world.idle();
  expect(sheetOf(world)).toEqual(AFTER_BIG_ROLL);
});

test("taking back a Third Excellency refunds it alone, and offers it again", async () => {
  const { world, gm } = await withExalts();
  const id = await gm.start("spirit-frog", ["Ember"]);
  world.dice("2 2 2 2 2 2 | 10 10 10 2 2 2");
  await gm.move(id, 0, { type: "roll", willpower: "success" });
  await gm.move(id, 0, { type: "reroll" });
  expect([sheetOf(world), world.match(id).position.banked]).toEqual([
    { ...FULL, personal: 9, willpower: 6 },
    2,
  ]);
  await gm.takeBack(id);
  expect([sheetOf(world), world.match(id).position.offer.successes]).toEqual([{ ...FULL, willpower: 6 }, 1]);
});

test.each([true, false])(
  "two games can't spend the same motes, with spendResources %s",
  async (spendResources) => {
    const { world, gm } = await withExalts("exaltedthird");
    world.settings.spendResources = spendResources;
    world.update(world.uuid("Ember"), {
      "system.motes.personal.value": 3,
      "system.motes.peripheral.value": 4,
    });
    const [first, second] = [await duel(gm), await gm.start("spirit-frog", ["Ember"])];
    const move = { type: "roll", excellency: { dice: 5 } };
    await gm.move(first, 0, move);
    const { revision } = world.match(second);
    expect(await gm.request({ type: "move", card: second, seat: 0, revision, move })).toBe("cannot-pay");
    expect(sheetOf(world)).toMatchObject(
      spendResources ? { personal: 0, peripheral: 2 } : { personal: 3, peripheral: 4 },
    );
  },
);

test("mapped motes come off another system's sheet", async () => {
  const { world, gm } = await withExalts("worldbuilding");
  const mapping = { personalMotes: { path: "attributes.mana" } };
  world.settings.mapping = JSON.stringify({ mapping, words: { gateway: [], doctrine: [], go: [] } });
  world.update(world.uuid("Ember"), { "system.attributes.mana": { value: 40, max: 50 } });
  typeAsGM(world, "Ember", { exalt: "solar", warExcellency: "first" });
  const id = await duel(gm);
  await gm.move(id, 0, { type: "roll", excellency: { dice: 6 } });
  expect(world.actor("Ember").system.attributes.mana.value).toBe(34);
  await gm.takeBack(id);
  expect(world.actor("Ember").system.attributes.mana.value).toBe(40);
});

test("a budget, a cap or a price that a player gives counts for nothing", async () => {
  const { world } = await withExalts();
  const ofGM = { moteBudget: 9, excellencyCap: 20, dicePrice: 0 };
  world.update(world.uuid("Ember"), { [flagPath("typed")]: { stats: ofGM, byGM: [] } });
  const guest = { name: "Guest", stats: { intelligence: 2, wits: 2, war: 2, exalt: "solar", ...ofGM } };
  const player = await world.join("player2");
  const id = await player.ask({
    type: "start",
    game: "gateway",
    seats: [{ who: world.uuid("Ember") }, { who: guest }],
  });

  for (const { stats } of world.match(id).seats) {
    expect(stats.exalt).toBe("solar");
    expect(Object.keys(stats).filter((stat) => stat in ofGM)).toEqual([]);
  }
});

test("downtime plays as if there were no budget, and spends nothing", async () => {
  const play = async (stats) => {
    const { world, gm } = await withExalts();
    typeAsGM(world, "Ember", stats);
    const id = await gm.start("gateway", ["Ember", "Maro"], { downtime: 10 });
    return [world.match(id).downtime, sheetOf(world)];
  };
  const [downtime, sheet] = await play({ moteBudget: 40, willpowerBudget: 5 });
  expect([downtime.gamesPlayed, sheet]).toEqual([10, FULL]);
  expect(downtime).toEqual((await play({}))[0]);
});

test("at a tournament's unseen tables a budget is for each game, and comes off the sheet once", async () => {
  const { world, gm } = await withExalts();
  world.update(world.uuid("Ember"), { ownership: { player2000000000: 0 } });
  typeAsGM(world, "Ember", { moteBudget: 8, willpowerBudget: 1 });
  const id = await gm.startTournament("gateway", ["Ember", "Maro", "Pell", "Reed"], {
    format: "round-robin",
  });
  for (let round = 1; round < 3; round++) await gm.startRound(id);
  gm.close();
  await world.join("gm2");
  const bills = world
    .tournament(id)
    .rounds.flat()
    .flatMap(({ spent }) => spent);
  const motes = bills.map(({ personalMotes = 0, peripheralMotes = 0 }) => personalMotes + peripheralMotes);
  const sum = (list) => list.reduce((a, b) => a + b);
  const { personal, peripheral, willpower } = sheetOf(world);
  expect(Math.max(...motes)).toBeLessThanOrEqual(8);
  expect(sum(motes)).toBeGreaterThan(8);
  expect(personal + peripheral).toBe(46 - sum(motes));
  expect(willpower).toBe(7 - sum(bills.map(({ willpowerPoints = 0 }) => willpowerPoints)));
  expect(willpower).toBeLessThan(6);
});

test("a tournament gives no balances to someone who has none", async () => {
  const { world, gm } = await withExalts();
  const { game } = world.table(await gm.startTournament("gateway", ["Ilvane", "Orrin"]));
  expect(Object.keys(world.match(game).seats[0].stats).sort()).toEqual([
    "extra",
    "gateway",
    "intelligence",
    "war",
    "wits",
  ]);
});
