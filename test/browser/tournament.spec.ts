import { readFileSync } from "node:fs";
import { expect, test } from "./support/fixtures.ts";
import { press } from "./support/tab.ts";
import { ID } from "./support/table.ts";
import { begin, direct, director, gamesOf, idle, NPCS, row, rule, startRound } from "./support/director.ts";

test("nine entrants, from the scene to a champion, through a reload and a cleared chat log @v13 @main", async ({
  open,
}) => {
  const table = open({ system: "l5r4" });
  const [gm, one, two] = await table.joinAll("gm", "player1", "player2");
  await expect(one.page.locator("#scene-controls button")).toHaveCount(0);
  await press(gm.page, "Go or Gateway tournament");
  await press(gm.window, "Start round 1");
  await expect(gm.page.locator(".gg-bulletin")).toContainText("beats");
  await expect(one.page.locator(".gg-bulletin")).toContainText("your table");
  await expect(one.page.locator(".gg-bulletin")).not.toContainText("beats");
  await press(gm.page.locator(".gg-bulletin"), "Reveal");
  await expect(one.page.locator(".gg-bulletin")).toContainText("beats");
  await press(gm.page.locator(".gg-bulletin"), "Log");
  await expect(gm.page.locator(".gg-bulletin .gg-log")).toContainText("against TN");
  await expect(one.page.locator(".gg-bulletin").getByRole("button", { name: "Log" })).toHaveCount(0);
  await press(one.page.locator(".gg-bulletin"), "Open the tournament");
  await expect(row(one, "your table")).toContainText("Doji Haruna");

  const gameOf = (name) =>
    table.matches.find(
      ({ stage, seats }) =>
        stage === "playing" && seats.some((seat) => seat.name.includes(name) && seat.control === "player"),
    );
  for (let round = 1; round <= 4; round++) {
    if (round > 1) await startRound(gm, round);
    if (round === 1) {
      const { id } = gameOf("Haruna");
      await one.play(id, /^Roll \d/);
      const { position } = table.match(id);
      await press(gm.page, "Clear the log");
      await expect.poll(() => table.messages.length).toBe(2);
      await expect.poll(() => table.match(id)?.position).toEqual(position);
    }
    if (round === 2) {
      await gm.reload();
      await press(gm.page, "Go or Gateway tournament");
    }
    for (const [tab, name] of [
      [one, "Haruna"],
      [two, "Kenta"],
    ]) {
      const match = gameOf(name);
      if (!match) continue;
      await press(tab.card(match.id), "More");
      await press(tab.card(match.id), "Hand over");
      await tab.confirm();
      await expect.poll(() => gameOf(name)).toBeUndefined();
    }
    await expect(one.card()).toContainText(`Results of round ${round}`);
  }

  await expect(one.card().locator(".gg-champion")).toContainText(/wins Go tournament|share first place/);
  await press(director(one), "Standings");
  await expect(director(one).locator("tbody tr")).toHaveCount(9);
  await expect(director(one).getByRole("button", { name: "Entrants" })).toHaveCount(0);
  const { id, rounds, entrants } = table.tournament();
  const { standings } = await one.api("getTournament", id);
  expect(new Set(rounds.flat().map(({ a, b }) => [a, b].sort().join())).size).toBe(20);
  for (const { id: entrant, actor } of entrants) {
    const record = await gm.api("getRecord", actor);
    expect(record).toMatchObject({
      playing: [],
      placings: [{ id, of: 9, place: standings.find((each) => each.id === entrant).place }],
    });
    expect(gamesOf(record)).toBe(rounds.flat().filter(({ a, b }) => b && [a, b].includes(entrant)).length);
  }

  table.world.options.moduleActive = false;
  await two.reload();
  await two.sidebar("Journal");
  await press(two.page.locator("#journal"), "Go tournament");
  await expect(two.page.locator(".journal-entry tbody tr").first()).toContainText(standings[0].name);
  await expect(two.card()).toContainText("Results of round 4");
});

