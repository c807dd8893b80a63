// Preparing a tournament in private, and what players may know of a round.

import { expect, test } from "vitest";
import { summarizeTournament } from "../../src/referee/summaries.ts";
import { proposedTables } from "../../src/referee/store/pairings.ts";
import { entrantOf, withoutSpoilers } from "../../src/storage/tournament.ts";
import { flagPath, readFlag } from "../../src/storage/flags.ts";
import { variedStats } from "../../src/tournament/guests.ts";
import { seatsOf, winnerOf } from "../../src/tournament/types.ts";
import { withGM } from "./support/scenes.ts";

const NPCS = ["Asako", "Sumire", "Tetsu", "Naran"];
const entryOf = (world) => world.find(`JournalEntry.${world.tournament().id}`);
const isShownTo = (world, player) => entryOf(world).testUserPermission(player.user, "LIMITED");
const pairsOf = (tables) => tables.map((table) => seatsOf(table).sort().join()).sort();

test("a draft is hidden, can be changed in every way, and shows once it is announced", async () => {
  const { world, gm } = await withGM("l5r4");
  const one = await world.join("player1");
  const blank = { type: "new-draft", game: "go", entrants: [] };
  expect(await one.request(blank)).toBe("gm-only");
  const tournament = await gm.ask(blank);
  expect(await gm.request({ type: "announce", tournament })).toBe("too-few");
  await gm.ask({ type: "enter", tournament, entrants: NPCS.map((name) => ({ who: world.uuid(name) })) });
  await gm.ask({ type: "plan", tournament, topCut: 2 });
  await gm.ask({ type: "remove-entrant", tournament, entrant: world.tournament().entrants[0].id });
  await gm.ask({ type: "set-up", tournament, game: "gateway" });
  expect([world.tournament().name, await gm.request({ type: "announce", tournament })]).toEqual([
    expect.stringContaining("ateway"),
    "missing-stats",
  ]);
  const setUp = { type: "set-up", tournament, name: "Winter Court", format: "knockout", preset: "novice" };
  await gm.ask(setUp);
  expect(world.tournament()).toMatchObject({ format: "knockout", topCut: null, entrants: { length: 3 } });
  expect([isShownTo(world, one), entryOf(world).name]).toEqual([false, "Draft"]);
  const watch = { type: "watch-table", tournament, round: 0, who: world.uuid("Haruna"), players: null };
  expect(await one.request(watch)).toBe("no-tournament");

  await gm.ask({ type: "announce", tournament });
  expect([isShownTo(world, one), entryOf(world).name]).toEqual([true, "Winter Court"]);
  expect(world.notices("announcement")).toHaveLength(1);
  expect([await gm.request(setUp), await gm.request({ type: "discard-draft", tournament })]).toEqual([
    "no-draft",
    "no-draft",
  ]);
});

test("a draft can be discarded", async () => {
  const { world, gm } = await withGM("l5r4");
  const tournament = await gm.startTournament("go", NPCS, { start: false });
  await gm.ask({ type: "discard-draft", tournament });
  expect(world.all("JournalEntry")).toEqual([]);
});

test("swaps and Play in view are stored, and outlast a change of the field", async () => {
  const { world, gm } = await withGM("l5r4");
  const tournament = await gm.startTournament("go", NPCS, { start: false });
  const [first, second] = proposedTables(world.tournament());
  await gm.ask({ type: "swap", tournament, round: 0, players: [first.b, second.a] });
  await gm.ask({ type: "play-in-view", tournament, round: 0, players: [first.a, second.a], getsCard: true });
  const namesAt = (table) =>
    seatsOf(table)
      .map((id) => entrantOf(world.tournament(), id).name)
      .sort();
  const chosen = namesAt({ a: first.a, b: second.a });

  await gm.ask({
    type: "enter",
    tournament,
    entrants: ["Regular", "Goro"].map((name) => ({ who: world.uuid(name) })),
  });
  await gm.ask({
    type: "seed",
    tournament,
    order: world
      .tournament()
      .entrants.map(({ id }) => id)
      .reverse(),
  });
  expect(await gm.request({ type: "plan", tournament, rounds: 44 })).toBe("bad-whole");
  const preview = proposedTables(world.tournament());
  await gm.ask({ type: "start-round", tournament, round: 0 });
  const [tables] = world.tournament().rounds;
  expect(pairsOf(tables)).toEqual(pairsOf(preview));
  expect(tables.filter(({ getsCard }) => getsCard).map(namesAt)).toEqual([chosen]);
  expect(world.tournament()).toMatchObject({ isDraft: false, preview: null });
  expect(await gm.request({ type: "swap", tournament, round: 0, players: ["e1", "e2"] })).toBe("round-begun");
});

