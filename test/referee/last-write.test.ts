import { describe, expect, test } from "vitest";
import { atEveryWrite } from "./support/faults.ts";
import { seated, underWay } from "./support/scenes.ts";

describe.each(["cut", "cut-after", "fail", "stall"])("whichever write is the last (%s)", (fault) => {
  /** The request is sent again to the next referee, and a stalled write arrives after all that. */
  async function interrupt(world, arm, request) {
    const [second, first] = [await world.join("gm2"), world.activeGM && world.tabOf(world.activeGM)];
    arm(world);
    const sent = second.send(request);
    await world.idle();
    await world.join("gm");
    first.resume();
    await world.idle();
    return sent.refusal;
  }

  test("dealing a corrected table again leaves its actors with what the table has", () =>
    atEveryWrite(fault, async (arm) => {
      const { world, gm, id, tournament, onTable } = await underWay();
      await gm.playOut(id);
      await gm.ask({ type: "rule", ...onTable, result: "neither" });
      await interrupt(world, arm, { type: "replay", ...onTable });
      const [[{ result, game }]] = world.tournament(tournament).rounds;
      const expected = result ? { history: [{ id }], playing: [] } : { history: [], playing: [{ id: game }] };
      for (const name of ["Haruna", "Kenta"]) expect(world.record(name)).toMatchObject(expected);
    }));

  test("Void Points are restored once, or not at all", () =>
    atEveryWrite(fault, async (arm) => {
      const { world, gm, id, tournament, onTable } = await underWay();
      await gm.playOut(id);
      await interrupt(world, arm, { type: "restore", tournament });
      await world.tabOf(world.activeGM).request({ type: "replay", ...onTable });
      expect([world.voidPoints("Haruna"), world.voidPoints("Kenta")]).toEqual([1, 2]);
    }));

  test("moved hours are the same on the card and on the record", () =>
    atEveryWrite(fault, async (arm) => {
      const { world, gm, id } = await seated();
      await gm.playOut(id);
      const request = { type: "retarget", actor: world.uuid("Orrin"), entry: id, target: "gateway" };
      const refusal = await interrupt(world, arm, request);
      const [{ hours }] = world.record("Orrin").history;
      expect(world.match(id).seats[1].hours).toEqual(hours);
      if (!refusal) expect(hours).toMatchObject([{ target: "gateway" }]);
    }));
});

test("a replaced referee's late move doesn't turn a settled card back to playing", async () => {
  const { world, gm, id } = await seated();
  world.network.onWrite = ({ tab }) => (tab === gm ? "stall" : undefined);
  await gm.request({ type: "move", card: id, seat: 0, revision: 0, move: { type: "roll" } });
  const settled = await (await world.join("gm")).playOut(id);
  const [events, actors] = [world.events(id), world.snapshot()];
  gm.resume();
  await world.idle();
  expect([world.match(id), world.events(id), world.snapshot()]).toEqual([settled, events, actors]);
});

test("a late write is undone by a referee who has heard of no other", async () => {
  const { world, gm, id } = await seated("go");
  world.network.onWrite = ({ tab, uuid }) => (tab === gm && uuid.startsWith("Actor") ? "stall" : undefined);
  await gm.request({ type: "move", card: id, seat: 1, revision: 0, move: { type: "roll", void: true } });
  await (await world.join("gm")).playOut(id);
  await world.join("gm");
  const state = () => [world.record("Kenta"), world.voidPoints("Kenta")];
  const before = state();
  gm.resume();
  await world.idle();
  expect(state()).toEqual(before);
});

test("a table's result reaches an actor who missed it, though its card is deleted with no GM there", async () => {
  const { world, gm, id } = await underWay();
  world.network.onWrite = ({ uuid }) => (uuid === world.uuid("Haruna") ? "fail" : undefined);
  expect(await gm.request({ type: "play-out", card: id })).toBe("write-failed");
  gm.close();
  world.clearLog();
  world.network.onWrite = () => undefined;
  await world.join("gm");
  expect(world.record("Haruna")).toMatchObject({ playing: [], history: [{ id, voidSpent: 1 }] });
});
