import { readRecord as readVisibleRecord } from "../../src/referee/visible.ts";
import { expect, test } from "vitest";
import { emptyRecord } from "../../src/records/record.ts";
import { NO_GAMES } from "../../src/records/tally.ts";
import { livePosition } from "../../src/referee/actors/wallets.ts";
import { readArchivedGame } from "../../src/referee/store/tournaments.ts";
import { flagPath } from "../../src/storage/flags.ts";
import { allowWrites, atEveryWrite } from "./support/faults.ts";
import { seatOf, withGM } from "./support/scenes.ts";

const HOUR = 3600;
const STRANGER = { met: false, metClan: false, study: 0 };
const byHand = (...names) => names.map((name) => ({ name, builtIn: false }));

/** Haruna, who is player1's, is a student of rank 3 with Luck 1. Sumire and Tetsu are Scorpions. */
async function school() {
  const { world, gm } = await withGM("l5r4");
  const type = (name, stats) => world.update(world.uuid(name), { [flagPath("typed")]: { stats, byGM: [] } });
  type("Haruna", { school: 3, luck: 1 });
  type("Sumire", { clan: "Scorpion" });
  type("Tetsu", { clan: "the scorpion clan" });
  const haruna = world.uuid("Haruna");
  const play = async (opponent) => gm.playOut(await gm.start("go", ["Haruna", opponent]));
  /** Her seat in a game that begins now, which is then cancelled. */
  async function seatAgainst(opponent) {
    const card = await gm.start("go", ["Haruna", opponent]);
    await gm.ask({ type: "cancel", card });
    return world.match(card).seats[0];
  }
  const knows = async (opponent) => (await seatAgainst(opponent)).familiarity;
  const luckLeft = async () => (await seatAgainst("Goro")).stats.luckLeft;
  /** Plays by hand to her Endgame roll, and rolls it again with Luck. */
  async function useLuck(card, seat = 0) {
    await gm.ask({ type: "control", card, seat: 1 - seat, control: "built-in" });
    world.dice("1 1 1 1 1 1");
    await gm.move(card, seat);
    await gm.move(card, seat, { type: "pick", choice: "void" });
    while (world.match(card).position.phase !== "endgame") await gm.move(card, seat, { type: "pass" });
    await gm.move(card, seat);
    await gm.move(card, seat, { type: "reroll", by: "luck" });
  }
  const watch = (card, others) => ({ type: "watch", card, actor: haruna, ...others });
  return { world, gm, haruna, play, knows, luckLeft, useLuck, watch };
}

test("a finished game gives a meeting, a Clan and its Focuses, and a take-back undoes them", async () => {
  const { gm, play, knows } = await school();
  const { id, position, seats } = await play("Sumire");
  const { focuses } = position.seats[0];
  expect([seats.map(({ familiarity }) => familiarity), focuses > 0]).toEqual([[STRANGER, undefined], true]);
  expect(await knows("Sumire")).toEqual({ met: true, metClan: true, study: focuses });
  expect([await knows("Tetsu"), await knows("Jin")]).toEqual([{ ...STRANGER, metClan: true }, STRANGER]);
  await gm.takeBack(id);
  expect(await knows("Sumire")).toEqual(STRANGER);
});

test("a day ends at the GM's word, or 24 hours after it began", async () => {
  const { world, gm, play, knows } = await school();
  world.storySeconds = 20 * HOUR;
  await play("Sumire");
  expect(await (await world.join("player1")).request({ type: "new-day" })).toBe("gm-only");
  world.tabs.at(-1).close();
  await gm.ask({ type: "new-day" });
  expect(await knows("Sumire")).toEqual({ met: true, metClan: true, study: 0 });
  const { focuses } = (await play("Sumire")).position.seats[0];
  const studyAt = async (seconds) => ((world.storySeconds = seconds), (await knows("Sumire")).study);
  expect(focuses).toBeGreaterThan(0);
  expect([await studyAt(19 * HOUR), await studyAt(44 * HOUR - 1), await studyAt(44 * HOUR)]).toEqual([
    focuses,
    focuses,
    0,
  ]);
});

