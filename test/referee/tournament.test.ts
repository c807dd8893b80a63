import { expect, test } from "vitest";
import { presetStats } from "../../src/games/catalogue.ts";
import { readArchivedGame } from "../../src/referee/store/tournaments.ts";
import { summarizeTournament } from "../../src/referee/summaries.ts";
import { unpackEvents } from "../../src/storage/archive.ts";
import { ourFlags, readFlag } from "../../src/storage/flags.ts";
import { crossTable } from "../../src/tournament/cross-table.ts";
import { asOfRound, placingsOf } from "../../src/tournament/schedule.ts";
import { underWay, withGM } from "./support/scenes.ts";
import { readSample } from "./support/stored-world.ts";
import { userId } from "./support/world.ts";

const NPCS = ["Asako", "Sumire", "Tetsu", "Naran"];
const guest = (name) => ({ who: { name, stats: presetStats("expert", "go") } });

async function begun(options = {}) {
  const { world, gm } = await withGM("l5r4");
  const tournament = await gm.startTournament("go", NPCS, options);
  const attend = (entrant, attendance) => gm.request({ type: "attend", tournament, entrant, attendance });
  const scoreOf = (id) => placingsOf(world.tournament()).find((row) => row.id === id).score;
  return { world, gm, tournament, attend, scoreOf };
}

test("a withdrawn entrant scores nothing more, though an absence does, and a return changes no past round", async () => {
  const { gm, tournament, attend, scoreOf } = await begun({ rounds: 4, absenceScore: 0.5 });
  const before = ["e1", "e2"].map(scoreOf);
  await attend("e1", "withdrawn");
  await attend("e2", "sits-out");
  await gm.startRound(tournament);
  await attend("e1", "plays");
  expect(["e1", "e2"].map(scoreOf)).toEqual([before[0], before[1] + 0.5]);
});

test("a round robin's forfeits reach the standings and not the records", async () => {
  const { world, gm, tournament, attend, scoreOf } = await begun({ format: "round-robin" });
  await attend("e4", "withdrawn");
  while (!summarizeTournament(world.tabletop, world.tournament()).over)
    await gm.ask({ type: "start-round", tournament, round: world.tournament().rounds.length });
  expect(["e1", "e2", "e3", "e4"].reduce((sum, id) => sum + scoreOf(id), 0)).toBe(6);
  expect(NPCS.map((name) => world.record(name).history.length).sort()).toEqual([1, 2, 2, 3]);
});

test.each(["swiss", "round-robin", "knockout"])(
  "%s: nothing but a correction changes a finished event",
  async (format) => {
    const { world, gm, tournament, attend } = await begun({ format });
    while (!summarizeTournament(world.tabletop, world.tournament()).over) await gm.startRound(tournament);
    const before = summarizeTournament(world.tabletop, world.tournament());
    const entrant = before.standings[0].id;
    expect(await attend(entrant, "withdrawn")).toBe("standings-final");
    expect(await gm.request({ type: "edit-entrant", tournament, entrant, startScore: -5, bonus: {} })).toBe(
      "tournament-over",
    );
    expect(summarizeTournament(world.tabletop, world.tournament())).toEqual(before);
  },
);

test("an event that a withdrawal ended is reopened by the return", async () => {
  const { world, gm, tournament, id } = await underWay();
  await gm.playOut(id);
  await gm.ask({ type: "attend", tournament, entrant: "e1", attendance: "withdrawn" });
  expect(world.record("Kenta").placings).toHaveLength(1);
  await gm.ask({ type: "attend", tournament, entrant: "e1", attendance: "plays" });
  expect(world.record("Kenta").placings).toEqual([]);
});

test("an old round's results leave out those who joined later", async () => {
  const { world, gm, tournament } = await begun({ rounds: 3 });
  await gm.ask({ type: "enter", tournament, entrants: [guest("Latecomer")] });
  await gm.startRound(tournament);
  expect([0, 1].map((round) => placingsOf(asOfRound(world.tournament(), round)).length)).toEqual([4, 5]);
});

test("a round robin that ended in format 1 keeps its standings until a result is corrected", async () => {
  const { world, gm } = await withGM("l5r4");
  const [sample] = readSample(1, "JournalEntry");
  const head = JSON.parse(readFlag(sample, "tournament"));
  const [stored] = JSON.parse(readFlag(sample, "rounds.r0"));
  const entrants = [..."ABCD"].map((id) => ({
    ...head.entrants[0],
    id,
    name: id,
    actor: null,
    withdrawn: id === "D",
  }));
  const tableOf = ([a, b = null]) => ({
    ...stored,
    a,
    b,
    result: b ? "a" : undefined,
    slot: undefined,
    game: world.random.id(),
  });
  const rounds = [
    ["BD", "AC"],
    ["AB", "C"],
    ["BC", "A"],
  ].map((pairs, round) => [`r${round}`, JSON.stringify(pairs.map(tableOf))]);
  const tournament = JSON.stringify({ ...head, format: "round-robin", entrants, roundCount: 3 });
  world.settings.tournaments = head.id;
  world.create("JournalEntry", {
    ...sample,
    ...ourFlags({ tournament, rounds: Object.fromEntries(rounds) }),
  });
  const rows = () =>
    crossTable(world.tournament()).map(
      ({ id, place, score, carried }) => `${place} ${id} ${score} ${carried}`,
    );

  const kept = ["1 B 3 1", "2 A 3 1", "3 C 1 1", "4 D 0 0"];
  expect(rows()).toEqual(kept);
  await gm.ask({ type: "prizes", tournament: head.id, prizes: ["A fan"] });
  expect([JSON.parse(readFlag(world.all("JournalEntry")[0], "tournament")).version, rows()]).toEqual([
    4,
    kept,
  ]);
  await gm.ask({ type: "rule", ...world.table(head.id, 2, 0), result: "draw" });
  expect(rows()).toEqual(["1 A 3 0", "2 B 1.5 0", "2 C 1.5 0", "4 D 0 0"]);
});