test("the GM previews, swaps seats, plays a table in view, forfeits it, and deals again", async ({
  open,
}) => {
  const { table, gm } = await begin(open, NPCS, { start: false });
  await press(director(gm), "Akodo Tetsu");
  await press(director(gm), "Bayushi Sumire");
  await expect.poll(() => table.tournament().preview).not.toBeNull();
  await director(gm).getByLabel("Play in view").first().click();
  await expect.poll(() => table.tournament().preview.tables[0].getsCard).toBe(true);
  await startRound(gm, 1);
  expect(table.matches.map(({ seats }) => seats.map(({ name }) => name))).toEqual([
    ["Master Asako Jin", "Bayushi Sumire"],
  ]);
  await press(await direct(gm, "Asako"), "Master Asako Jin forfeits");
  await gm.confirm();
  await expect(row(gm, "Asako")).toContainText("Bayushi Sumire beats Master Asako Jin");
  await expect(director(gm)).not.toHaveAttribute("aria-busy");

  await press(row(gm, "Asako"), "Replay the game");
  await gm.confirm();
  await expect.poll(() => table.matches.map(({ stage }) => stage)).toEqual(["cancelled", "playing"]);
  expect(table.record("Sumire").history).toEqual([]);
  await expect(director(gm)).not.toHaveAttribute("aria-busy");
  await press(await direct(gm, "Asako"), "Play out");
  await gm.confirm();
  await expect(director(gm)).toContainText("Pairings for round 2");

  await press(await direct(gm, "Tetsu"), "Replay the game");
  const before = table.record("Tetsu").history[0].id;
  await gm.confirm();
  await expect.poll(() => table.record("Tetsu").history.map(({ id }) => id === before)).toEqual([false]);
});

test("correcting an earlier round updates the standings and the records; a knockout says why it can't", async ({
  open,
}) => {
  const { table, gm, id } = await begin(open, NPCS);
  await startRound(gm, 2);
  const { result, game } = table.tournament().rounds[0][0];
  await director(gm).getByLabel("Tables of").selectOption({ label: "Round 1" });
  await rule(gm, await direct(gm, "Asako"), result === "a" ? "b" : "a");
  await expect(row(gm, "Asako")).toContainText("ruled by the GM");
  await expect
    .poll(() => table.record("Asako").history.find((entry) => entry.id === game).tally.wins)
    .toBe(result === "a" ? 0 : 1);
  await expect(director(gm)).not.toHaveAttribute("aria-busy");
  for (const { name, score, place } of (await gm.api("getTournament", id)).standings) {
    const { results, placings } = table.record(name);
    expect([results.go.wins + results.go.draws / 2, placings[0].place]).toEqual([score, place]);
  }

  await press(gm.window, "Close window");
  await gm.api(
    "openTournament",
    await gm.api("startTournament", { format: "knockout", entrants: NPCS.map((name) => table.uuid(name)) }),
  );
  await gm.api("startRound", table.tournament().id);
  await press(director(gm), "Tables");
  await director(gm).getByLabel("Tables of").selectOption({ label: "Semi-final" });
  await rule(gm, await direct(gm, "Asako"), table.tournament().rounds[0][0].result === "a" ? "b" : "a");
  await gm.warned(/has gone on to a later round/);
  await press(director(gm), "Bracket");
  await expect(director(gm).locator(".gg-through")).toHaveCount(3);
});

test("a knockout replays a game without a winner", async ({ open }) => {
  const table = open();
  const gm = await table.join("gm");
  await gm.dice("9 2 | 1 2 2 2 | 1 2 2 2 2");
  await gm.api("startTournament", {
    game: "guardian-gate",
    format: "knockout",
    entrants: ["Pell", "Abbess"].map((name) => table.uuid(name)),
  });
  const [[{ replayed, result }]] = table.tournament().rounds;
  expect([replayed.length >= 1, result]).toEqual([true, expect.stringMatching(/^[ab]$/)]);
  expect(
    table
      .record("Pell")
      .history.map(({ tally }) => tally.embarrassments)
      .slice(0, 1),
  ).toEqual([1]);
  expect(gamesOf(table.record("Pell"))).toBe(replayed.length + 1);
});

