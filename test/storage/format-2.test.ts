// What format 2 added. test/browser/formats.spec.ts opens every format's world in a browser.

import { expect, test } from "vitest";
import { summarizeGame, summarizeTournament } from "../../src/referee/summaries.ts";
import { openStoredWorld, readSample } from "../referee/support/stored-world.ts";

const { games, tournaments } = readSample(2, "opened");
const gameOf = (name) => games.find(({ seats }) => seats[0].name.includes(name)).id;

async function open() {
  const world = openStoredWorld(2);
  return { world, gm: await world.join("gm") };
}

test("a world stored in format 2 opens whole, and opening it changes no game or record", async () => {
  const { world, gm } = await open();
  for (const game of games) expect(summarizeGame(gm.tabletop, world.match(game.id))).toMatchObject(game);
  for (const summary of tournaments)
    expect(summarizeTournament(world.tabletop, world.tournament(summary.id))).toMatchObject(summary);
  expect([
    world.network.writes.filter(({ action, uuid }) => action !== "page" && !uuid.startsWith("User")),
    world.reported,
  ]).toEqual([[], []]);
});

test("a finished game keeps its stakes, its backer and the GM's hand, and is refunded when taken back", async () => {
  const { world, gm } = await open();
  const id = gameOf("Verath");
  expect(world.match(id)).toMatchObject({
    stakes: "A jade seal",
    backers: [{ wager: "My second-best fan" }],
  });
  expect(world.events(id)).toContainEqual(expect.objectContaining({ reason: "A moved piece" }));
  const balances = () => {
    const { motes, willpower } = world.actor("Verath").system;
    return [motes.personal.value, willpower.value];
  };
  expect(balances()).toEqual([7, 5]);
  while (world.match(id).undoable !== null) await gm.takeBack(id);
  expect(balances()).toEqual([8, 6]);
});

test("a Third Excellency that was waiting can be taken", async () => {
  const { world, gm } = await open();
  const id = gameOf("Ember");
  world.dice("7 ".repeat(9));
  await gm.move(id, 0, { type: "reroll" });
  expect(world.events(id).findLast(({ type }) => type === "attack")).toMatchObject({
    successes: 9,
    reroll: "stands",
  });
  expect(world.match(id).position.wallets[0].spent).toEqual({
    personalMotes: 4,
    willpowerPoints: 1,
    convictionChannels: 1,
  });
});

test("a student's Luck that was waiting can be used, and her study of the day still counts", async () => {
  const { world, gm } = await open();
  const id = gameOf("Sayo");
  await gm.move(id, 0, { type: "reroll", by: "luck" });
  const { position } = await gm.playOut(id);
  const [sayo] = world.match(await gm.start("go", ["Sayo", "Maro"])).seats;
  expect([sayo.stats.luckLeft, sayo.familiarity.study]).toEqual([0, 1 + position.seats[0].focuses]);
});

test("its staged tournament goes on to its prize", async () => {
  const { world, gm } = await open();
  const [{ id, games: tables }] = tournaments;
  expect(world.events(tables[0][0]).length).toBeGreaterThan(0);
  await gm.startRound(id);
  expect(summarizeTournament(world.tabletop, world.tournament(id))).toMatchObject({ over: true });
  expect(summarizeTournament(world.tabletop, world.tournament(id)).standings[0].prize).toBe("A jade fan");
});
