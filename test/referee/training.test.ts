import { readRecord as readVisibleRecord } from "../../src/referee/visible.ts";
import { expect, test } from "vitest";
import { emptyRecord } from "../../src/records/record.ts";
import { hoursOf } from "../../src/referee/training/hours.ts";
import { flagPath } from "../../src/storage/flags.ts";
import { allowWrites, failWrites } from "./support/faults.ts";
import { seated } from "./support/scenes.ts";
import { World } from "./support/world.ts";

const itself = (name) => ({ name, builtIn: true });

/** Orrin has War 2, whose next dot takes 112 hours. */
async function pupil(tutored) {
  const world = new World();
  const [gm, one, two] = await world.joinAll("gm", "player1", "player2");
  const onWar = { actor: world.uuid("Orrin"), target: "war" };
  const correct = (hours) => gm.ask({ type: "correct-hours", ...onWar, note: "", ...hours });
  await correct({ tutored });
  return {
    ...{ world, gm, one, two, onWar, correct },
    claim: () => two.ask({ type: "claim", ...onWar }),
    raise: (value) => world.update(onWar.actor, { "system.abilities.war.value": value }),
    war: () => world.record("Orrin").training.war,
  };
}

test("a correction changes only the hours that it names", async () => {
  const { correct, war } = await pupil(80);
  await correct({ untutored: 6 });
  expect(war()).toMatchObject({ tutored: 80, untutored: 6 });
});

test.each(["claim", "raise"])(
  "two dots cost 112 and then 168 hours, when the %s comes first",
  async (first) => {
    const { claim, raise, war } = await pupil(400);
    for (const [rating, left] of [
      [3, 288],
      [4, 120],
    ]) {
      if (first === "raise") raise(rating);
      await claim();
      raise(rating);
      expect(war().tutored).toBe(left);
    }
  },
);

test("a dot that filled while the last one waited for the sheet keeps its price too", async () => {
  const { claim, raise, war } = await pupil(400);
  await claim();
  raise(4);
  await claim();
  expect(war().tutored).toBe(120);
});

test("a target that is no longer full loses its price", async () => {
  const { two, onWar, correct, raise } = await pupil(112);
  await correct({ tutored: 100 });
  raise(3);
  await correct({ tutored: 120 });
  expect(await two.request({ type: "claim", ...onWar })).toBe("cannot-claim");
});

test("the GM undoes claims, the last first, and they can be made again at their price", async () => {
  const { world, gm, two, onWar, claim, raise, war } = await pupil(400);
  const first = await claim();
  raise(3);
  const second = await claim();
  const undo = (tab, entry) => tab.request({ type: "undo-claim", ...onWar, entry });
  expect([await undo(two, second), await undo(gm, first)]).toEqual(["gm-only", "later-claim"]);
  expect([await undo(gm, second), await undo(gm, first), await undo(gm, first)]).toEqual([null, null, null]);
  expect(war()).toMatchObject({ tutored: 400, claimedAt: null });
  expect(world.record("Orrin").history.map(({ undoesClaim }) => undoesClaim)).toEqual([
    undefined,
    true,
    true,
  ]);
  await claim();
  expect(war().tutored).toBe(288);
});

test("targets that fill together get one whisper, and a move that loses hours needs consent", async () => {
  const world = new World();
  const gm = await world.join("gm");
  const entry = await gm.start("spirit-frog", ["Ilvane"], { downtime: 182 });
  expect(world.notices("full").map(({ ratings }) => Object.keys(ratings))).toEqual([
    ["lore", "doctrine", "occult"],
  ]);
  const hours = () =>
    Object.values(world.record("Ilvane").training).reduce((sum, { tutored }) => sum + tutored, 0);
  world.update(world.uuid("Ilvane"), { "system.abilities.lore.value": 2 });
  const move = { type: "retarget", actor: world.uuid("Ilvane"), entry, target: "occult" };
  expect([await gm.request(move), hours()]).toEqual(["hours-lost", 728]);
  expect([await gm.request({ ...move, mayLose: 56 }), hours()]).toEqual([null, 672]);
});

