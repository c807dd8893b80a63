import { director, idle, startRound } from "./support/director.ts";
import { expect, test } from "./support/fixtures.ts";
import { press } from "./support/tab.ts";

const LIST =
  "Doji Aki, master - the favourite\nHida Bunta, expert\nMirumoto Kenta\nDoji Haruna\nEmi\nFumio, novice";

test("an event is prepared in private, outlasts a reload, and runs through a top cut to a champion @v13 @main", async ({
  open,
}, { outputDir }) => {
  const table = open({ system: "l5r4" });
  table.height = 768;
  const [gm, one, two] = await table.joinAll("gm", "player1", "player2");
  const keep = (tab, name) => tab.page.screenshot({ path: `${outputDir}/${name}.png` });
  await press(gm.page, "Go or Gateway tournament");
  await gm.window.getByLabel("Name", { exact: true }).fill("Winter Court");
  await gm.window.getByLabel("Or paste a list").fill(LIST);
  await press(gm.window, "Close window");
  await expect.poll(() => table.tournament()).toMatchObject({ name: "Winter Court", pasted: LIST });

  await gm.reload();
  await gm.seed(1);
  await press(gm.page, "Go or Gateway tournament");
  await expect(gm.window.getByLabel("Or paste a list")).toHaveValue(LIST);
  await press(gm.window, "Use only these 6");
  await press(gm.window, "More");
  await gm.window.getByLabel("Rounds", { exact: true }).fill("1");
  await gm.window.getByLabel("Prize for place 1").fill("A jade fan");
  await expect.poll(() => table.tournament().plannedRounds).toBe(1);
  await expect(gm.window.locator(".gg-entrants")).toContainText("the favourite");
  await gm.window.getByLabel("How it ends").selectOption({ label: "One round, then the best 4 play off" });
  await expect.poll(() => table.tournament().topCut).toBe(4);
  await keep(gm, "set-up");

  const { id } = table.tournament();
  expect(await one.api("getTournament", id)).toBeNull();
  await one.sidebar("Journal");
  await expect(one.page.locator("#journal")).not.toContainText(/Winter|draft/);
  await one.sidebar("Chat");
  await one.api("openTournament", id);
  await expect(one.window).not.toContainText("Winter");
  await press(one.window, "Close window");

  await press(gm.window, "Pairings");
  await press(director(gm), "Announce");
  await expect(one.card()).toContainText(
    /One round, then the best 4 play off\s*Place 1: A jade fan.*Doji Aki.*Fumio/s,
  );
  await expect(one.card()).not.toContainText("favourite");
  await startRound(gm, 1);
  const gameOf = (name) =>
    table.matches.findLast(({ seats }) => seats.some((seat) => seat.name.includes(name))).id;
  await expect(one.card(gameOf("Haruna")).locator(".gg-primary")).toBeInViewport();
  await expect(one.card(gameOf("Kenta")).locator(".gg-short")).toContainText("Still playing");
  await keep(one, "round");
  await press(one.page.locator(".gg-bulletin"), "Open the tournament");
  const page = () => table.world.database.all("JournalEntry")[0].pages[0].text.content;
  await expect(director(one).locator(".gg-round > li")).toHaveCount(3);
  expect((await director(one).textContent()) + page()).not.toMatch(/beats| draw|leads/);
  expect((await one.api("getTournament", id)).tables[0].filter(({ result }) => result)).toEqual([]);
  // The players' characters lose, so that the play-off is the NPCs' own.
  for (const [index, { a, getsCard }] of table.tournament().rounds[0].entries()) {
    const { actor } = table.tournament().entrants.find((each) => each.id === a);
    if (getsCard) await gm.api("setResult", id, { round: 0, table: index, result: actor ? "b" : "a" });
  }
  for (const entrant of table.tournament().entrants.filter(({ actor }) => actor))
    await gm.api("setAttendance", id, entrant.id, "withdrawn");
  await expect(director(one).locator(".gg-round")).not.toContainText("against");
  await expect.poll(page).toMatch(/lead.*beats/);
  await idle(gm);
  await startRound(gm, 2, "Semi-final");
  await startRound(gm, 3, "Final");
  await press(gm.window, "Close window");

  const final = table.match().id;
  await gm.pauseClock();
  await press(gm.card(final), "Play on the stage");
  await expect(two.page.locator(".gg-stage")).toContainText("Winter Court · Final");
  const tick = async () => (await gm.page.clock.runFor(2600), table.match(final).revision);
  await expect.poll(tick, { intervals: [50] }).toBeGreaterThan(1);
  await press(gm.window, "Pause");
  await press(two.window, "Close window");
  const paused = await tick();
  expect([await tick(), table.match(final).stage]).toEqual([paused, "playing"]);
  await gm.page.clock.resume();
  await press(gm.window, "More");
  await press(gm.window, "Play out");
  await gm.confirm();

  await expect(two.page.locator(".gg-crowning")).toContainText("Champion of Winter Court A jade fan");
  const { over, standings } = await gm.api("getTournament", id);
  await expect(two.page.locator(".gg-crowning strong")).toHaveText(standings[0].name);
  await expect(two.page.locator(".gg-crowning img")).toHaveJSProperty("naturalWidth", 64);
  expect([over, standings.map(({ place }) => place).slice(0, 5)]).toEqual([true, [1, 2, 3, 3, 5]]);
  await keep(two, "champion");
});

test("a macro's draft can be changed in its window, and discarded", async ({ open }) => {
  const table = open({ system: "l5r4" });
  const gm = await table.join("gm");
  const entrants = [table.uuid("Asako"), ...["Aki", "Bo"].map((name) => ({ name, preset: "master" }))];
  await gm.api("openTournament", await gm.api("startTournament", { entrants, start: false }));
  const [asako, , bo] = table.tournament().entrants;
  await press(gm.window, "Remove Aki");
  await gm.window.getByLabel("Format").selectOption("knockout");
  await expect
    .poll(table.tournament.bind(table))
    .toMatchObject({ format: "knockout", entrants: [asako, { stats: bo.stats }] });
  await press(gm.window, "Discard");
  await gm.confirm();
  await expect.poll(() => table.world.database.all("JournalEntry")).toEqual([]);
});