test("Luck is spent once across two games, and comes back with a take-back or a new day", async () => {
  const { world, gm, luckLeft, useLuck } = await school();
  const [first, second] = [
    await gm.start("go", ["Haruna", "Jin"]),
    await gm.start("go", ["Haruna", "Kenta"]),
  ];
  const inSecond = () => livePosition(world.tabletop, world.match(second)).wallets[0].left.luckLeft;
  await useLuck(first);
  expect([inSecond(), await luckLeft()]).toEqual([0, 0]);
  await gm.takeBack(first);
  expect([inSecond(), await luckLeft()]).toEqual([1, 1]);
  await gm.move(first, 0, { type: "reroll", by: "luck" });
  world.clearLog();
  await world.idle();
  expect(await luckLeft()).toBe(0);
  await gm.ask({ type: "new-day" });
  expect(await luckLeft()).toBe(1);
});

test("folding keeps acquaintances, Clans, and the day's study and Luck", async () => {
  const { world, gm, play, knows, luckLeft, useLuck } = await school();
  await useLuck(await gm.start("go", ["Haruna", "Jin"]));
  const { id } = await play("Sumire");
  const before = [await knows("Sumire"), await knows("Tetsu"), 0];
  for (let count = 0; count < 85; count++) {
    const seats = [
      { who: world.uuid("Haruna"), builtIn: true },
      { who: { name: `Guest ${count}`, stats: GUEST } },
    ];
    await gm.ask({ type: "start", game: "go", seats });
    world.clearLog();
  }
  const { history, opponents } = world.record("Haruna");
  expect([...history, ...opponents].filter((line) => [id, world.uuid("Sumire")].includes(line.id))).toEqual(
    [],
  );
  expect([await knows("Sumire"), await knows("Tetsu"), await luckLeft()]).toEqual(before);
  expect(before[0].study).toBeGreaterThan(0);
}, 30_000);

const GUEST = { awareness: 2, willpower: 2, intelligence: 2, void: 2, go: 2 };

test("an old record's totals count where only Go can have made them, and the sheet gives the Clan", async () => {
  const { world, haruna, knows } = await school();
  const tally = { ...NO_GAMES, wins: 1 };
  const withPoints = { ...tally, points: 4 };
  const opponents = [
    { id: world.uuid("Sumire"), name: world.actor("Sumire").name, tally },
    { id: world.uuid("Jin"), name: world.actor("Jin").name, tally: withPoints },
  ];
  const record = {
    ...emptyRecord(haruna),
    version: 2,
    acquaintances: null,
    opponents,
    results: { go: tally, gateway: withPoints },
  };
  world.update(haruna, { [flagPath("record")]: record });
  expect([await knows("Sumire"), await knows("Tetsu"), await knows("Jin")]).toMatchObject([
    { met: true },
    { met: false, metClan: true },
    STRANGER,
  ]);
});

test("the GM sets whom and which Clans a student has played, and today's study", async () => {
  const { world, gm, haruna, play, knows } = await school();
  const about = (name) => ({
    type: "set-opponent",
    actor: haruna,
    opponent: { id: world.uuid(name), name: world.actor(name).name },
  });
  await gm.ask({ ...about("Jin"), met: true, study: 3 });
  await gm.ask({ type: "set-clans", actor: haruna, clans: "Crab; Clan del ESCORPIÓN," });
  expect([await knows("Jin"), await knows("Tetsu")]).toEqual([
    { met: true, metClan: false, study: 3 },
    { ...STRANGER, metClan: true },
  ]);
  await gm.ask({ ...about("Jin"), met: false });
  await play("Sumire");
  await gm.ask({ ...about("Sumire"), study: 0 });
  expect([await knows("Jin"), await knows("Sumire")]).toMatchObject([
    { met: false, study: 3 },
    { met: true, study: 0 },
  ]);
  const one = await world.join("player1");
  expect([
    await one.request({ ...about("Jin"), met: true }),
    await one.request({ type: "set-clans", actor: haruna, clans: "Lion" }),
    await gm.request({ ...about("Jin"), study: 1.5 }),
  ]).toEqual(["gm-only", "gm-only", "bad-whole"]);
});

test("a whole game watched is a round of study of each player, until its end is taken back", async () => {
  const { world, gm, haruna, knows, watch } = await school();
  const card = await gm.start("go", byHand("Sumire", "Jin"));
  await gm.ask(watch(card));
  await gm.ask(watch(card));
  await gm.playOut(card);
  expect([await knows("Sumire"), await knows("Jin")]).toEqual(Array(2).fill({ ...STRANGER, study: 1 }));
  const two = await world.join("player2");
  expect(readVisibleRecord(two.tabletop, world.actor(haruna)).watched).toEqual([]);
  await gm.takeBack(card);
  expect(await knows("Jin")).toEqual(STRANGER);
});

