import { expect, test } from "vitest";
import { foldRecord } from "../../src/records/fold.ts";
import { blankEntry, emptyRecord, entryOf, withEntry, withoutEntry } from "../../src/records/record.ts";
import { withStoryTime } from "../../src/records/story-time.ts";
import { gamesIn, NO_GAMES, withoutPractice } from "../../src/records/tally.ts";
import { findRivalry } from "../../src/referee/actors/rivalry.ts";
import { readRecord } from "../../src/referee/store/actors.ts";
import { withGM } from "./support/scenes.ts";

const PAIR = ["Ilvane", "Orrin"];
const STRANGER = { name: "The stranger", stats: { intelligence: 4, wits: 4, war: 4 } };

async function loseBy(gm, seat, seats, options = {}) {
  const id = await gm.ask({
    type: "start",
    game: "gateway",
    seats: seats.map((who) => ({ who, builtIn: false })),
    ...options,
  });
  await gm.move(id, seat, { type: "resign" });
  return id;
}

function rivalryAt(tab, seats) {
  return findRivalry(tab.tabletop, { seats, downtime: null });
}

test("practice is counted in the totals and kept apart, through folding, and comes off with its line", async () => {
  const { world, gm } = await withGM();
  await loseBy(
    gm,
    1,
    PAIR.map((name) => world.uuid(name)),
  );
  const id = await gm.start("gateway", PAIR, { downtime: 14 });
  const record = readRecord(world.actor("Ilvane"));
  for (const tally of [record.results.gateway, record.opponents[0].tally]) {
    expect([gamesIn(tally), gamesIn(tally.practice)]).toEqual([15, 14]);
    expect(withoutPractice(tally)).toMatchObject({ wins: 1, losses: 0, points: 0, against: 0 });
  }
  expect(withoutEntry(record, id).results.gateway).toEqual({ ...NO_GAMES, wins: 1 });
  const lines = Array.from({ length: 60 }, (_, index) => blankEntry(`line${index}`, "correction", index));
  const folded = foldRecord(lines.reduce(withEntry, record), () => false);
  expect(entryOf(folded, id)).toBeUndefined();
  expect(folded.opponents).toEqual(record.opponents);
  expect(rivalryAt(gm, world.match(id).seats)).toEqual({ wins: [1, 0], lastStakes: "" });
});

test("a rivalry tells each user only of the games that they may see, and unmasks nobody", async () => {
  const { world, gm } = await withGM();
  const pair = [
    world.uuid("Ilvane"),
    world.create("Actor", {
      name: "The general",
      system: world.actor("Orrin").system,
      type: world.actor("Orrin").type,
      ownership: { default: 0 },
    }).uuid,
  ];
  const [own, onlooker] = await world.joinAll("player1", "player2");
  const play = async (seat, options) => {
    const id = await gm.ask({
      type: "start",
      game: "gateway",
      seats: pair.map((who) => ({ who, builtIn: false })),
      ...options,
    });
    if (world.match(id).stage === "challenge") await own.ask({ type: "accept", card: id, seat: 0 });
    await gm.move(id, seat, { type: "resign" });
    return world.match(id).seats;
  };
  const seats = await play(0, { stakes: "a secret", private: true });
  expect(rivalryAt(onlooker, seats)).toBeNull();
  await play(1, { stakes: "a horse" });
  await play(0, { stakes: "another secret", private: true });
  world.clearLog();
  await world.idle();
  expect(rivalryAt(onlooker, seats)).toEqual({ wins: [1, 0], lastStakes: "a horse" });
  expect(rivalryAt(own, seats)).toEqual({ wins: [1, 2], lastStakes: "another secret" });
  const masked = seats.with(1, { ...seats[1], name: "A masked courtier" });
  expect(rivalryAt(own, masked)).toBeNull();
  expect(rivalryAt(gm, masked)?.wins).toEqual([1, 2]);
});

function replacing(world, name) {
  const { uuid } = world.create("Actor", { name, ownership: { default: 0 } });
  return { type: "replace-guest", name, actor: uuid, rivals: world.actors.map((actor) => actor.uuid) };
}

test("an actor takes over a guest's history, however the name was typed, and once however often it is asked", async () => {
  const { world, gm } = await withGM();
  const first = await loseBy(gm, 0, [world.uuid("Ilvane"), STRANGER], { stakes: "a horse" });
  await loseBy(gm, 0, [world.uuid("Ilvane"), { ...STRANGER, name: "the Stranger" }]);
  await loseBy(gm, 1, [world.uuid("Orrin"), STRANGER], { private: true });
  const request = replacing(world, STRANGER.name);
  expect(await (await world.join("player1")).request(request)).toBe("gm-only");
  await gm.ask(request);
  expect(world.record("Ilvane").opponents).toMatchObject([{ id: request.actor, tally: { losses: 2 } }]);
  expect(JSON.stringify(world.record("Ilvane"))).not.toContain("guest:");
  expect(world.record(request.actor)).toMatchObject({
    results: { gateway: { wins: 2, losses: 1 } },
    history: [{ stakes: "a horse", opponents: [{ id: world.uuid("Ilvane") }] }, {}, { private: true }],
  });
  expect(world.match(first).seats[1].actor).toBe(request.actor);
  const before = world.snapshot();
  await gm.ask(request);
  expect(world.snapshot()).toBe(before);
  await gm.takeBack(first);
  expect(world.record(request.actor).results.gateway.wins).toBe(1);
  expect(world.reported).toEqual([]);
});

test("a guest who won a tournament keeps the placing as an actor, but must be out of their games first", async () => {
  const { world, gm } = await withGM();
  const entrants = [{ who: world.uuid("Ilvane") }, { who: STRANGER }];
  await gm.ask({
    type: "create-tournament",
    name: "Cup",
    game: "gateway",
    format: "knockout",
    entrants,
    prizes: ["A fan"],
    start: true,
  });
  const request = replacing(world, STRANGER.name);
  expect(await gm.request(request)).toBe("guest-playing");
  const { id, seats } = world.match();
  await gm.move(
    id,
    seats.findIndex(({ actor }) => actor),
    { type: "resign" },
  );
  await gm.ask(request);
  expect(world.record(request.actor)).toMatchObject({
    placings: [{ name: "Cup", place: 1, prize: "A fan" }],
    results: { gateway: { wins: 1 } },
  });
  expect(world.record("Ilvane").placings).toHaveLength(1);
  expect(world.reported).toEqual([]);
});

test("a line keeps the story's date on which it was first written, and an older line gets none", () => {
  const stored = withEntry(emptyRecord("Actor.a"), blankEntry("old", "game", 1));
  const dated = withStoryTime(withEntry(stored, blankEntry("new", "game", 2)), stored, 600);
  const again = withStoryTime(withEntry(dated, blankEntry("new", "game", 2)), dated, 9000);
  expect(again.history.map(({ storyTime }) => storyTime)).toEqual([undefined, 600]);
});
