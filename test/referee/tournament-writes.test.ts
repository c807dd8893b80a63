import { expect, test } from "vitest";
import { allowWrites, failWrites } from "./support/faults.ts";
import { underWay, withGM } from "./support/scenes.ts";

test.each(["retry", "deletion"])(
  "a result that can't be written to the tournament can be tried again, and outlasts its card (%s)",
  async (remedy) => {
    const { world, gm, id } = await underWay();
    failWrites(world, "JournalEntry");
    expect(await gm.request({ type: "play-out", card: id })).toBe("write-failed");
    const { history } = world.record("Kenta");
    allowWrites(world);
    if (remedy === "retry") gm.send({ type: "retry", card: id });
    else world.delete(`ChatMessage.${id}`);
    await world.idle();
    expect(world.notices("results")).toMatchObject([{ round: 0 }]);
    expect([history.length, world.record("Kenta").history]).toEqual([1, history]);
  },
);

test("a ruling waits for the cancelled game to leave the records, so that it isn't erased with it", async () => {
  const { world, gm, onTable } = await underWay();
  const rule = { type: "rule", ...onTable, result: "a" };
  failWrites(world, "Actor");
  expect(await gm.request(rule)).toBe("write-failed");
  allowWrites(world);
  expect(await gm.request({ ...rule, result: "b" })).toBe("unsettled");
  await gm.ask({ type: "retry", card: onTable.game });
  expect(await gm.request(rule)).toBeNull();
  expect(world.record("Haruna")).toMatchObject({ playing: [], history: [{ tally: { wins: 1 } }] });
});

test("a replaced referee's late write of the list of tournaments loses none that was made since", async () => {
  const { world, gm } = await withGM();
  world.network.onWrite = ({ tab, action }) => (tab === gm && action === "setting" ? "stall" : undefined);
  const entrants = ["Maro", "Pell"].map((name) => ({ who: world.uuid(name) }));
  gm.send({ type: "create-tournament", name: "", game: "gateway", format: "swiss", entrants, start: false });
  await world.idle();
  const id = await (await world.join("gm")).startTournament("gateway", ["Maro", "Pell"], { start: false });
  gm.resume();
  await world.idle();
  expect(world.tournament(id).id).toBe(id);
});

test("a tournament whose entry arrives after its referee was replaced is still made", async () => {
  const { world, gm } = await withGM();
  world.network.onWrite = ({ tab, action }) => (tab === gm && action === "create" ? "stall" : undefined);
  const entrants = ["Maro", "Pell"].map((name) => ({ who: world.uuid(name) }));
  const request = {
    type: "create-tournament",
    name: "",
    game: "gateway",
    format: "swiss",
    entrants,
    start: false,
  };
  const { id } = gm.send(request);
  await world.idle();
  gm.sendAgain = () => false;
  const next = await world.join("gm");
  gm.resume();
  await world.idle();
  expect(await next.request(request, id)).toBe(null);
  expect(world.tournament(id).entrants).toHaveLength(2);
});
