import { expect, test } from "vitest";
import { foldRecord } from "../../src/records/fold.ts";
import {
  blankEntry,
  emptyRecord,
  entryOf,
  withEntry,
  withoutEntry,
  withStoryTime,
} from "../../src/records/record.ts";
import { gamesIn, NO_GAMES, withoutPractice } from "../../src/records/tally.ts";
import { readRecord } from "../../src/referee/store/actors.ts";
import { findRivalry } from "../../src/referee/visible.ts";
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
  expect(rivalryAt(gm, seats).wins).toEqual([1, 2]);
});

const newActor = (world, name) => world.create("Actor", { name, ownership: { default: 0 } }).uuid;

test("an actor takes a guest's seat in one game, once however often it is asked, and no namesake's", async () => {
  const { world, gm } = await withGM();
  const first = await loseBy(gm, 0, [world.uuid("Ilvane"), STRANGER], { stakes: "a horse" });
  await loseBy(gm, 0, [world.uuid("Ilvane"), STRANGER]);
  const request = { type: "makeActor", card: first, seat: 1, actor: newActor(world, STRANGER.name) };
  expect(await (await world.join("player1")).request(request)).toBe("gm-only");
  await gm.ask(request);
  expect(world.record("Ilvane").opponents.map(({ id, tally }) => [id, tally.losses])).toEqual([
    ["guest:The stranger", 1],
    [request.actor, 1],
  ]);
  expect(world.record(request.actor).history).toMatchObject([{ stakes: "a horse", tally: { wins: 1 } }]);
  const before = world.snapshot();
  await gm.ask(request);
  expect(world.snapshot()).toBe(before);
  await gm.takeBack(first);
  expect([world.record(request.actor).history, world.reported]).toEqual([[], []]);
});

async function roundRobinOfGuests() {
  const { world, gm } = await withGM();
  const guests = ["Teshu", "Aki", "Bunta"].map((name) => ({ who: { ...STRANGER, name } }));
  const entrants = [...guests, { who: world.uuid("Maro") }];
  const request = {
    type: "create-tournament",
    name: "Cup",
    game: "gateway",
    format: "round-robin",
    start: true,
  };
  const id = await gm.ask({ ...request, entrants, prizes: ["A fan"] });
  for (let round = 1; round < 3; round++) await gm.startRound(id);
  const tables = world.tournament(id).rounds.map((each, round) => {
    const table = each.findIndex(({ a, b }) => [a, b].includes("e1"));
    return { ...world.table(id, round, table), result: each[table].a === "e1" ? "a" : "b" };
  });
  for (const table of tables) await gm.ask({ type: "rule", ...table });
  return { world, gm, id, tables };
}

test("a guest who won a round robin 3–0 has it all as an actor, and their tables can still be corrected", async () => {
  const { world, gm, id, tables } = await roundRobinOfGuests();
  const actor = newActor(world, "Teshu");
  await gm.ask({ type: "enter-actor", tournament: id, entrant: "e1", actor });
  expect(world.record(actor)).toMatchObject({
    results: { gateway: { wins: 3, losses: 0 } },
    training: { war: { tutored: 12 } },
    placings: [{ place: 1, prize: "A fan" }],
  });
  expect(JSON.stringify(world.record("Maro"))).not.toContain("guest:Teshu");
  await gm.ask({ type: "rule", ...tables[0], result: "draw" });
  expect([world.record(actor).results.gateway, world.reported]).toMatchObject([{ wins: 2, draws: 1 }, []]);
});

test("a guest can be made an actor in mid-game", async () => {
  const { world, gm } = await withGM();
  const entrants = [{ who: world.uuid("Ilvane") }, { who: STRANGER }];
  const tournament = await gm.ask({
    type: "create-tournament",
    name: "",
    game: "gateway",
    format: "knockout",
    entrants,
    start: true,
  });
  const actor = newActor(world, STRANGER.name);
  await gm.ask({ type: "enter-actor", tournament, entrant: "e2", actor });
  await gm.move(world.table(tournament).game, 0, { type: "resign" });
  expect(world.record(actor)).toMatchObject({
    playing: [],
    results: { gateway: { wins: 1 } },
    placings: [{ place: 1 }],
  });
  expect(world.record("Ilvane").opponents).toMatchObject([{ id: actor }]);
});

test("an NPC under two names is two people, and a player's character who is renamed is one", async () => {
  const { world, gm } = await withGM();
  const [token] = world.tokens("Maro");
  const seats = [world.uuid("Ilvane"), token.uuid];
  await loseBy(gm, 0, seats);
  world.update(token.uuid, { name: "Masked Stranger" });
  world.update(world.uuid("Ilvane"), { name: "Ilvane the Bold" });
  const id = await loseBy(gm, 1, seats);
  expect(world.record("Ilvane").opponents.map(({ name }) => name)).toEqual([
    "General Tepet Maro",
    "Masked Stranger",
  ]);
  expect(world.record("Maro").opponents).toMatchObject([
    { name: "Ilvane the Bold", tally: { wins: 1, losses: 1 } },
  ]);
  expect(rivalryAt(await world.join("player1"), world.match(id).seats).wins).toEqual([1, 0]);
});

test("a line keeps the story's date on which it was first written, and an older line gets none", () => {
  const stored = withEntry(emptyRecord("Actor.a"), blankEntry("old", "game", 1));
  const dated = withStoryTime(withEntry(stored, blankEntry("new", "game", 2)), stored, 600);
  const again = withStoryTime(withEntry(dated, blankEntry("new", "game", 2)), dated, 9000);
  expect(again.history.map(({ storyTime }) => storyTime)).toEqual([undefined, 600]);
});