test.each(["stops", "plays", "cancelled"])(
  "there is no study for a game that wasn't seen through: %s",
  async (how) => {
    const { world, gm, play, watch } = await school();
    const card = await gm.start("go", byHand("Sumire", "Jin"));
    await gm.ask(watch(card));
    if (how === "stops") await gm.ask(watch(card, { watches: false }));
    if (how === "plays") await play("Goro");
    await gm.ask({ type: how === "cancelled" ? "cancel" : "playOut", card });
    expect(world.record("Haruna").watched).toEqual([]);
  },
);

test("only a free student watches, before the Middle game, and never as an outsider", async () => {
  const { world, gm, watch } = await school();
  const start = (...others) => gm.start("go", byHand("Sumire", "Jin"), ...others);
  const [open, other, late, secret] = [
    await start(),
    await start(),
    await start(),
    await start({ private: true }),
  ];
  while (world.match(late).position.phase === "opening")
    await gm.ask({ type: "step", card: late, revision: world.match(late).revision, until: "move" });
  const own = await gm.start("go", ["Haruna", "Goro"]);
  const [one, two] = await world.joinAll("player1", "player2");
  expect(await one.request(watch(open))).toBe("watcher-playing");
  await gm.ask({ type: "cancel", card: own });
  expect([
    await one.request(watch(late)),
    await one.request(watch(secret)),
    await gm.request(watch(secret)),
    await two.request(watch(open)),
    await two.request(watch(open, { actor: world.uuid("Kenta") })),
    await one.request(watch(open)),
    await one.request(watch(other)),
  ]).toEqual([
    "watch-closed",
    "no-card",
    "watch-private",
    "not-owner",
    "not-student",
    null,
    "watcher-watching",
  ]);
});

test("a game that ends with no GM online still counts for another player's student", async () => {
  const { world, gm, watch } = await school();
  world.update(world.uuid("Naran"), { ownership: { [world.user("player2").id]: 3 } });
  const two = await world.join("player2");
  const card = await two.start("go", byHand("Kenta", "Naran"));
  await gm.ask(watch(card));
  gm.close();
  await two.move(card, 0, { type: "resign" });
  expect([world.match(card).settled, world.reported]).toEqual([true, []]);
  two.close();
  const next = await world.join("gm");
  expect(world.match(await next.start("go", ["Haruna", "Naran"])).seats[0].familiarity.study).toBe(1);
});

function watchTable(world, tournament, who, players = ["e1", "e2"]) {
  return { type: "watch-table", tournament, round: world.tournament(tournament).rounds.length, who, players };
}

test("someone who hasn't entered watches a table of NPCs, through a new deal and a corrected result", async () => {
  const { world, gm, haruna, knows } = await school();
  const tournament = await gm.startTournament("go", ["Sumire", "Jin"], { start: false });
  const one = await world.join("player1");
  const request = watchTable(world, tournament, haruna);
  await gm.ask({ type: "announce", tournament });
  await one.ask(request);
  await gm.startRound(tournament);
  expect(await one.request(request)).toBe("tournament-over");
  one.close();
  await gm.ask({ type: "replay", ...world.table(tournament) });
  await gm.ask({ type: "rule", ...world.table(tournament), result: "draw" });
  expect(await knows("Jin")).toEqual({ ...STRANGER, study: 1 });
});

test("a student who has watched a table of NPCs can watch no other table of that round", async () => {
  const { world, gm, haruna, watch } = await school();
  const tournament = await gm.startTournament("go", ["Sumire", "Kenta", "Jin", "Goro"], { start: false });
  await gm.ask(watchTable(world, tournament, haruna, ["e1", "e3"]));
  await gm.startRound(tournament);
  expect(world.record("Haruna").watched).toMatchObject([{ isOver: true }]);
  expect(await gm.request(watch(world.match().id))).toBe("watched-this-round");
  expect(await gm.request(watch(await gm.start("go", byHand("Naran", "Tetsu"))))).toBe(null);
});

test("a student who has played her own table can watch no other in that round", async () => {
  const { world, gm, watch } = await school();
  const tournament = await gm.startTournament("go", ["Haruna", "Kenta", "Jin", "Goro"]);
  const [own, other] = [0, 1].map((table) => world.table(tournament, 0, table).game);
  await gm.playOut(own);
  expect(await gm.request(watch(other))).toBe("played-this-round");
});

