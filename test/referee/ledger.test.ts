import { expect, test } from "vitest";
import { addAmounts } from "../../src/core/resources.ts";
import { readArchivedGame } from "../../src/referee/store/tournaments.ts";
import { flagPath } from "../../src/storage/flags.ts";
import { allowWrites, failWrites } from "./support/faults.ts";
import { seated, seatOf, SPEND_VOID, underWay, withGM } from "./support/scenes.ts";

test("a refund after a rest stops at the Ring", async () => {
  const { world, gm, two, id } = await seated("go");
  await two.move(id, 1, SPEND_VOID);
  world.setVoidPoints("Kenta", 2);
  await gm.ask({ type: "cancel", card: id });
  expect([world.voidPoints("Kenta"), world.record("Kenta").playing]).toEqual([2, []]);
});

test("a Void Point isn't spent again while its first game has yet to reach the actor", async () => {
  const { world, gm } = await withGM("l5r4");
  world.setVoidPoints("Haruna", 1);
  failWrites(world, world.uuid("Haruna"));
  const spendInNewGame = async (opponent) => {
    const seats = ["Haruna", opponent].map((name) => ({ who: world.uuid(name), builtIn: false }));
    await gm.request({ type: "start", game: "go", seats });
    const { id, revision } = world.match();
    await gm.request({ type: "move", card: id, seat: 0, revision, move: SPEND_VOID });
    return world.match(id).position.wallets[0].spent.voidPoints ?? 0;
  };
  expect([await spendInNewGame("Kenta"), await spendInNewGame("Jin")]).toEqual([1, 0]);
  allowWrites(world);
  await world.join("gm");
  expect(world.voidPoints("Haruna")).toBe(0);
});

test("nor is a Void Point or Luck of a tournament's unseen game that has yet to reach the actor", async () => {
  const { world, gm } = await withGM("l5r4");
  const jin = world.uuid("Jin");
  world.update(jin, { [flagPath("typed")]: { stats: { luck: 1 }, byGM: [] } });
  const voidPoints = world.voidPoints("Jin");
  const id = await gm.startTournament("go", ["Jin", "Goro"], { rounds: 4, start: false });
  failWrites(world, jin);
  for (let round = 0; round < 4; round++) await gm.request(world.nextRoundRequest(id));
  const tournament = world.tournament(id);
  const spent = tournament.rounds.flat().map(({ game }) => {
    const { seats, position } = readArchivedGame(world.tabletop, tournament, game).match;
    return position.wallets[seats.findIndex(({ actor }) => actor === jin)].spent;
  });
  expect([spent.length, spent.reduce((sum, each) => addAmounts(sum, each))]).toEqual([
    4,
    { voidPoints, luckLeft: 1 },
  ]);
});

test("linking a token in mid-game doesn't charge its base actor", async () => {
  const { world, gm } = await withGM("l5r4");
  const [token] = world.tokens("Regular");
  const id = await gm.start("go", [{ name: token.uuid, builtIn: false }, "Haruna"]);
  await gm.move(id, 0, SPEND_VOID);
  expect(world.voidPoints(token.actor.uuid)).toBe(0);
  world.update(token.uuid, { actorLink: true });
  await gm.playOut(id);
  expect([world.voidPoints("Regular"), world.record("Regular")]).toEqual([1, undefined]);
});

test("typing over Void Points in mid-game stops neither spends nor refunds", async () => {
  const { world, gm, two, id } = await seated("go");
  world.update(world.uuid("Kenta"), { [flagPath("typed")]: { stats: { voidPoints: 5 }, byGM: [] } });
  await two.move(id, 1, SPEND_VOID);
  expect(world.voidPoints("Kenta")).toBe(1);
  await gm.takeBack(id);
  expect(world.voidPoints("Kenta")).toBe(2);
});

test("a duplicated or re-imported actor is in no game that it has left", async () => {
  const { world, gm, id } = await seated();
  const exported = structuredClone(world.actor("Orrin").data);
  const copy = world.create("Actor", { ...exported, _id: "copyOfOrrin00000", name: "Copy" });
  await gm.playOut(id);
  world.update(world.uuid("Orrin"), exported);
  await world.idle();
  expect(world.record(copy.uuid)).toMatchObject({ playing: [], history: [] });
  expect(world.record("Orrin")).toMatchObject({ playing: [], history: [{ id }] });
});

test("correcting a tournament whose placing has folded counts it once", async () => {
  const { world, gm } = await withGM("l5r4");
  const play = () => gm.startTournament("go", ["Jin", "Goro"]);
  const first = world.table(await play());
  for (let count = 0; count < 20; count++) await play();
  for (const [result, won] of Object.entries({ b: 0, a: 1 })) {
    await gm.ask({ type: "rule", ...first, result });
    expect(world.record("Jin").olderPlacings).toEqual({ entered: 1, won });
    expect(world.record("Jin").placings).toHaveLength(20);
  }
});

test("a ruling outlasts the card of a GM who was demoted", async () => {
  const { world, onTable } = await underWay();
  world.setRole("gm", false);
  const second = await world.join("gm2");
  await second.ask({ type: "rule", ...world.table(onTable.tournament), result: "draw" });
  world.clearLog();
  await world.idle();
  for (const name of ["Haruna", "Kenta"])
    expect(world.record(name)).toMatchObject({ playing: [], history: [{ tally: { draws: 1 } }] });
});

test("a token's record takes nothing from its base actor's", async () => {
  const { world, gm } = await withGM("exalted2e");
  const [token] = world.tokens("Cadet");
  await gm.start("gateway", [token.uuid, "Maro"]);
  const own = world.record(token.actor.uuid);
  const tally = { ...own.others, wins: 3 };
  world.update(token.baseActor.uuid, {
    "flags.gateway-and-go.record": {
      training: { war: { filledAt: 4 } },
      foldedPrivate: { results: { gateway: tally }, hours: {}, opponents: [], others: tally },
    },
  });
  expect(world.record(token.actor.uuid)).toEqual(own);
});

test.each([true, false])(
  "an actor in two games has both count, and can't spend a Void Point twice (off the sheet: %s)",
  async (isOffSheet) => {
    const { world, gm } = await withGM("l5r4");
    world.settings.spendVoid = isOffSheet;
    const first = await gm.start("go", ["Haruna", "Naran"]);
    const second = await gm.start("go", ["Haruna", "Goro"]);
    const one = await world.join("player1");
    await gm.move(first, 0, SPEND_VOID);
    expect(await one.request({ type: "move", card: second, seat: 0, revision: 0, move: SPEND_VOID })).toBe(
      "cannot-pay",
    );
    const { position } = await gm.playOut(second);
    await gm.playOut(first);
    expect([position.wallets[0].spent, world.voidPoints("Haruna")]).toEqual([{}, isOffSheet ? 0 : 1]);
    expect(world.record("Haruna")).toMatchObject({ playing: [], history: [{ id: second }, { id: first }] });
  },
);

test("Void Points that were restored aren't given back a second time", async () => {
  const { world, gm, id, tournament, onTable } = await underWay();
  const { revision } = await gm.playOut(id);
  expect(world.voidPoints("Haruna")).toBe(0);
  await gm.ask({ type: "restore", tournament });
  expect(await gm.request({ type: "replay", ...onTable })).toBe("void-restored");
  expect(await gm.request({ type: "take-back", card: id, revision })).toBe("void-restored");
  expect([world.voidPoints("Haruna"), world.voidPoints("Kenta")]).toEqual([1, 2]);
});