test("prizes and a new name reach the placings", async () => {
  const { world, gm, tournament } = await begun({ format: "knockout", prizes: ["A fan", "", "Tea"] });
  await gm.startRound(tournament);
  const placings = () => NPCS.map((name) => world.record(name).placings[0]).sort((a, b) => a.place - b.place);
  expect(placings().map(({ prize }) => prize)).toEqual(["A fan", undefined, "Tea", "Tea"]);
  await gm.ask({ type: "prizes", tournament, prizes: ["A horse"] });
  world.update(`JournalEntry.${tournament}`, { name: "Winter Court" });
  await gm.ask({ type: "retry-tournament", tournament });
  expect([world.tournament().name, placings()[0]]).toMatchObject([
    "Winter Court",
    { name: "Winter Court", prize: "A horse" },
  ]);
});

test("an entrant's edits hold from their next game, and bad ones are refused", async () => {
  const { world, gm, tournament } = await begun({ start: false, entrants: ["Aki", "Bo"].map(guest) });
  const stats = { ...presetStats("novice", "go"), go: 9 };
  const edit = {
    type: "edit-entrant",
    tournament,
    entrant: "e2",
    startScore: 0,
    bonus: { flat: 3 },
    guest: { name: "Bunta", img: "bo.png", stats },
  };
  await gm.ask({ type: "announce", tournament });
  expect(await gm.request({ ...edit, bonus: { successes: 1 } })).toBe("bad-entrant-bonus");
  expect(await gm.request({ ...edit, startScore: 0.3 })).toBe("bad-entrant-score");
  expect(await gm.request({ ...edit, guest: { ...edit.guest, name: "Aki" } })).toBe("name-taken");
  expect(await gm.request({ ...edit, guest: { ...edit.guest, stats: {} } })).toBe("missing-stats");
  expect(await gm.request({ type: "seed", tournament, order: ["e2", "e2"] })).toBe("stale");
  await gm.ask(edit);
  await gm.ask({ type: "seed", tournament, order: ["e2", "e1"] });
  await gm.startRound(tournament);
  const { match } = readArchivedGame(gm.tabletop, world.tournament(), world.table(tournament).game);
  expect(match.seats[0]).toMatchObject({ name: "Bunta", img: "bo.png", stats, bonus: { flat: 3 } });
  expect(await gm.request({ type: "seed", tournament, order: ["e1", "e2"] })).toBe("seeds-closed");
});

test("a table's players are told of each ruling", async () => {
  const { world, gm, id, onTable } = await underWay();
  await gm.playOut(id);
  for (const result of ["draw", "neither", "draw"]) await gm.ask({ type: "rule", ...onTable, result });
  expect(world.notices("ruling").map(({ ruling }) => ruling.result)).toEqual(["draw", "neither", "draw"]);
  const notice = world.all("ChatMessage").find((message) => readFlag(message, "notice")?.includes("ruling"));
  expect(notice.whisper).toEqual(["player1", "player2"].map(userId));
});

test("a finished table's log outlasts the chat log, and its game can be posted again without counting twice", async () => {
  const { world, gm, id, tournament } = await underWay();
  await gm.playOut(id);
  const [events, actors] = [world.events(id), world.snapshot()];
  world.clearLog();
  await world.idle();
  expect(unpackEvents(readArchivedGame(gm.tabletop, world.tournament(), id))).toEqual(events);
  await gm.ask({ type: "post-game", tournament, game: id });
  expect([world.match(id).settled, world.events(id), world.snapshot()]).toEqual([true, events, actors]);
  expect(await gm.request({ type: "takeBack", card: id, revision: world.match(id).revision })).not.toBeNull();
});

test("a round limit reaches every table, and only in a game that takes one", async () => {
  const { world, gm } = await withGM();
  const id = await gm.startTournament("gateway", ["Maro", "Pell"], { roundLimit: 2 });
  const { match } = readArchivedGame(gm.tabletop, world.tournament(), world.table(id).game);
  expect(match.roundLimit).toBe(2);
  await expect(gm.startTournament("gateway", ["Maro", "Pell"], { roundLimit: 0 })).rejects.toThrow(
    /bad-whole/,
  );
  await expect(
    gm.startTournament("go", ["Maro", "Pell"], { roundLimit: 2, preset: "novice" }),
  ).rejects.toThrow(/no-round-limit/);
});

test("a mortal's seat gains no powers from a tournament", async () => {
  const { world, gm } = await withGM();
  const entrants = ["Aki", "Bo"].map((name) => ({ who: { name, stats: presetStats("expert", "gateway") } }));
  const id = await gm.startTournament("gateway", [], { entrants });
  const { match } = readArchivedGame(gm.tabletop, world.tournament(), world.table(id).game);
  expect(match.seats[0].stats).toEqual({ ...entrants[0].who.stats, extra: false });
});
