import { describe, expect, test } from "vitest";
import { findBackup } from "../../src/referee/store/backups.ts";
import { samples } from "../support/samples.ts";
import { atEveryWrite } from "./support/faults.ts";
import { seated, underWay } from "./support/scenes.ts";

const FAULTS = samples(["cut-after", "stall"], ["cut", "cut-after", "fail", "stall"]);

describe.each(FAULTS)("whichever write is the last (%s)", (fault) => {
  /** The request is sent again to the next referee, the same GM's second tab. A stalled write arrives after that. */
  async function interrupt(world, arm, request) {
    const [second, first] = [await world.join("gm2"), world.refereeTab];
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
      await world.tabs.at(-1).request({ type: "replay", ...onTable });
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

describe("a GM's second tab, while the first has a write stalled", () => {
  async function stallMove(kind) {
    const { world, gm, id } = await seated("go");
    world.network.onWrite = ({ tab, uuid }) => (tab === gm && uuid.startsWith(kind) ? "stall" : undefined);
    await gm.request({ type: "move", card: id, seat: 1, revision: 0, move: { type: "roll", void: true } });
    const sent = (await world.join("gm")).send({ type: "playOut", card: id });
    await world.idle();
    const expectAgreement = () => {
      const { settled, position } = world.match(id);
      const spent = position.wallets[1].spent.voidPoints ?? 0;
      expect([sent.refusal, settled, world.voidPoints("Kenta")]).toEqual([null, true, 2 - spent]);
      expect(world.record("Kenta")).toMatchObject({ playing: [], history: [{ id, voidSpent: spent }] });
    };
    return { world, gm, sent, expectAgreement };
  }

  test.each(["ChatMessage", "Actor"])("waits for it to arrive (%s)", async (kind) => {
    const { world, gm, sent, expectAgreement } = await stallMove(kind);
    expect(sent.refusal).toBeUndefined();
    gm.resume();
    await world.idle();
    expectAgreement();
  });

  test.each(["ChatMessage", "Actor"])("goes on once the server has dropped that tab (%s)", async (kind) => {
    const { world, gm, expectAgreement } = await stallMove(kind);
    gm.close();
    gm.disconnect();
    await world.idle();
    expectAgreement();
  });

  test("doesn't wait for a job that has yet to begin, which then writes nothing", async () => {
    const { world, gm, expectAgreement } = await stallMove("User");
    expectAgreement();
    world.network.onWrite = () => undefined;
    gm.resume();
    await world.idle();
    expectAgreement();
  });
});

test("a GM who was cut off in a job and is back at once waits for nothing, if another GM saw them go", async () => {
  const { world, gm, id } = await seated();
  await world.join("gm2");
  world.network.onWrite = ({ tab, uuid }) => (tab === gm && uuid.startsWith("Chat") ? "cut" : undefined);
  gm.send({ type: "playOut", card: id });
  while (gm.isOpen) await world.network.step();
  const before = world.now;
  expect(await world.open("gm").request({ type: "playOut", card: id })).toBeNull();
  expect(world.now - before).toBeLessThan(2000);
});

test("a table's result reaches an actor who missed it, though its card is deleted with no GM there", async () => {
  const { world, gm, id } = await underWay();
  world.network.onWrite = ({ uuid }) => (uuid === world.uuid("Haruna") ? "fail" : undefined);
  expect(await gm.request({ type: "playOut", card: id })).toBe("write-failed");
  gm.close();
  world.clearLog();
  world.network.onWrite = () => undefined;
  await world.join("gm");
  expect(world.record("Haruna")).toMatchObject({ playing: [], history: [{ id, voidSpent: 1 }] });
});

test("a player who is replaced as they post a card is answered only once the game is backed up", async () => {
  const { world, gm, one } = await seated();
  gm.close();
  await world.idle();
  const kept = [];
  world.onAnswer = ({ id }) => kept.push(findBackup(world.tabletop, id)?.match.stage);
  world.network.onWrite = ({ action }) => void (action === "create" && world.open("gm"));
  await one.start("spirit-frog", ["Ilvane"]);
  expect(kept).toEqual(["playing"]);
});
