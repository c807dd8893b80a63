import { begin, direct, director, idle, NPCS, row, startRound } from "./support/director.ts";
import { expect, test } from "./support/fixtures.ts";
import { studentData } from "./support/student.ts";
import { press } from "./support/tab.ts";

const GUESTS = "Aki Bunta Chie Daisuke Emi Fumio Gin Hana Isamu Jiro Kaede Masa Nao Osamu".split(" ");
const LEVELS = ["novice", "competent", "expert"];
const FIELD = [
  "Name\tLevel\tClan\tSchool rank",
  "doji haruna\t\t\t",
  "Mirumoto Kenta\t\t\t",
  "Master Asako Jin\t\t\t",
  "Kakita Sen of the Eastern Pavilion\tmaster\tCrane\t3",
  ...GUESTS.map((name, index) => `${name}\t${LEVELS[index % 3]}\tLion\t`),
].join("\n");

const names = (scope) => scope.locator(".gg-entrants .gg-name");
const entrant = (scope, name) =>
  scope.locator(".gg-entrants > li", { has: scope.page().getByTitle(name, { exact: true }) });

async function setUp(open) {
  const table = open({ system: "l5r4" });
  const gm = await table.join("gm");
  await gm.seed(1);
  await press(gm.page, "Go or Gateway tournament");
  return { table, gm, form: gm.page.locator(".gg-tournament") };
}

test("a pasted field of 18 reaches round 1 in six clicks, and goes on, watched by a student, to a staged final", async ({
  open,
}) => {
  test.slow();
  const table = open({ system: "l5r4" });
  table.world.create("Actor", { ...studentData(table), name: "Ikoma Rin" });
  const [gm, one] = await table.joinAll("gm", "player1");
  await gm.seed(1);
  await press(gm.page, "Go or Gateway tournament");
  // Picking from a list is two clicks.
  await gm.window.getByLabel("Format").selectOption("knockout");
  await gm.window.getByLabel("Or paste a list").click();
  await gm.page.keyboard.insertText(FIELD);
  await expect(gm.window.locator(".gg-pasted li", { hasText: "Kakita" })).toContainText(
    "a guest · Master · Crane Clan · School rank 3",
  );
  await press(gm.window, "Use only these 18");
  await press(gm.window, "Start the Round of 32");
  await expect(director(gm)).toContainText("Knockout · Round of 32");

  const { id, entrants } = table.tournament();
  expect(entrants.map(({ actor }) => actor).filter(Boolean)).toEqual(
    ["Haruna", "Kenta", "Asako"].map((name) => table.uuid(name)),
  );
  expect([entrants.length, entrants[3].stats]).toMatchObject([18, { clan: "Crane", school: 3 }]);
  await expect(one.card().locator(".gg-advancing")).toContainText("On to the Round of 16");
  await expect(one.card().locator("table")).toHaveCount(0);

  await press(director(gm), "Entrants");
  for (const [place, prize] of [
    [1, "A jade fan"],
    [2, "A pot of tea"],
    [3, "A bow"],
  ])
    await director(gm).getByLabel(`Prize for place ${place}`).fill(prize);
  await expect(director(gm).locator(".gg-medal")).toHaveText(["1", "2", "3", "5"]);
  await director(gm).getByLabel("Prize for place 3").fill("");
  await press(director(gm), "Tables");
  await expect.poll(() => table.tournament().prizes).toHaveLength(2);
  for (const [index, name] of ["Round of 16", "Quarter-final", "Semi-final"].entries()) {
    await startRound(gm, index + 2, name);
    for (const { seats, id: game } of table.matches.filter(({ stage }) => stage === "playing")) {
      await press(await direct(gm, seats[0].name), "Play out");
      await gm.confirm();
      await table.settled(game);
      await idle(gm);
    }
  }
  await expect(director(gm)).toContainText("Pairings for the Final");

  await director(gm).getByLabel("Ikoma Rin watches").selectOption({ index: 1 });
  await expect.poll(() => table.tournament().watchers).toHaveLength(1);
  await startRound(gm, 5, "Final");
  const final = table.match();

  await press(director(gm), "Put table 1 on the stage");
  await expect(one.page.locator(".gg-stage")).toContainText("Go tournament · Final");
  await press(gm.page.locator("#gg-stage"), "Close window");
  // A drawn final would be replayed, and these dice decide it.
  await gm.seed(2);
  await press(await direct(gm, final.seats[0].name), "Play out");
  await gm.confirm();
  await expect(one.page.locator(".gg-stage")).toHaveAttribute("data-stage", "finished");
  await expect(one.card().locator(".gg-prize")).toHaveCount(2);
  expect(table.record("Ikoma Rin").watched).toMatchObject([{ id: final.id, isOver: true }]);
  const [{ name }] = (await one.api("getTournament", id)).standings;
  await expect(one.card()).toContainText(`Place 1, ${name}: A jade fan`);

  await press(gm.page.locator("#gg-stage"), "Close window");
  await press(director(gm), "Bracket");
  await expect(director(gm).locator(".gg-bracket-round").last().locator(".gg-through")).toBeInViewport({
    ratio: 1,
  });
  const longName = director(gm).locator(".gg-slot .gg-name", { hasText: "Eastern Pavilion" }).first();
  expect(await longName.evaluate((span) => span.scrollWidth <= span.clientWidth)).toBe(true);
});

