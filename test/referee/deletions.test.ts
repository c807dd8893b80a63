import { expect, test } from "vitest";
import { isAllowed } from "../../src/referee/match/permissions.ts";
import { flagsNamed } from "../../src/storage/flags.ts";
import { allowWrites, atEveryWrite } from "./support/faults.ts";
import { cardOf, seated, seatOf, SPEND_VOID, underWay, withGM } from "./support/scenes.ts";
import { userId } from "./support/world.ts";

test("a game goes on when an actor or a token is deleted", async () => {
  const { world, gm } = await withGM();
  const token = world.tokens("Cadet")[0].uuid;
  const id = await gm.start("hunting-cat", ["Ilvane", "Pell", token], { firstAttacker: 0 });
  world.delete(token);
  world.delete(world.uuid("Pell"));
  expect((await gm.playOut(id)).settled).toBe(true);
  expect(world.record("Ilvane")).toMatchObject({ playing: [], history: [{ id }] });
  expect(world.reported).toEqual([]);
});

const stateOf = (world, id) => [
  world.match(id),
  world.events(id),
  cardOf(world, id).whisper,
  world.snapshot(),
];
const backupsIn = (world) => world.users.flatMap((user) => flagsNamed(user, "backup-"));

test.each(["cut", "cut-after", "fail"])(
  "a cleared game comes back as it was, after a %s at any write",
  (fault) =>
    atEveryWrite(fault, async (arm) => {
      const { world, gm } = await withGM("l5r4");
      const id = await gm.start("go", ["Kenta", "Haruna"], { private: true });
      await gm.move(id, 0, SPEND_VOID);
      const before = stateOf(world, id);
      arm(world);
      world.clearLog();
      await world.idle();
      allowWrites(world);
      const next = await world.join("gm");
      expect([stateOf(world, id), world.voidPoints("Kenta")]).toEqual([before, 1]);
      await next.ask({ type: "cancel", card: id });
      world.clearLog();
      await world.idle();
      expect([world.voidPoints("Kenta"), world.all("ChatMessage"), backupsIn(world)]).toEqual([2, [], []]);
    }),
);

test("a player can't void a game by deleting its card, and gets it back with no GM there", async () => {
  const { world, gm } = await withGM();
  const id = await gm.start("spirit-frog", ["Ilvane"], { stakes: "A fan" });
  gm.close();
  const one = await world.join("player1");
  await one.move(id, 0);
  const before = stateOf(world, id);
  world.delete(`ChatMessage.${id}`);
  await world.idle();
  expect([stateOf(world, id), cardOf(world, id).author]).toEqual([before, one.user]);
});

test("a deleted challenge simply goes", async () => {
  const { world, gm } = await seated();
  const id = await gm.start("gateway", ["Ilvane", "Orrin"]);
  world.clearLog();
  await world.idle();
  expect(cardOf(world, id)).toBeNull();
});

test("a table that ends while a player owns the entry keeps its result and hours through a cleared log", async () => {
  const { world, gm } = await withGM();
  const tournament = await gm.startTournament("gateway", ["Ilvane", "Orrin"]);
  const share = (level) =>
    world.update(`JournalEntry.${tournament}`, { ownership: { [userId("player1")]: level } });
  const { game } = world.table(tournament);
  share(3);
  expect(await gm.request({ type: "playOut", card: game })).toBe("tournament-shared");
  const { history } = world.record("Orrin");
  gm.close();
  world.clearLog();
  await world.join("gm");
  share(2);
  await world.idle();
  expect([history.length, world.record("Orrin").history, world.notices("results").length]).toEqual([
    1,
    history,
    1,
  ]);
});

test.each([
  ["is deleted", (world) => world.deleteUser("gm")],
  ["is demoted", (world) => world.setRole("gm", false)],
])("a table whose GM %s waits, even through a cleared log, and goes on once adopted", async (_, change) => {
  const { world, gm, id, tournament } = await underWay();
  await gm.move(id, seatOf(world, id, "Haruna"), SPEND_VOID);
  const [{ position }, actors] = [world.match(id), world.snapshot()];
  const [second, one] = await world.joinAll("gm2", "player1");
  change(world);
  await world.idle();
  world.clearLog();
  expect(await second.request({ type: "playOut", card: id })).toBe("forged");
  expect(await one.request({ type: "adopt" })).toBe("gm-only");
  await second.ask({ type: "adopt", cards: [id] });
  expect([world.table(tournament).game, world.match(id).position, world.snapshot()]).toEqual([
    id,
    position,
    actors,
  ]);
  expect([(await second.playOut(id)).settled, backupsIn(world)]).toEqual([true, []]);
});

