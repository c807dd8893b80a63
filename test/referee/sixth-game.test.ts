import { expect, test, vi } from "vitest";
import { saveTyped } from "../../src/referee/actors/typed.ts";
import { readRecord } from "../../src/referee/store/actors.ts";
import { readSheetSettings, saveSheetSettings } from "../../src/referee/store/settings.ts";
import { summarizeTournament } from "../../src/referee/summaries.ts";

import { openStoredWorld } from "./support/stored-world.ts";

vi.mock("../../src/games/list.ts", async (original) => ({
  GAMES: [...(await original()).GAMES, (await import("../support/sixth-game.ts")).dominoes],
}));

const LAY = { type: "lay" };

/** The GM maps the new stat for most, and types it for the Sergeant. */
async function openWorld() {
  const world = openStoredWorld(1);
  const gm = await world.join("gm");
  for (const [name, patience] of Object.entries({ Ilvane: 3, Orrin: 1, Maro: 2 }))
    world.update(world.uuid(name), { "system.patience": patience });
  const { mapping, words } = readSheetSettings(gm.tabletop);
  saveSheetSettings(gm.tabletop, { mapping: { ...mapping, patience: { path: "system.patience" } }, words });
  saveTyped(gm.tabletop, world.actor("Sergeant"), { patience: 4 });
  await world.idle();
  return { world, gm };
}

test("a game from outside is played, recorded and taken back in a world stored in format 1", async () => {
  const { world, gm } = await openWorld();
  const before = readRecord(world.actor("Ilvane"));
  const id = await gm.start("dominoes", ["Ilvane", "Orrin"]);
  const [one, two] = await world.joinAll("player1", "player2");
  world.dice("5 5 | 5 6");
  for (const [seat, tab] of [one, two, one, two].entries()) await tab.move(id, seat % 2, LAY);
  expect(world.match(id)).toMatchObject({ settled: true, position: { totals: [16, 13] } });
  expect(world.match(id).seats.map(({ stats }) => stats)).toEqual([{ patience: 3 }, { patience: 1 }]);
  expect(world.record("Ilvane").results).toEqual({
    ...before.results,
    dominoes: { ...before.results.dominoes, wins: 1 },
  });
  expect(world.record("Ilvane").history.at(-1)).toMatchObject({ id, game: "dominoes", hours: [] });
  expect(world.record("Ilvane").training).toEqual(before.training);

  await gm.takeBack(id);
  expect(world.record("Ilvane")).toMatchObject({ results: before.results, history: before.history });
  world.dice("10");
  await two.move(id, 1, LAY);
  expect([world.record("Ilvane"), world.record("Orrin")]).toMatchObject([
    { results: { dominoes: { wins: 0, losses: 1 } } },
    { results: { dominoes: { wins: 1, losses: 0 } } },
  ]);
  expect(world.reported).toEqual([]);
});

test("it gets no Exalted bonus, attacker or downtime, and needs its own stat", async () => {
  const { world, gm } = await openWorld();
  const id = await gm.start("dominoes", ["Ilvane", "Orrin"]);
  const move = { type: "move", card: id, seat: 0, revision: 0 };
  for (const bonus of [{ dice: 1 }, { successes: 1 }]) {
    expect(await gm.request({ ...move, move: { ...LAY, bonus } })).toBe("bad-bonus");
    await expect(gm.start("dominoes", [{ name: "Ilvane", bonus }, "Orrin"])).rejects.toThrow("bad-bonus");
  }
  const start = (options) => gm.start("dominoes", ["Ilvane", "Orrin"], options);
  await expect(start({ downtime: 3 })).rejects.toThrow("downtime-game");
  await expect(start({ firstAttacker: 0 })).rejects.toThrow("malformed");
  await expect(gm.start("dominoes", ["Ilvane", "Pell"])).rejects.toMatchObject({
    data: { stats: "patience" },
  });
  world.dice("5");
  await gm.move(id, 0, { ...LAY, bonus: { flat: 2 } });
  expect(world.events(id)).toEqual([{ type: "lay", seat: 0, pips: 10 }]);
});

test("it is run as a tournament, under its own house rule", async () => {
  const { world, gm } = await openWorld();
  world.settings.dominoTie = "second-wins";
  const names = ["Ilvane", "Maro", "Sergeant", "Pell"];
  const training = names.map((name) => readRecord(world.actor(name)).training);
  const id = await gm.startTournament("dominoes", names, { format: "round-robin", preset: "novice" });
  for (let round = 0; round < 3; round++) {
    if (round > 0) await gm.startRound(id);
    const { settings } = await gm.playOut(
      world.tournament(id).rounds[round].find(({ getsCard }) => getsCard).game,
    );
    expect(settings.rules.dominoTie).toBe("second-wins");
  }
  const { over, standings } = summarizeTournament(world.tabletop, world.tournament(id));
  expect([over, standings.length, world.reported]).toEqual([true, 4, []]);
  for (const { actor, score, place } of standings) {
    expect(world.record(actor).results.dominoes).toMatchObject({ wins: score, losses: 3 - score });
    expect(world.record(actor).placings.at(-1)).toMatchObject({ id, place, of: 4 });
  }
  expect(names.map((name) => world.record(name).training)).toEqual(training);
});
