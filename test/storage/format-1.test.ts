import { readRecord as readVisibleRecord } from "../../src/referee/visible.ts";
// Each folder of test/formats holds a world as one version stored it, and what the API then said of it.

import { describe, expect, test } from "vitest";
import { readRecord } from "../../src/referee/store/actors.ts";
import { readNotice } from "../../src/referee/store/notices.ts";
import { readSheetSettings } from "../../src/referee/store/settings.ts";
import { readArchivedGame } from "../../src/referee/store/tournaments.ts";
import { summarizeGame, summarizeTournament } from "../../src/referee/summaries.ts";
import { publishRecord } from "../../src/storage/actor.ts";
import { readFlag } from "../../src/storage/flags.ts";
import { openStoredWorld, readSample } from "../referee/support/stored-world.ts";

const { games, tournaments } = readSample(1, "opened");
const inProgress = games.filter(({ stage }) => stage === "playing");
const label = ({ game, tournament }) => `${game}${tournament ? " at a table" : ""}`;

test("a world stored in format 1 opens whole, and opening it only marks its private games", async () => {
  const world = openStoredWorld(1);
  const before = new Map(world.actors.map((actor) => [actor, structuredClone(readFlag(actor, "record"))]));
  const { tabletop } = await world.join("gm");
  for (const game of games) {
    expect(summarizeGame(tabletop, world.match(game.id))).toEqual(game);
    const log = Object.values(readFlag(tabletop.findMessage(game.id), "log") ?? {});
    expect(world.events(game.id)).toHaveLength(log.flatMap((entry) => JSON.parse(entry).events).length);
  }
  for (const summary of tournaments) {
    const tournament = world.tournament(summary.id);
    expect(summarizeTournament(world.tabletop, tournament)).toMatchObject(summary);
    for (const table of tournament.rounds.flat().filter(({ b, getsCard }) => b && !getsCard))
      expect(readArchivedGame(tabletop, tournament, table.game).match.stage).toBe("finished");
  }
  for (const actor of world.actors) {
    const { version, ...stored } = before.get(actor);
    expect([version, publishRecord(readRecord(actor), actor)]).toMatchObject([1, stored]);
  }
  const notices = world.all("ChatMessage").flatMap((message) => readNotice(message) ?? []);
  expect(notices.map(({ kind }) => kind)).toEqual(["full", "results", "round"]);
  expect(readSheetSettings(tabletop).words.gateway).toEqual(["Portail"]);
  const written = world.network.writes.filter(
    ({ action, uuid }) => action !== "page" && !uuid.startsWith("User"),
  );
  const inPrivate = privateGames(world).flatMap(({ seats }) => seats.flatMap(({ actor }) => actor ?? []));
  expect([written.map(({ uuid }) => uuid), world.reported]).toEqual([inPrivate, []]);
});

function privateGames(world) {
  return games.filter(
    ({ id, stage }) => stage !== "challenge" && world.find(`ChatMessage.${id}`).whisper.length > 0,
  );
}

test("a private game stays hidden from onlookers once the chat is cleared", async () => {
  const world = openStoredWorld(1);
  const [{ id, seats }] = privateGames(world);
  (await world.join("gm")).close();
  world.clearLog();
  world.createUser("onlooker");
  const { tabletop } = await world.join("onlooker");
  const actor = world.actor(seats[0].actor);
  const hasGame = ({ playing, history }) => [...playing, ...history].some((line) => line.id === id);
  expect([hasGame(readRecord(actor)), hasGame(readVisibleRecord(tabletop, actor))]).toEqual([true, false]);
});

test("its games in progress get their cards back, once a GM has opened it", async () => {
  const world = openStoredWorld(1);
  (await world.join("gm")).close();
  const state = () => [world.snapshot(), inProgress.map(({ id }) => [world.match(id), world.events(id)])];
  const before = state();
  world.clearLog();
  await world.join("gm");
  expect(state()).toEqual(before);
});

describe.each(inProgress.map((game) => [label(game), game]))("%s in progress", (_, { id, seats }) => {
  test("plays on, and is counted once", async () => {
    const world = openStoredWorld(1);
    const gm = await world.join("gm");
    expect(await gm.playOut(id)).toMatchObject({ stage: "finished", settled: true });
    for (const { actor } of seats) {
      const { playing, history } = world.record(actor);
      const count = (lines) => lines.filter((line) => line.id === id).length;
      expect([count(playing), count(history)]).toEqual([0, 1]);
    }
  });

  test("can have every old move taken back, after a new one", async () => {
    const world = openStoredWorld(1);
    const gm = await world.join("gm");
    const { position } = world.match(id);
    await gm.playOut(id);
    await gm.takeBack(id);
    expect(world.match(id).position).toEqual(position);
    do await gm.takeBack(id);
    while (world.match(id).undoable !== null);
    expect(world.match(id).position.rolled).not.toContain(true);
    expect((await gm.playOut(id)).settled).toBe(true);
  });
});

test("a Void Point that format 1 spent comes back with its move, up to the Ring", async () => {
  const world = openStoredWorld(1);
  const gm = await world.join("gm");
  const { id } = inProgress.find(({ game, tournament }) => game === "go" && !tournament);
  world.update(world.uuid("Ilvane"), { "system.go.voidPoints": 1 });
  while (world.match(id).undoable !== null) await gm.takeBack(id);
  expect(world.actor("Ilvane").system.go.voidPoints).toBe(2);
  expect(world.record("Ilvane").playing.find((line) => line.id === id).voidSpent).toBe(0);
});

test("a finished game is taken back with its result and hours", async () => {
  const world = openStoredWorld(1);
  const gm = await world.join("gm");
  const { id } = games.find(({ game, downtime }) => game === "gateway" && downtime === null);
  const before = world.record("Sergeant");
  await gm.takeBack(id);
  expect(world.record("Sergeant")).toMatchObject({
    results: { gateway: { losses: before.results.gateway.losses - 1 } },
    training: { gateway: { tutored: before.training.gateway.tutored - 4 } },
  });
});

test("its challenge is accepted, its tournament goes on, and typed stats and targets still count", async () => {
  const world = openStoredWorld(1);
  const [gm, one] = await world.joinAll("gm", "player1");
  const challenge = games.find(({ stage }) => stage === "challenge").id;
  await one.ask({ type: "accept", card: challenge, seat: 0 });
  expect((await gm.playOut(challenge)).settled).toBe(true);

  const { id } = tournaments.at(-1);
  await gm.playOut(inProgress.find(({ tournament }) => tournament === id).id);
  await gm.startRound(id);
  expect(world.tournament(id).rounds).toHaveLength(2);
  const unseen = world.tournament(id).rounds[0].findIndex(({ b, getsCard }) => b && !getsCard);
  await gm.ask({ type: "rule", ...world.table(id, 0, unseen), result: "draw" });
  expect(world.record("Abbess").results.go.draws).toBe(1);

  const { hours } = world.match(await gm.start("gateway", ["Sergeant", "Pell"])).seats[0];
  expect([hours, world.reported]).toEqual([[{ target: "gateway", tutored: 4, untutored: 0 }], []]);
});