test("a table that was played unseen goes on the stage, and is counted and announced no second time", async ({
  open,
}) => {
  const { table, gm, id } = await begin(open, NPCS);
  const one = await table.join("player1");
  await one.page.evaluate(() => Hooks.on("gateway-and-go.gameEnd", () => (globalThis.heard = true)));
  const record = structuredClone(table.record("Asako"));
  await press(row(gm, "Asako"), "Put table 1 on the stage");
  await expect(one.page.locator(".gg-stage")).toContainText("Master Asako Jin");
  const { games } = await gm.api("getTournament", id);
  await expect(one.api("showGame", games[0][1])).rejects.toThrow(/GM/);
  await gm.api("showGame", games[0][1]);
  await expect(one.page.locator(".gg-stage", { hasText: "Bayushi Sumire" })).toBeVisible();
  expect([table.record("Asako"), await one.page.evaluate(() => globalThis.heard)]).toEqual([
    record,
    undefined,
  ]);
});

test("unclear lines are named and wait, copies of an NPC are told apart, and a folder enters whole", async ({
  open,
}) => {
  const table = open({ system: "l5r4" });
  const court = table.world.create("Folder", { name: "Court", type: "Actor" })._id;
  const guards = table.world.create("Folder", { name: "Guards", type: "Actor", folder: court })._id;
  table.world.update(table.uuid("Sumire"), { folder: court });
  table.world.update(table.uuid("Goro"), { folder: guards });
  const gm = await table.join("gm");
  await press(gm.page, "Go or Gateway tournament");
  const form = gm.window;
  const box = form.getByLabel("Or paste a list");
  await box.fill("- teahouse regular\n- Teahouse Regular\n- Aki, rank 7\n- <b>Bo</b>; +1");
  await expect(form.getByRole("alert")).toContainText("Line 3 is unclear");
  await press(form, "Use these 3 and the players' characters");
  await expect(box).toHaveValue("- Aki, rank 7");
  await expect(form.getByLabel("Starting score of <b>Bo</b>")).toHaveValue("1");
  await press(form, "Start round 1");
  await gm.warned(/pasted names aren.*t in the tournament yet/);
  await box.fill("Aki, expert");
  await press(form, "Add this one");
  await expect(box).toHaveValue("");
  await box.fill("Aki, expert\nteahouse regular");
  await expect(form.locator(".gg-pasted li")).toContainText(["entered already", "entered already"]);
  await form.getByLabel("A folder of actors").selectOption({ label: "Court" });
  await expect(names(form)).toHaveText([
    "Doji Haruna",
    "Mirumoto Kenta",
    "Teahouse Regular",
    "Teahouse Regular (2)",
    "<b>Bo</b>",
    "Aki",
    "Bayushi Sumire",
    "Hida Goro",
  ]);
  await press(form, "Seed Teahouse Regular (2) higher");
  await startRound(gm, 1);
  await press(director(gm), "Standings");
  await press(director(gm), "More");
  await expect(director(gm).locator("thead")).toContainText("Starting score");
  expect(table.tournament().entrants[2]).toMatchObject({
    name: "Teahouse Regular (2)",
    actor: expect.stringContaining(table.tokens("Regular")[1]._id),
  });
});

test("a guest is edited before and between rounds, and a refusal keeps what was typed", async ({ open }) => {
  const { table, gm, form } = await setUp(open);
  await form.getByLabel("Or paste a list").fill("Aki, expert\nBo, expert\nChie\nDai");
  await press(form, /^Use these 4/);
  for (const name of ["Doji Haruna", "Mirumoto Kenta"]) await press(form, `Remove ${name}`);
  await press(form, "Edit Aki");
  const field = (scope, label) => scope.locator(".gg-entrant-editor").getByLabel(label, { exact: true });
  const stat = (scope, name) => scope.locator(`[data-stat=${name}]`);
  await field(form, "Flat").fill("+3");
  await stat(form, "void").fill("lots");
  await press(form, "Start round 1");
  await gm.warned(/Aki.*s Void is "lots"/);
  await expect(field(form, "Flat")).toHaveValue("3");
  await stat(form, "void").fill("6");
  gm.page.once("dialog", (prompt) => prompt.accept("portraits/1.svg"));
  await press(form, "Browse…");
  await expect(field(form, "Portrait")).toHaveValue("portraits/1.svg");
  await expect(entrant(form, "Aki")).toContainText(/Void 6.*Flat \+3/);
  await startRound(gm, 1);
  await press(director(gm), "Entrants");
  expect(table.tournament().entrants[0]).toMatchObject({
    img: "portraits/1.svg",
    stats: { void: 6 },
    bonus: { flat: 3 },
  });
  await press(director(gm), "Edit Bo");
  await stat(form, "go").fill("9");
  await press(director(gm), "Powers");
  await stat(form, "clan").fill("Crab");
  await press(gm.window, "Close window");
  await expect.poll(() => table.tournament().entrants[1].stats).toMatchObject({ go: 9, clan: "Crab" });
});