test("entrants join late, sit out and withdraw; Void Points carry and are restored; a deleted scene is no matter", async ({
  open,
}) => {
  const table = open({ system: "l5r4" });
  const gm = await table.join("gm");
  const guest = { name: "=1+1", preset: "expert" };
  const entrants = [table.uuid("Asako"), table.tokens("Regular")[0].uuid, table.uuid("Sumire"), guest];
  await gm.api("openTournament", await gm.api("startTournament", { entrants, rounds: 3 }));
  expect(table.voidPoints("Asako")).toBeLessThan(2);
  table.world.delete(`Scene.${table.scene._id}`);

  await press(director(gm), "Entrants");
  await director(gm).getByLabel(/^Add/).selectOption({ label: "Hida Goro" });
  await press(director(gm), "Add to the list");
  await director(gm).getByLabel("Attendance of Hida Goro").waitFor();
  await idle(gm);
  await press(director(gm).getByLabel("Attendance of Master Asako Jin"), "Sit out");
  await expect.poll(() => table.tournament().entrants[0].sitsOut).toBe(true);
  await idle(gm);
  await press(director(gm), "Tables");
  await startRound(gm, 2);
  const seated = (round) => table.tournament().rounds[round].flatMap(({ a, b }) => [a, b]);
  const guestsVoid = (round) => {
    const { game } = table.tournament().rounds[round].find(({ a, b }) => [a, b].includes("e4"));
    const { seats } = JSON.parse(table.world.database.all("JournalEntry")[0].flags[ID].games[game]).match;
    return seats.find(({ actor }) => !actor).stats.voidPoints;
  };
  expect([seated(1).length, seated(1).includes("e1"), guestsVoid(0), guestsVoid(1) < 3]).toEqual([
    4,
    false,
    3,
    true,
  ]);

  await press(director(gm), "A night passes");
  await gm.confirm();
  await expect.poll(() => table.tournament().restoredAfter).toBe(2);
  await expect.poll(() => table.voidPoints("Asako")).toBe(4);
  await idle(gm);
  await press(director(gm), "Entrants");
  await press(director(gm).getByLabel("Attendance of Bayushi Sumire"), "Withdraw");
  await expect.poll(() => table.tournament().entrants[2].withdrawn).toBe(true);
  await idle(gm);
  await press(director(gm), "Tables");
  await startRound(gm, 3);
  expect([seated(2).includes("e1"), seated(2).includes("e3"), guestsVoid(2)]).toEqual([true, false, 3]);

  await press(director(gm), "Standings");
  await expect(director(gm)).not.toContainText("Export as CSV");
  await press(director(gm), "More");
  const [download] = await Promise.all([
    gm.page.waitForEvent("download"),
    press(director(gm), "Export as CSV"),
  ]);
  const csv = readFileSync(await download.path(), "utf8");
  expect(csv).toMatch(/^\uFEFF"No.","Place","Name","Score","SOS","SOSOS","R1","R2","R3","Attendance"\r\n/);
  expect(csv).toContain(`"'=1+1"`);
  expect(csv).toMatch(/Sumire.*"×","Withdrawn"/);
  expect(table.world.database.all("JournalEntry")[0].pages[0].text.content).toMatch(
    /^<p><strong>[^<]*(wins|share first place).*<h2>Round 3.*<h2>Round 1/,
  );
});

