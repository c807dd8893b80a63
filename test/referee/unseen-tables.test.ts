import { expect, test } from "vitest";
import { presetStats } from "../../src/games/catalogue.ts";
import { hasKeptGame, readKeptGame } from "../../src/referee/tournament/store.ts";
import { flagPath, readFlag } from "../../src/storage/flags.ts";
import { unpackEvents } from "../../src/storage/packed-log.ts";
import { allowWrites, atEveryWrite } from "./support/faults.ts";
import { withGM } from "./support/scenes.ts";

/** A knockout's final, yet to start, in which every roll is all 2s and so nobody scores. */
async function enterStalemate(roundLimit) {
  const { world, gm } = await withGM();
  const options = { format: "knockout", roundLimit, start: false };
  const id = await gm.startTournament("gateway", ["Maro", "Pell"], options);
  world.scriptedFaces = { shift: () => 2 };
  return { world, gm, id };
}

function gamesOf(world) {
  const { replayed, game } = world.tournament().rounds[0][0];
  return [...replayed, game];
}

function firstRoundsKept(world) {
  return gamesOf(world).map((game) => {
    const events = unpackEvents(readKeptGame(world.tabletop, world.tournament(), game));
    return events.find(({ type }) => type === "attack").round;
  });
}

test("a long game that is replayed keeps its last rolls, and every other game its whole log", async () => {
  const [short, long] = [await enterStalemate(100), await enterStalemate(101)];
  for (const { gm, id } of [short, long]) await gm.startRound(id);
  expect(firstRoundsKept(short.world)).toEqual(Array(21).fill(1));
  expect(firstRoundsKept(long.world)).toEqual([...Array(20).fill(101), 1]);
});

test("stalemates give the records what the same games give one at a time", async () => {
  const totals = [];
  for (const roundLimit of [100, 101]) {
    const { world, gm, id } = await enterStalemate(roundLimit);
    await gm.startRound(id);
    const { results, training, opponents, history } = world.record("Maro");
    totals.push([results, training.war?.untutored, opponents, history.map(({ hours }) => hours)]);
  }
  expect(totals[1]).toEqual(totals[0]);
});

test.each(["cut", "cut-after", "fail"])(
  "every stalemate counts once, after a %s at any write",
  async (fault) => {
    const writes = await atEveryWrite(fault, async (arm) => {
      const { world, gm, id } = await enterStalemate(101);
      const request = world.nextRoundRequest(id);
      arm(world);
      await gm.request(request);
      allowWrites(world);
      await (await world.join("gm")).ask(request);
      for (const name of ["Maro", "Pell"]) {
        const { history, results } = world.record(name);
        expect([history.map((line) => line.id), results.gateway.draws]).toEqual([gamesOf(world), 21]);
      }
      expect([world.tournament().pending, world.notices("results").length]).toEqual([[], 1]);
    });
    expect(writes).toBeLessThan(21);
  },
);

test("a large round is saved in parts, and the next referee plays only the tables that weren't saved", async () => {
  const { world, gm } = await withGM();
  const stats = presetStats("master", "gateway");
  const entrants = Array.from({ length: 128 }, (_, index) => ({ who: { name: `Guest ${index}`, stats } }));
  const id = await gm.startTournament("gateway", [], { entrants, start: false });
  const decided = () => world.tournament().rounds[0]?.filter(({ result }) => result) ?? [];
  world.network.onWrite = () => (decided().length > 0 ? "cut" : undefined);
  await gm.request(world.nextRoundRequest(id));
  const saved = decided();
  expect(saved.length).toBeLessThan(64);
  allowWrites(world);
  await world.join("gm");
  expect([decided().length, decided().slice(0, saved.length)]).toEqual([64, saved]);
  for (const { game, result } of decided()) {
    const { match } = readKeptGame(world.tabletop, world.tournament(), game);
    expect(match.position.result.winner).toBe({ a: 0, b: 1 }[result] ?? null);
  }
});

test("past the limit, the logs of earlier rounds are dropped, and never the latest round's", async () => {
  const { world, gm } = await withGM();
  const id = await gm.startTournament("gateway", ["Maro", "Pell", "Abbess", "Ilvane"], { rounds: 2 });
  await gm.playOut(world.match().id);
  await gm.startRound(id);
  const [earlier, latest] = world
    .tournament(id)
    .rounds.map((tables) => tables.find(({ inView }) => !inView).game);
  const journal = world.find(`JournalEntry.${id}`);
  world.update(journal.uuid, {
    [flagPath(`games.${latest}`)]: readFlag(journal, `games.${latest}`).padEnd(2_100_000),
  });
  await gm.playOut(world.match().id);
  expect([earlier, latest].map((game) => hasKeptGame(world.tabletop, world.tournament(id), game))).toEqual([
    false,
    true,
  ]);
});