test.each(["ends", "is revealed"])("players get the other results when the round %s", async (when) => {
  const { world, gm } = await withGM("l5r4");
  const tournament = await gm.startTournament("go", ["Haruna", ...NPCS.slice(1)]);
  const decided = (each) => each.rounds[0].filter(({ result }) => result).length;
  expect([decided(world.tournament()), decided(withoutSpoilers(world.tournament()))]).toEqual([1, 0]);
  const { game } = world.tournament().rounds[0].find(({ getsCard }) => getsCard);
  expect([world.notices("round").length, world.all("ChatMessage").at(-1).id]).toEqual([1, game]);

  await (when === "ends" ? gm.playOut(game) : gm.ask({ type: "reveal", tournament, round: 0 }));
  expect(withoutSpoilers(world.tournament())).toBe(world.tournament());
  expect([world.notices("round").length, world.notices("results").length]).toEqual(
    when === "ends" ? [0, 1] : [1, 0],
  );
});

test("a top cut's rounds are a knockout's, and whoever gave a walkover can't come back", async () => {
  const { world, gm } = await withGM("l5r4");
  const refused = gm.startTournament("go", NPCS, { format: "round-robin", topCut: 2 });
  await expect(refused).rejects.toMatchObject({ code: "no-top-cut" });
  const tournament = await gm.startTournament("go", [...NPCS, "Regular", "Goro"], {
    rounds: 1,
    topCut: 8,
  });
  await gm.startRound(tournament);
  const attend = (entrant, attendance) => gm.request({ type: "attend", tournament, entrant, attendance });
  const table = world.tournament().rounds[1].findIndex(({ b }) => b);
  const winner = winnerOf(world.tournament().rounds[1][table]);
  expect([
    await gm.request({ type: "rule", ...world.table(tournament, 1, table), result: "draw" }),
    await gm.request({ type: "plan", tournament, rounds: 5 }),
    await attend(winner, "sits-out"),
    await attend(winner, "withdrawn"),
  ]).toEqual(["knockout-needs-winner", "cut-begun", "knockout-closed", null]);
  await gm.startRound(tournament);
  expect(await attend(winner, "plays")).toBe("gave-walkover");
  await gm.startRound(tournament);
  expect(summarizeTournament(world.tabletop, world.tournament())).toMatchObject({ over: true, rounds: 4 });
});

test("a student's study of a guest follows the guest's new name", async () => {
  const { world, gm } = await withGM("l5r4");
  world.update(world.uuid("Haruna"), {
    "flags.gateway-and-go.typed": { version: 1, stats: { school: 2 }, byGM: ["school"] },
  });
  const stats = { awareness: 2, willpower: 2, intelligence: 2, void: 2, go: 2 };
  const entrants = [{ who: world.uuid("Haruna") }, { who: { name: "A stranger", stats } }];
  const tournament = await gm.ask({
    type: "create-tournament",
    name: "",
    game: "go",
    format: "swiss",
    rounds: 2,
    entrants,
    start: true,
  });
  const rename = {
    type: "edit-entrant",
    tournament,
    entrant: "e2",
    startScore: 0,
    bonus: {},
    guest: { name: "Old Teshu", img: "", stats },
  };
  const { position, seats } = await gm.playOut(world.table(tournament).game);
  const { focuses } = position.seats[seats.findIndex(({ actor }) => actor)];

  await gm.ask(rename);
  await gm.startRound(tournament);
  const student = world.match(world.table(tournament, 1).game).seats.find(({ actor }) => actor);
  expect([focuses > 0, student.familiarity]).toMatchObject([true, { met: true, study: focuses }]);
  expect(world.record("Haruna").opponents).toMatchObject([{ name: "Old Teshu" }]);
});

test("a draft that was stored as a form opens with all that was typed in it", async () => {
  const { world, gm } = await withGM("l5r4");
  const tournament = await gm.ask({ type: "new-draft", game: "go", entrants: [] });
  const blank = {
    uuid: null,
    img: "",
    level: "master",
    nth: 1,
    details: {},
    edited: {},
    bonus: {},
    startScore: "",
  };
  const entrants = [
    { ...blank, name: "Aki", details: { clan: "Crane" }, startScore: "1,5", bonus: { flat: 2 } },
    { ...blank, name: "Bo", edited: { go: { awareness: 1, willpower: 1, intelligence: 1, void: 1, go: 7 } } },
    { ...blank, name: "Regular", uuid: world.tokens("Regular")[0].uuid, level: null },
  ];
  const answers = {
    format: "swiss",
    mcmahon: "on",
    rounds: "44",
    topCut: "2",
    prizes: "A fan\n\nTea",
    pasted: "Chie",
  };
  const head = JSON.parse(readFlag(entryOf(world), "tournament"));
  const old = { ...head, version: 3, form: { answers, entrants, waiting: [] } };
  world.update(`JournalEntry.${tournament}`, { [flagPath("tournament")]: JSON.stringify(old) });
  await gm.ask({ type: "announce", tournament });
  expect(world.tournament()).toMatchObject({
    ...{ format: "mcmahon", plannedRounds: 2, topCut: 2, prizes: ["A fan", "", "Tea"], pasted: "Chie" },
    entrants: [
      {
        name: "Aki",
        startScore: 1.5,
        bonus: { flat: 2 },
        stats: { ...variedStats("master", "go", 1), clan: "Crane" },
      },
      { name: "Bo", stats: { go: 7 } },
      { actor: expect.stringMatching(/Token.*Actor/) },
    ],
  });
});