test("a guest at Gateway can be made an extra, and is offered only the powers of the edition", async ({
  open,
}) => {
  const table = open({ system: "worldbuilding" });
  table.set("exaltedEdition", "third");
  const gm = await table.join("gm");
  await gm.select("Maro");
  await press(gm.page, "Go or Gateway tournament");
  const form = gm.window;
  await expect(form.getByLabel("Game")).toHaveValue("gateway");
  await expect(form.locator(".gg-paste")).toContainText("a level or a starting score");
  await expect(form.getByLabel("Entrants without stats")).toHaveCount(0);
  await form.getByLabel("Or paste a list").fill("A footman");
  await press(form, "Add this one");
  await press(form, "Edit A footman");
  await press(form, "Powers");
  await expect(form.locator(".gg-entrant-editor")).toContainText("Willpower");
  await expect(form.locator(".gg-entrant-editor")).not.toContainText("Valor");
  await form.getByLabel("Extra").click();
  await press(form, "Pairings");
  await expect(director(gm).locator(".gg-preview-list")).toContainText("A footman");
  expect(table.tournament().entrants[1].stats.extra).toBe(true);
});

test("the GM seeds by strength, by shuffling and by dragging", async ({ open }) => {
  const { table, gm, form } = await setUp(open);
  await expect(names(form)).toHaveCount(9);
  const before = await names(form).allTextContents();
  await gm.page.evaluate(() => {
    let lot = 1;
    const { random } = Math;
    Math.random = () => (lot > 0.915 ? (lot -= 0.01) : random());
  });
  await press(form, "Shuffle");
  await expect(names(form)).toHaveText(before.toReversed());
  await press(form, "Seed by strength");
  await expect(names(form).first()).toHaveText("Master Asako Jin");
  await entrant(form, "Master Asako Jin").locator(".gg-who").dragTo(form.locator(".gg-entrants > li").nth(2));
  await expect(names(form).nth(2)).toHaveText("Master Asako Jin");
  await press(form, "Pairings");
  await press(director(gm), "Announce");
  await press(director(gm), "Entrants");
  await press(director(gm), "Seed by strength");
  await expect.poll(() => table.tournament().entrants[0].name).toBe("Master Asako Jin");
});

test("rounds and prizes that were typed are saved when the GM leaves their page", async ({ open }) => {
  const { table, gm } = await begin(open, NPCS);
  await press(director(gm), "Entrants");
  await press(director(gm), "More");
  await director(gm).getByLabel("Rounds").fill("four");
  await director(gm).getByLabel("Prize for place 1").fill("A gold board");
  await press(director(gm), "Tables");
  await gm.warned(/must be a whole number/);
  await director(gm).getByLabel("Rounds").fill("4");
  await press(director(gm), "Tables");
  await expect(director(gm)).toContainText("Pairings for round 2");
  expect(table.tournament()).toMatchObject({ plannedRounds: 4, prizes: ["A gold board"] });
});

test("a change of attendance keeps the preview's swaps, and a bracket shows a withdrawal", async ({
  open,
}) => {
  const { table, gm, id } = await begin(open, [...NPCS, "Goro", "Regular"], { start: false });
  await press(director(gm), "Ide Naran");
  await press(director(gm), "Teahouse Regular");
  const first = director(gm).locator(".gg-preview-list li", { hasText: "Asako" });
  await expect(first).toContainText("Teahouse Regular");
  await first.getByLabel("Play in view").click();
  await expect.poll(() => table.tournament().preview.tables[0].getsCard).toBe(true);
  await gm.api("setAttendance", id, "e2", "sits-out");
  await expect(director(gm).locator(".gg-preview-list")).toContainText("Bye");
  await startRound(gm, 1);
  expect(table.tournament().rounds[0][0]).toMatchObject({ a: "e1", b: "e6", getsCard: true });

  await press(gm.window, "Close window");
  const knockout = await gm.api("startTournament", {
    format: "knockout",
    entrants: NPCS.map((name) => table.uuid(name)),
  });
  const [{ id: winner, name }] = (await gm.api("getTournament", knockout)).standings;
  await expect(gm.api("setResult", knockout, { round: 3, table: 0, result: "a" })).rejects.toThrow(
    /no game at table 0 of round 3/,
  );
  await gm.api("setAttendance", knockout, winner, "withdrawn");
  await gm.api("openTournament", knockout);
  await press(director(gm), "Bracket");
  await expect(director(gm).locator(".gg-bracket-round").last()).toContainText(
    new RegExp(`${name}.*Withdrawn`, "s"),
  );
});