test("a move is kept though its card's author is demoted as it is saved", async () => {
  const { world, gm } = await withGM();
  const second = await world.join("gm2");
  const id = await second.start("gateway", ["Ilvane", "Orrin"]);
  world.network.onWrite = ({ uuid }) => void (uuid.startsWith("ChatMessage") && world.setRole("gm2", false));
  await gm.request({ type: "playOut", card: id });
  allowWrites(world);
  const { position } = world.match(id);
  gm.close();
  world.clearLog();
  await (await world.join("gm")).ask({ type: "adopt" });
  expect([position.result !== null, world.match(id).position]).toEqual([true, position]);
});

test("a game that was ruled on while Unverified keeps the ruling, and its Points and hours once adopted", async () => {
  const { world, gm } = await withGM();
  const tournament = await gm.startTournament("gateway", ["Ilvane", "Orrin"]);
  const { game } = world.table(tournament);
  const { position } = world.match(game);
  const attacker = position.attacker;
  await gm.ask({
    type: "intervene",
    card: game,
    act: { type: "point", against: 1 - attacker, change: 1 },
    reason: "",
    isReasonSecret: false,
  });
  world.network.onWrite = ({ uuid }) => (uuid.startsWith("ChatMessage") ? "cut-after" : undefined);
  await gm.request({ type: "playOut", card: game });
  allowWrites(world);
  const { winner } = world.match(game).position.result;
  world.deleteUser("gm");
  const second = await world.join("gm2");
  await second.ask({ type: "rule", tournament, round: 0, table: 0, game, result: "ba"[winner] });
  await second.ask({ type: "adopt" });
  const lines = world.match(game).seats.map(({ name }) => world.record(name).history[0]);
  const { points } = world.match(game).position;
  expect([points[attacker] > 0, lines.map(({ tally }) => tally.points)]).toEqual([true, points]);
  expect(lines[winner]).toMatchObject({ ruled: true, tally: { wins: 0, losses: 1 } });
  expect(lines.map(({ tally, hours }) => [tally.wins, hours.length])).toEqual([
    [winner, 1],
    [1 - winner, 1],
  ]);
});

test("a private game that is adopted reaches the user who now has its character", async () => {
  const { world, gm } = await withGM();
  const id = await gm.start("spirit-frog", ["Ilvane"], { private: true });
  world.deleteUser("player1");
  world.createUser("returned");
  world.update(world.uuid("Ilvane"), { ownership: { [userId("returned")]: 3 } });
  await gm.ask({ type: "adopt" });
  await (await world.join("returned")).move(id, 0);
  expect(cardOf(world, id).whisper).toEqual(["gm", "gm2", "returned"].map(userId));
});

test.each(["its own id", "a new id"])(
  "an entry that is put back under %s goes on once adopted",
  async (how) => {
    const { world, gm, id, tournament } = await underWay();
    const { uuid, data } = world.find(`JournalEntry.${tournament}`);
    world.delete(uuid);
    const { position } = await gm.playOut(id);
    world.clearLog();
    const entry = world.create("JournalEntry", {
      ...data,
      ...(how === "a new id" && { _id: world.random.id() }),
    });
    expect(await gm.request({ type: "retry-tournament", tournament: entry.id })).toBe(
      "tournament-unverified",
    );
    await gm.ask({ type: "adopt-tournament", entry: entry.id });
    expect(world.tournament(tournament).rounds[0][0].result).toBe("ab"[position.result.winner]);
    await gm.startRound(tournament);
    expect(world.record("Kenta")).toMatchObject({ history: [{ id }], playing: [{}] });
  },
);

