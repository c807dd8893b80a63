import { expect, test } from "vitest";
import { flagPath } from "../../src/storage/flags.ts";
import { allowWrites, failWrites } from "./support/faults.ts";
import { underWay, withGM } from "./support/scenes.ts";

test.each(["retry", "deletion"])(
  "a result that can't be written to the tournament can be tried again, and outlasts its card (%s)",
  async (remedy) => {
    const { world, gm, id } = await underWay();
    failWrites(world, "JournalEntry");
    expect(await gm.request({ type: "playOut", card: id })).toBe("write-failed");
    const { history } = world.record("Kenta");
    allowWrites(world);
    if (remedy === "retry") gm.send({ type: "retry", card: id });
    else world.delete(`ChatMessage.${id}`);
    await world.idle();
    expect(world.notices("results")).toMatchObject([{ round: 0 }]);
    expect([history.length, world.record("Kenta").history]).toEqual([1, history]);
  },
);

test("a ruling that is changed while its actors can't be written reaches them as it ended", async () => {
  const { world, gm, onTable } = await underWay();
  failWrites(world, "Actor");
  for (const result of ["b", "a"]) await gm.ask({ type: "rule", ...onTable, result });
  allowWrites(world);
  await gm.ask({ type: "retry", card: onTable.game });
  expect(world.record("Haruna")).toMatchObject({ playing: [], history: [{ tally: { wins: 1 } }] });
});

const BREAKAGES = {
  "can't be written": [(world) => failWrites(world, world.uuid("Haruna")), allowWrites],
  "is damaged": ["many", 0].map(
    (tutored) => (world) =>
      world.update(world.uuid("Haruna"), { [flagPath("record.training.war.tutored")]: tutored }),
  ),
};

test.each(Object.keys(BREAKAGES))(
  "an actor that %s holds up nothing, and catches up in order",
  async (how) => {
    const { world, gm, id, tournament, onTable } = await underWay({ rounds: 3 });
    const [harm, mend] = BREAKAGES[how];
    const finish = async (round) => {
      const { game } = world.table(tournament, round);
      await gm.request({ type: "playOut", card: game });
      return game;
    };
    harm(world);
    await finish(0);
    await gm.ask({
      type: "rule",
      ...onTable,
      result: world.tournament().rounds[0][0].result === "a" ? "b" : "a",
    });
    await gm.ask({ type: "restore", tournament });
    await gm.startRound(tournament);
    await finish(1);
    await gm.ask({ type: "replay", ...world.table(tournament, 1) });
    const games = [id, await finish(1)];
    await gm.startRound(tournament);
    games.push(await finish(2));
    expect(world.record("Kenta").history.map((line) => line.id)).toEqual(games);
    expect(world.reported).not.toEqual([]);

    const kenta = world.snapshot([world.actor("Kenta")]);
    mend(world);
    await gm.ask({ type: "retry-tournament", tournament });
    const { history, placings, restores } = world.record("Haruna");
    expect([history.map((line) => line.id), history[0].ruled, placings.length, restores.length]).toEqual([
      games,
      true,
      1,
      1,
    ]);
    expect([world.tournament().pending, games.map((game) => world.match(game).settled)]).toEqual([
      [],
      [true, true, true],
    ]);
    expect(world.snapshot([world.actor("Kenta")])).toBe(kenta);
  },
);

test("the list of tournaments loses none when one is made while another's write is stalled", async () => {
  const { world, gm } = await withGM();
  world.network.onWrite = ({ tab, action }) => (tab === gm && action === "setting" ? "stall" : undefined);
  const entrants = ["Maro", "Pell"].map((name) => ({ who: world.uuid(name) }));
  const request = {
    type: "create-tournament",
    name: "",
    game: "gateway",
    format: "swiss",
    entrants,
    start: false,
  };
  const first = gm.send(request);
  await world.idle();
  const second = (await world.join("gm")).send(request);
  gm.resume();
  await world.idle();
  for (const { id } of [first, second]) expect(world.tournament(id).entrants).toHaveLength(2);
});
