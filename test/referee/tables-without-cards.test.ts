import { expect, test } from "vitest";
import { isArchived } from "../../src/referee/store/tournaments.ts";
import { flagPath, readFlag } from "../../src/storage/flags.ts";
import { samples } from "../support/samples.ts";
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

test("an adjourned knockout game is not replayed: the player named first goes through", async () => {
  const { world, gm, id } = await enterStalemate(null);
  await gm.startRound(id);
  expect(world.tournament().rounds[0]).toMatchObject([{ result: "a", replayed: [] }]);
  expect(world.record("Maro").results.gateway).toMatchObject({ wins: 0, draws: 1 });
});

test("a knockout game that a round limit leaves drawn is replayed 20 times at most", async () => {
  const { world, gm, id } = await enterStalemate(1);
  await gm.startRound(id);
  expect([gamesOf(world).length, world.tournament().rounds[0][0].result]).toEqual([21, "a"]);
  expect(world.record("Maro").history.map((line) => line.id)).toEqual(gamesOf(world));
});

test.each(samples(["fail"], ["cut", "cut-after", "fail"]))(
  "a replayed game counts once, after a %s at any write",
  async (fault) => {
    await atEveryWrite(fault, async (arm) => {
      const { world, gm, id } = await enterStalemate(1);
      // Nobody scores in the first game. In the next every die is a 10, and Maro's larger pool wins.
      world.scriptedFaces = { shift: () => (world.tournament().rounds[0][0].replayed.length > 0 ? 10 : 2) };
      const request = world.nextRoundRequest(id);
      arm(world);
      await gm.request(request);
      allowWrites(world);
      await (await world.join("gm")).ask(request);
      for (const name of ["Maro", "Pell"])
        expect(world.record(name).history.map((line) => line.id)).toEqual(gamesOf(world));
      expect([world.tournament().pending, world.notices("results").length]).toEqual([[], 1]);
    });
  },
);

test("past the limit, the logs of earlier rounds are dropped, and never the latest round's", async () => {
  const { world, gm } = await withGM();
  const id = await gm.startTournament("gateway", ["Maro", "Pell", "Abbess", "Ilvane"], { rounds: 2 });
  await gm.playOut(world.match().id);
  await gm.startRound(id);
  const [earlier, latest] = world
    .tournament(id)
    .rounds.map((tables) => tables.find(({ getsCard }) => !getsCard).game);
  const journal = world.find(`JournalEntry.${id}`);
  world.update(journal.uuid, {
    [flagPath(`games.${latest}`)]: readFlag(journal, `games.${latest}`).padEnd(2_100_000),
  });
  await gm.playOut(world.match().id);
  expect([earlier, latest].map((game) => isArchived(world.tabletop, world.tournament(id), game))).toEqual([
    false,
    true,
  ]);
});
