import { expect, test } from "vitest";
import { MAX_WAITING } from "../../src/referee/referee.ts";
import { readCard } from "../../src/referee/store/games.ts";
import { flagPath, readFlag } from "../../src/storage/flags.ts";
import { seated, underWay, withGM } from "./support/scenes.ts";
import { userId } from "./support/world.ts";

function editText(world, uuid, key, change) {
  const stored = JSON.parse(readFlag(world.find(uuid), key));
  world.update(uuid, { [flagPath(key)]: JSON.stringify({ ...stored, ...change(stored) }) });
}

test.each([1e15, 2])(
  "a player's downtime card with %d of 1 games played holds up no GM",
  async (gamesPlayed) => {
    const { world, one } = await seated();
    world.settings.downtimeNeedsApproval = false;
    const card = await one.start("spirit-frog", ["Ilvane"], { downtime: 1 });
    const actors = world.snapshot();
    editText(world, `ChatMessage.${card}`, "match", ({ downtime }) => ({
      settled: false,
      downtime: { ...downtime, gamesPlayed },
    }));
    await world.join("gm");
    expect([await one.request({ type: "retry", card }), world.snapshot()]).toEqual(["damaged", actors]);
  },
);

test.each([
  [4e15, "damaged"],
  [1e9, "hours-lost"],
])("moving %d made-up hours ends at once", async (tutored, code) => {
  const { world, gm, one, id } = await seated();
  await gm.playOut(id);
  const [actor, [line]] = [world.uuid("Ilvane"), world.record("Ilvane").history];
  const hours = { tutored, untutored: 0 };
  const record = { history: [{ ...line, hours: [{ target: "war", ...hours }] }], training: { war: hours } };
  world.update(actor, { [flagPath("record")]: record });
  expect(await one.request({ type: "retarget", actor, entry: id, target: "war" })).toBe(code);
});

test("a table whose card's id a player has taken gets its card back all the same", async () => {
  const { world, gm, id } = await underWay();
  const before = world.match(id);
  gm.close();
  world.clearLog();
  const one = await world.join("player1");
  await expect(one.request({ type: "start", game: "go", seats: [] }, id)).resolves.not.toBeNull();
  world.create("ChatMessage", { _id: id, author: one.user.id });
  await world.join("gm");
  expect([world.match(id), world.record("Kenta").playing]).toMatchObject([before, [{ id }]]);
});

test("a flood of requests is cut at the limit, and another player's move waits for no more than that", async () => {
  const { world, one, two, id } = await seated();
  const start = { type: "start", game: "spirit-frog", seats: [{ who: world.uuid("Orrin"), builtIn: true }] };
  const flood = Array.from({ length: MAX_WAITING.player + 2 }, () => two.send(start));
  const move = one.send({ type: "move", card: id, seat: 0, revision: 0, move: { type: "roll" } });
  while (move.refusal === undefined) await world.network.step();
  expect([move.refusal, flood.filter(({ refusal }) => refusal === null).length]).toEqual([
    null,
    MAX_WAITING.player,
  ]);
  expect(flood.slice(-2).map(({ refusal }) => refusal.code)).toEqual(Array(2).fill("too-many-requests"));
});

test("a player who marks their user as writing holds up no GM who is already there", async () => {
  const { world, gm, two, id } = await seated();
  world.update(two.user.uuid, { [flagPath("writing-fake")]: true });
  await gm.playOut(id);
  // A mark that had been waited out would have been removed.
  expect(readFlag(two.user, "writing-fake")).toBe(true);
});

test("a player's made-up backup of someone else's game changes no actor", async () => {
  const { world, gm, one, id } = await seated();
  const backup = structuredClone(readFlag(gm.user, `backup-${id}`));
  await gm.playOut(id);
  const actors = world.snapshot();
  world.clearLog();
  world.update(one.user.uuid, { [flagPath(`backup-${id}`)]: backup });
  const next = await world.join("gm");
  expect([await next.request({ type: "retry", card: id }), world.snapshot()]).toEqual(["forged", actors]);
});

test("a player who owns a tournament's entry can't erase results, then or afterwards", async () => {
  const { world, gm } = await withGM();
  const game = await gm.start("gateway", ["Maro", "Pell"]);
  const tournament = await gm.startTournament("gateway", ["Maro", "Pell"], { rounds: 2 });
  const [uuid, actors] = [`JournalEntry.${tournament}`, world.snapshot()];
  world.update(uuid, { ownership: { [userId("player1")]: 3 } });
  editText(world, uuid, "tournament", () => ({ pending: [{ kind: "annulled", game, round: 0, table: 0 }] }));
  expect(await gm.request({ type: "retry-tournament", tournament })).toBe("tournament-shared");
  world.update(uuid, { ownership: { [userId("player1")]: 2 } });
  await gm.ask({ type: "retry-tournament", tournament });
  expect(world.snapshot()).toBe(actors);
});

test.each([
  ["is demoted", (world) => world.setRole("gm", false)],
  ["is deleted", (world) => world.deleteUser("gm")],
])("a card whose author %s can be read, and settles nothing", async (_, change) => {
  const { world, gm, id } = await seated();
  await gm.playOut(id);
  const actors = world.snapshot();
  change(world);
  editText(world, `ChatMessage.${id}`, "match", () => ({ stage: "cancelled", settled: false }));
  const second = await world.join("gm2");
  expect(readCard(world.tabletop, world.find(`ChatMessage.${id}`)).isVerified).toBe(false);
  expect(world.events(id).length).toBeGreaterThan(0);
  expect(await second.request({ type: "retry", card: id })).toBe("forged");
  world.clearLog();
  await world.idle();
  expect(world.snapshot()).toBe(actors);
});

test("an embedded portrait and an endless name simply play, in a game and in a tournament", async () => {
  const { world, gm } = await withGM();
  const uuid = world.uuid("Maro");
  world.update(uuid, { img: `data:image/png;base64,${"A".repeat(5000)}`, name: "W".repeat(5000) });
  const { seats } = world.match(await gm.start("gateway", [uuid, "Pell"]));
  await gm.startTournament("gateway", [uuid, "Pell"], { name: "T".repeat(5000) });
  expect([seats[0].img, seats[0].name]).toEqual(["", `${"W".repeat(59)}…`]);
  expect([world.record(uuid).history.length, world.record(uuid).placings.length]).toEqual([2, 1]);
});
