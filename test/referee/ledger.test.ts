import { expect, test } from "vitest";
import { addAmounts } from "../../src/core/resources.ts";
import { readArchivedGame } from "../../src/referee/store/tournaments.ts";
import { requirePosition } from "../../src/referee/actors/wallets.ts";
import { updateKeepingEdits } from "../../src/referee/runtime/hand-edits.ts";
import { valueAt } from "../../src/sheets/items.ts";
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
  expect(await gm.request({ type: "takeBack", card: id, revision })).toBe("void-restored");
  expect([world.voidPoints("Haruna"), world.voidPoints("Kenta")]).toEqual([1, 2]);
});

test("a copy of an actor who is in mid-game gets back what the game took, and the player doesn't", async () => {
  const { world, two, id } = await seated("go");
  await two.move(id, 1, SPEND_VOID);
  const copy = world.create("Actor", {
    ...structuredClone(world.actor("Kenta").data),
    _id: "copyOfKenta00000",
    name: "Copy",
  });
  await world.idle();
  expect([world.voidPoints(copy.uuid), world.voidPoints("Kenta")]).toEqual([2, 1]);
});

test("a ruling on a game in progress gives back what was spent in it", async () => {
  const { world, gm, id, onTable } = await underWay();
  await gm.move(id, seatOf(world, id, "Kenta"), SPEND_VOID);
  await gm.ask({ type: "rule", ...onTable, result: "a" });
  expect([world.voidPoints("Kenta"), world.record("Kenta").history[0].voidSpent]).toEqual([2, 0]);
});

test("a resource that is remapped in mid-game is spent from, and refunded to, the field that the game began with", async () => {
  const { world, gm, two, id } = await seated("go");
  await two.move(id, 1, SPEND_VOID);
  world.update(world.uuid("Kenta"), { "system.other": 0 });
  const words = { gateway: [], doctrine: [], go: [] };
  world.settings.mapping = JSON.stringify({ mapping: { voidPoints: { path: "system.other" } }, words });
  const balances = () => [world.voidPoints("Kenta"), world.actor("Kenta").system.other];
  expect(requirePosition(world.tabletop, world.match(id)).wallets[1].left.voidPoints).toBe(1);
  await gm.ask({ type: "cancel", card: id });
  expect(balances()).toEqual([2, 0]);
});

test("deleting a record doesn't have an open game charge again, or lose its refund", async () => {
  const { world, gm, one, two, id } = await seated("go");
  await two.move(id, 1, SPEND_VOID);
  world.removeFlag(world.uuid("Kenta"), "record");
  await one.move(id, 0);
  expect(world.voidPoints("Kenta")).toBe(1);
  await gm.ask({ type: "cancel", card: id });
  expect(world.voidPoints("Kenta")).toBe(2);
});

test.each([
  ["quantity", 3, 2, 5, 4],
  ["uses.spent", 1, 2, 0, 1],
])("an edit of an item's %s that crosses a spend is put back", async (path, before, spent, edited, due) => {
  const { world, gm } = await withGM("l5r4");
  const [kenta, _id] = [world.uuid("Kenta"), "voidItem00000000"];
  const item = (value) => ({ items: [{ _id, name: "Void", type: "tool", [`system.${path}`]: value }] });
  world.update(kenta, item(before));
  world.network.onWrite = ({ changes }) => {
    if (!changes?.items) return;
    allowWrites(world);
    world.update(kenta, item(edited));
  };
  await Promise.all([
    updateKeepingEdits(gm.tabletop, gm.tabletop.findActor(kenta), item(spent)),
    world.idle(),
  ]);
  expect(valueAt(world.actor("Kenta")._source, `items.${_id}.system.${path}`)).toBe(due);
});