test("what the GM arranges in a draft outlasts every other edit, a reload, and a save that fails", async ({
  open,
}) => {
  const { table, gm, form } = await setUp(open);
  const pairings = form.locator(".gg-preview-list li");
  await form.getByLabel("Or paste a list").fill("Aki\nBo\nChie\nDai\nEmi\nFumio");
  await press(form, /^Use these 6/);
  await form.getByLabel("Format").selectOption("knockout");
  await press(form, "Seed by strength");
  await press(form, "Pairings");
  const seats = () => pairings.locator(".gg-face .gg-name").allTextContents();
  await expect(pairings).toHaveCount(4);
  const before = await seats();
  for (const seat of [0, 1]) {
    for (const name of [before[seat], before[6 + seat]]) await press(form.locator(".gg-preview-list"), name);
    await idle(gm);
  }
  const swapped = [...before.slice(6), ...before.slice(2, 6), ...before.slice(0, 2)];
  await expect.poll(seats).toEqual(swapped);

  await press(form, "Entrants");
  await form.getByLabel("Or paste a list").fill("half a li");
  await press(form, "Edit Aki");
  await form.getByLabel("The guest's name").fill("Akira");
  await gm.page.evaluate(() => Hooks.once("preUpdateJournalEntry", () => false));
  await form.getByLabel("The guest's name").blur();
  await gm.warned(/did not save/);
  await form.getByLabel("Or paste a list").fill("");
  await press(form, "Bracket");
  const renamed = swapped.map((name) => (name === "Aki" ? "Akira" : name));
  await expect(form.locator(".gg-bracket .gg-name")).toHaveText(renamed);
  await gm.reload();
  await gm.select("Goro");
  await press(gm.page, "Go or Gateway tournament");
  await expect(form.getByRole("button", { name: "Add the selected token" })).toBeVisible();
  await press(form, "Announce");
  const one = await table.join("player1");
  await press(form, "Show the players");
  await expect(director(one).locator(".gg-bracket .gg-name")).toHaveText(renamed);
  await expect(director(one).locator(".gg-bracket .gg-pc")).toHaveCount(2);
  await startRound(gm, 1, "Quarter-final");
  const { entrants, rounds } = table.tournament();
  expect(
    rounds[0].flatMap(({ a, b }) => [a, b].map((id) => entrants.find((each) => each.id === id).name)),
  ).toEqual(renamed);
});

test("the preview asks whether a line is a name or a heading", async ({ open }) => {
  const { form } = await setUp(open);
  await form.getByLabel("Or paste a list").fill("Plum Blossom\n- Aki\n- Bo\n- Chie\n\nRyoku (host)\n- Dai");
  await press(form.locator(".gg-pasted li", { hasText: "Plum" }), "A heading");
  await press(form.locator(".gg-pasted li", { hasText: "Ryoku" }), "A name");
  await press(form, "Use these 5 and the players' characters");
  await expect(names(form)).toContainText(["Aki", "Bo", "Chie", "Ryoku", "Dai"]);
});

test("the GM is told of a tie on the cut line, and chooses who goes through", async ({ open }) => {
  const { table, gm, id } = await begin(open, NPCS, { format: "swiss", rounds: 1, topCut: 2 });
  for (const index of [0, 1]) await gm.api("setResult", id, { round: 0, table: index, result: "draw" });
  await expect(gm.card()).toContainText("are level for the last 2 places");
  const one = await table.join("player1");
  await one.api("openTournament", id);
  await expect(one.window.locator("[data-gg=page]")).toHaveText(["Tables", "Standings", "Wagers"]);
  await press(director(gm).locator(".gg-tie"), /Ide Naran/);
  await expect(director(gm).locator(".gg-preview-list")).toContainText(/Asako.*Naran/s);
  await startRound(gm, 2, "Final");
  expect(table.tournament().rounds[1]).toMatchObject([{ a: "e1", b: "e4" }]);
  await expect(one.window.getByRole("button", { name: "Bracket" })).toBeVisible();
});

test("the preview says when a guest is named twice", async ({ open }) => {
  const { form } = await setUp(open);
  await form.getByLabel("Or paste a list").fill("Aki\nBo\naki, expert");
  await expect(form.locator(".gg-pasted li", { hasText: "has this name too" })).toHaveText(
    /aki.*line 1 has this name too, so both enter/s,
  );
});