test("hours that are moved with no GM online show at once, and reach the card when one is back", async () => {
  const world = new World();
  const gm = await world.join("gm");
  const entry = await gm.start("gateway", [itself("Orrin"), "Maro"]);
  gm.close();
  const two = await world.join("player2");
  await two.ask({ type: "retarget", actor: world.uuid("Orrin"), entry, target: "gateway" });
  expect(hoursOf(two.tabletop, world.match(entry), 0)).toMatchObject([{ target: "gateway" }]);
  await world.join("gm");
  expect(world.match(entry).seats[0].hours).toMatchObject([{ target: "gateway" }]);
});

test("an observer who had no seat sees nothing of private games, even once their cards have gone", async () => {
  const world = new World();
  const gm = await world.join("gm");
  world.update(world.uuid("Maro"), { "ownership.default": 2 });
  await gm.start("gateway", [itself("Orrin"), "Maro"], { private: true });
  await gm.start("gateway", ["Orrin", "Maro"], { private: true });
  const [one, two] = await world.joinAll("player1", "player2");
  const seenBy = ({ tabletop }) => readVisibleRecord(tabletop, world.actor("Maro"));
  expect([seenBy(gm).playing.length, seenBy(two).playing.length]).toEqual([1, 1]);
  expect(seenBy(one)).toEqual(emptyRecord(world.uuid("Maro")));
  world.clearLog();
  await world.idle();
  expect([gm, two, one].map((tab) => seenBy(tab).history.length)).toEqual([1, 1, 0]);
});

test("a line with no mark is private while its card is a whisper", async () => {
  const world = new World();
  const [gm, one] = await world.joinAll("gm", "player1");
  world.update(world.uuid("Maro"), { "ownership.default": 2 });
  await gm.start("gateway", ["Pell", "Maro"], { private: true });
  const history = world.record("Maro").history.map((line) => ({ ...line, private: undefined }));
  world.update(world.uuid("Maro"), { [flagPath("record.history")]: history });
  expect(readVisibleRecord(one.tabletop, world.actor("Maro"))).toEqual(emptyRecord(world.uuid("Maro")));
});

test("two who say yes to the same question claim one dot", async () => {
  const world = new World();
  const [gm, one] = await world.joinAll("gm", "player1");
  const war = { actor: world.uuid("Ilvane"), target: "war" };
  await gm.ask({ type: "correct-hours", ...war, tutored: 392, note: "" });
  const claim = { type: "claim", ...war, shown: { rating: 3, tutored: 168, untutored: 0 } };
  await one.ask(claim);
  world.update(war.actor, { "system.abilities.war.value": 4 });
  expect(await gm.request(claim)).toBe("claim-changed");
  expect(world.record("Ilvane").training.war.tutored).toBe(224);
});

test("a game that ends again before its take-back is saved keeps its last hours of War", async () => {
  const { world, gm, id } = await seated();
  const actor = world.uuid("Ilvane");
  await gm.ask({ type: "correct-hours", actor, target: "war", tutored: 390, note: "" });
  world.dice("7 2 2 2 2 2 2");
  await gm.move(id, 0);
  world.dice("7 2 2 2");
  await gm.move(id, 1);
  const resign = () =>
    gm.request({
      type: "move",
      card: id,
      seat: 1,
      revision: world.match(id).revision,
      move: { type: "resign" },
    });
  await resign();
  failWrites(world, actor);
  await gm.request({ type: "takeBack", card: id, revision: world.match(id).revision });
  world.now += 1000;
  await resign();
  allowWrites(world);
  await gm.ask({ type: "retry", card: id });
  expect(world.record("Ilvane").history.at(-1).hours).toMatchObject([{ target: "war" }]);
});