test("the set-up leaves out hidden tokens and twins, fills empty seats with a preset, and refuses a bad field", async ({
  open,
}) => {
  const table = open();
  const { _id, tokens } = table.scene;
  const twin = { ...tokens[0], _id: "twin000000000000", y: 300 };
  table.world.update(`Scene.${_id}`, {
    tokens: [...tokens.map((token) => ({ ...token, hidden: token.name.includes("Maro") })), twin],
  });
  const gm = await table.join("gm");
  await press(gm.page, "Go or Gateway tournament");
  await expect(gm.window.locator(".gg-entrants")).toContainText("Cathak Ilvane");
  await gm.window.getByLabel("Game").selectOption("go");
  await press(gm.window, "Start round 1");
  await gm.warned(/Cathak Ilvane lacks/);
  await gm.window.getByLabel("Game").selectOption("hunting-cat");
  await press(gm.window, "Add the other token on this scene");
  await expect(gm.window.locator(".gg-entrants .gg-problem")).toHaveCount(1);
  await gm.window.getByLabel("Entrants without stats play as").selectOption("novice");
  await press(gm.window, "More");
  await gm.window.getByLabel("McMahon").check();
  await gm.window.locator("[data-field=limit]").fill("12");
  await press(gm.window, "Remove Sesus Orrin");
  await press(gm.window, "Seed Ragara Pell higher");
  await gm.window.getByLabel("Starting score of Gate Sergeant").fill("1,5");
  await press(gm.window, "Pairings");
  await startRound(gm, 1);
  expect(
    table.tournament().entrants.map(({ name, startScore, stats }) => [name, startScore, stats.war]),
  ).toEqual([
    ["Cathak Ilvane", 0, 3],
    ["Ragara Pell", 0, 2],
    ["Abbess Quiet Reed", 0, 1],
    ["Legion Cadet", 0, 1],
    ["Legion Cadet (2)", 0, 1],
    ["Gate Sergeant", 1.5, 1],
  ]);
  expect(table.tournament().roundLimit).toBe(12);
  const crowd = Array.from({ length: 129 }, (_, index) => ({ name: `Guest ${index}`, preset: "novice" }));
  await expect(gm.api("startTournament", { entrants: crowd })).rejects.toThrow(
    /128 entrants at most, and this has 129/,
  );
  expect(table.world.database.all("JournalEntry")).toHaveLength(1);
});

test("128 entrants are paired and played under a progress bar", async ({ open }) => {
  const table = open({ system: "l5r4" });
  const gm = await table.join("gm");
  const entrants = Array.from({ length: 128 }, (_, index) => ({
    name: `Guest ${index}`,
    preset: "competent",
  }));
  await gm.api("openTournament", await gm.api("startTournament", { entrants }));
  await startRound(gm, 2);
  expect(
    table
      .tournament()
      .rounds.flat()
      .filter(({ result }) => result),
  ).toHaveLength(128);
  expect(await gm.page.evaluate(() => globalThis.sandbox.notified[0].text)).toBe("Playing the NPCs' tables…");
});

test("two tournaments run at once, and a ruling shows on its game's card and replaces the results posted", async ({
  open,
}) => {
  const { table, gm, id } = await begin(open, ["Haruna", "Kenta"]);
  const game = table.match().id;
  const other = await gm.api("startTournament", {
    entrants: ["Haruna", "Naran"].map((name) => table.uuid(name)),
  });
  await press(await direct(gm, "Haruna"), "Play out");
  await gm.confirm();
  await expect(gm.card()).toContainText("Results of round 1");
  await expect(director(gm)).not.toHaveAttribute("aria-busy");
  await rule(gm, row(gm, "Haruna"), "neither");
  await expect(gm.card(game)).toContainText("The GM has ruled: Doji Haruna and Mirumoto Kenta both lose");
  await expect(gm.card(game).getByRole("button", { name: "Take back" })).toHaveCount(0);
  await expect(director(gm)).not.toHaveAttribute("aria-busy");
  await expect(gm.page.locator(".gg-bulletin")).toHaveText([/both lose/]);
  const summaries = await Promise.all([id, other].map((each) => gm.api("getTournament", each)));
  expect(summaries.map(({ name, over }) => [name, over])).toEqual([
    ["Go tournament", true],
    ["Go tournament (2)", false],
  ]);
  expect(table.record("Haruna")).toMatchObject({ playing: [{}], history: [{ tally: { losses: 1 } }] });
});

test("a GM with no scene starts a tournament, from the welcome or the hotbar", async ({ open }) => {
  const table = open({ system: "l5r4", scene: false, expanded: false, isFirstVisit: true });
  const gm = await table.join("gm");
  await press(gm.window, "Put the macros on my hotbar");
  await press(gm.window, "Start a tournament");
  await expect(gm.window).toContainText("2 entrants");
  await press(gm.window, "Close window");
  await press(gm.window, "Close window");
  await gm.macro("Tournament");
  await gm.window.getByLabel("Add").selectOption({ label: "Akodo Tetsu" });
  await press(gm.window, "Add to the list");
  await press(gm.window, "Start round 1");
  await expect(gm.page.locator(".gg-tournament .gg-round > li")).toHaveCount(2);
});