test("study of an opponent outlasts their actor being deleted and imported again", async () => {
  const { world, play, knows } = await school();
  await play("Sumire");
  const [before, { data, uuid }] = [await knows("Sumire"), world.actor("Sumire")];
  world.delete(uuid);
  world.create("Actor", { ...structuredClone(data), _id: "reimported000000" });
  expect([world.uuid("Sumire") === uuid, before.study > 0, await knows("Sumire")]).toEqual([
    false,
    true,
    before,
  ]);
});

test("a student with a game in the round can't watch, and a result given to an unplayed game is no meeting", async () => {
  const { world, gm, haruna, knows } = await school();
  const tournament = await gm.startTournament("go", ["Haruna", "Sumire"], { start: false });
  expect(await gm.request(watchTable(world, tournament, haruna))).toBe("watcher-paired");
  await gm.startRound(tournament);
  await gm.ask({ type: "rule", ...world.table(tournament), result: "a" });
  expect(await knows("Sumire")).toEqual(STRANGER);
});

test("Luck lasts through a tournament's rounds and its restoring, and an entrant carries only what they have", async () => {
  const { world, gm, useLuck } = await school();
  const tournament = await gm.startTournament("go", ["Haruna", "Jin"], { rounds: 2 });
  const { game } = world.table(tournament);
  await useLuck(game, seatOf(world, game, "Haruna"));
  await gm.ask({ type: "restore", tournament });
  await gm.startRound(tournament);
  const next = world.table(tournament, 1).game;
  const [haruna, jin] = ["Haruna", "Jin"].map((name) => world.match(next).seats[seatOf(world, next, name)]);
  expect(haruna).toMatchObject({ stats: { luckLeft: 0 }, familiarity: { met: true } });
  expect(jin.stats).not.toHaveProperty("luckLeft");
});

test("mortals in a tournament of Gateway have nothing to spend", async () => {
  const { world, gm } = await withGM("worldbuilding");
  await gm.startTournament("gateway", ["Ilvane", "Orrin"]);
  expect(Object.keys(world.match().seats[0].stats).join()).not.toMatch(/Motes|Points|Channels/);
});

test("a guest who is a student learns from the tournament's own unseen games, played and watched", async () => {
  const { world, gm } = await school();
  const guest = (name) => ({ who: { name, stats: { ...GUEST, school: 2, luck: 3 } } });
  const entrants = ["A", "B", "C"].map(guest);
  const tournament = await gm.startTournament("go", [], { entrants, rounds: 8, start: false });
  const { tables } = world.nextRoundRequest(tournament);
  const [bye, { a, b }] = [tables.find((table) => !table.b).a, tables.find((table) => table.b)];
  await gm.ask(watchTable(world, tournament, bye, [a, b]));
  for (let round = 0; round < 8; round++) await gm.startRound(tournament);
  const stored = world.tournament(tournament);
  const games = stored.rounds.flat().filter((table) => table.b);
  const matches = games.map(({ game }) => readArchivedGame(world.tabletop, stored, game).match);
  const seats = matches.flatMap(({ seats, position }) =>
    seats.map((seat, index) => ({ ...seat, used: position.wallets[index].spent.luckLeft ?? 0 })),
  );
  const watcher = seats.filter(({ name }) => name === stored.entrants.find(({ id }) => id === bye).name);
  expect(watcher[0].familiarity).toEqual({ ...STRANGER, study: 1 });
  expect(matches[3].seats.map(({ familiarity }) => familiarity.met)).toEqual([true, true]);
  seats.forEach(({ name, stats }, index) => {
    const earlier = seats.slice(0, index).filter((seat) => seat.name === name);
    expect(stats.luckLeft).toBe(earlier.reduce((left, { used }) => left - used, 3));
  });
  expect(seats.some(({ stats }) => stats.luckLeft < 3)).toBe(true);
});

test("a cancelled game leaves its watcher's record, after a cut as she sat down and a cleared log", () =>
  atEveryWrite("cut-after", async (arm) => {
    const { world, gm, watch } = await school();
    const card = await gm.start("go", byHand("Sumire", "Jin"));
    arm(world);
    gm.send(watch(card));
    await world.idle();
    allowWrites(world);
    gm.close();
    world.clearLog();
    await (await world.join("gm")).ask({ type: "cancel", card });
    expect(world.record("Haruna")?.watched ?? []).toEqual([]);
  }));