test("a copy of a tournament's entry can't be adopted beside it", async () => {
  const { world, gm, tournament } = await underWay();
  const copy = world.create("JournalEntry", {
    ...world.find(`JournalEntry.${tournament}`).data,
    _id: world.random.id(),
  });
  expect(await gm.request({ type: "adopt-tournament", entry: copy.id })).toBe("tournament-exists");
});

test("a table's game can be cancelled once its tournament is deleted", async () => {
  const { world, gm, id, tournament } = await underWay();
  expect(await gm.request({ type: "cancel", card: id })).toBe("tournament-table");
  world.delete(`JournalEntry.${tournament}`);
  expect(isAllowed(gm.tabletop, "cancel", world.match(id))).toBe(true);
  await gm.ask({ type: "cancel", card: id });
  expect(world.match(id)).toMatchObject({ stage: "cancelled", settled: true });
});

/** A game in which Kenta has spent a Void Point, with a copy of its card as it was then. */
async function exported() {
  const scene = await seated("go");
  await scene.two.move(scene.id, 1, SPEND_VOID);
  return { ...scene, copy: structuredClone(cardOf(scene.world, scene.id).data) };
}

test("a mid-game card that is restored after the end changes no actor, and can't be played or adopted", async () => {
  const { world, gm, id, copy } = await exported();
  await gm.playOut(id);
  const actors = world.snapshot();
  world.clearLog();
  world.create("ChatMessage", copy);
  await (await world.join("gm")).ask({ type: "adopt" });
  expect(await gm.request({ type: "playOut", card: id })).toBe("outdated-card");
  world.clearLog();
  await world.idle();
  expect([world.snapshot(), cardOf(world, id), backupsIn(world)]).toEqual([actors, null, []]);
});

test("an older card gives way to the backup of a game that is still going", async () => {
  const { world, gm, one, id, copy } = await exported();
  await one.move(id, 0, SPEND_VOID);
  const before = stateOf(world, id);
  gm.close();
  world.clearLog();
  world.create("ChatMessage", copy);
  await world.join("gm");
  expect(stateOf(world, id)).toEqual(before);
});

test("a card under a new id is a copy", async () => {
  const { world, gm, copy } = await exported();
  const { id } = world.create("ChatMessage", { ...copy, _id: world.random.id() });
  expect(await gm.request({ type: "playOut", card: id })).toBe("copied-card");
});

test("a table keeps its result when its mid-game card is restored", async () => {
  const { world, gm, id, tournament } = await underWay();
  const copy = structuredClone(cardOf(world, id).data);
  await gm.playOut(id);
  const before = [world.tournament(tournament).rounds, world.snapshot()];
  world.clearLog();
  world.create("ChatMessage", copy);
  await world.join("gm");
  expect([world.tournament(tournament).rounds, world.snapshot()]).toEqual(before);
});

test("an old copy of a deleted tournament counts each round once", async () => {
  const { world, gm } = await withGM();
  const id = await gm.startTournament("gateway", ["Maro", "Abbess", "Pell", "Cadet"], { rounds: 2 });
  const copy = structuredClone(world.find(`JournalEntry.${id}`).data);
  await gm.startRound(id);
  world.delete(`JournalEntry.${id}`);
  await world.idle();
  world.create("JournalEntry", copy);
  await gm.ask({ type: "adopt-tournament", entry: id });
  expect(world.record("Maro")).toMatchObject({
    history: [{}],
    placings: [],
    training: { war: { untutored: 4 } },
  });
  await gm.startRound(id);
  expect(world.record("Maro")).toMatchObject({ history: [{}, {}], placings: [{ id }] });
});

test("a table's card that is deleted while its result is being recorded keeps its backup", async () => {
  const { world, gm, id } = await underWay();
  let isDeleted = false;
  world.network.onWrite = ({ uuid }) => {
    if (isDeleted) return uuid.startsWith("User") ? "cut-after" : undefined;
    isDeleted = uuid.startsWith("Actor") && world.match(id).stage === "finished";
    if (isDeleted) world.delete(`ChatMessage.${id}`);
    return undefined;
  };
  gm.send({ type: "playOut", card: id });
  await world.idle();
  allowWrites(world);
  await world.join("gm");
  expect([world.match(id).settled, backupsIn(world)]).toEqual([true, []]);
  expect(world.tournament().rounds[0].find(({ game }) => game === id).result).toBeDefined();
});
