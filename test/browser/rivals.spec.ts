import { director } from "./support/director.ts";
import { expect, test } from "./support/fixtures.ts";
import { checkCardSize } from "./support/sizes.ts";
import { press } from "./support/tab.ts";

const STATS = { intelligence: 4, wits: 2, war: 3, gateway: 1 };
const copied = (tab) => expect.poll(() => tab.page.evaluate(() => globalThis.sandbox.copied ?? ""));

test("a private game is written up, its guest becomes an actor, and the next challenge recalls it", async ({
  open,
}) => {
  const table = open();
  table.height = 768;
  const gm = await table.join("gm");
  await gm.seed(1);
  const seats = [{ who: table.uuid("Ilvane") }, { who: { name: "The stranger", stats: STATS } }];
  const id = await gm.api("startGame", { game: "gateway", seats, stakes: "<b>a horse</b>", private: true });
  const player = await table.join("player1");
  await gm.play(id, "Play out");
  const { seats: played } = await table.settled(id);

  await player.sees(id);
  await player.more(id);
  await expect(player.card(id).getByRole("button", { name: "Write it up" })).toHaveCount(0);
  await press(player.card(id), "Copy as Markdown");
  await copied(player).toContain("sit down to Gateway. At stake: \\<b\\>a horse");

  await press(gm.card(id), "Write it up");
  await expect.poll(() => table.world.database.all("JournalEntry")).toHaveLength(1);
  const [{ name, ownership, pages }] = table.world.database.all("JournalEntry");
  expect(name).toBe("A private game");
  expect(ownership).toMatchObject({ default: 0, [await player.page.evaluate(() => game.user.id)]: 2 });
  expect(pages[0].text.content).toContain("&lt;b&gt;a horse");
  const said = () =>
    gm.page.evaluate(() => globalThis.sandbox.notified.filter(({ text }) => /in the journal/.test(text)));
  await press(gm.card(id), "Write it up");
  await expect.poll(said).toHaveLength(2);
  expect(table.world.database.all("JournalEntry")).toHaveLength(1);

  await press(gm.card(id), "Make The stranger an actor");
  await gm.confirm();
  await expect.poll(() => table.match(id).seats[1].actor).not.toBeNull();
  expect(table.record("Ilvane").opponents).toMatchObject([{ id: table.uuid("The stranger") }]);

  await gm.api("startDowntime", {
    weeks: 1,
    trainees: [{ who: table.uuid("Ilvane"), tutor: table.uuid("The stranger") }],
  });
  await press(gm.card(id), "Rematch");
  await expect.poll(() => table.match().rematchOf).toBe(id);
  const rematch = table.match();
  expect(rematch.seats[1].stats).toEqual(played[1].stats);
  await expect(player.card(rematch.id)).toContainText(/Head to head, .* leads 1–0\./);
  await checkCardSize("a challenge between rivals", player.card(rematch.id));

  await player.api("openRecord", table.uuid("Ilvane"));
  await press(player.window, "Results");
  await expect(player.window.getByRole("columnheader", { name: "Practice" })).toHaveCount(2);
});

test("a tournament is written up with the story's date, and its champion becomes an actor", async ({
  open,
}) => {
  const months = {
    values: [
      { name: "Hare", days: 28 },
      { name: "Dragon", days: 28 },
    ],
  };
  const table = open({ system: "l5r4", calendar: { name: "Rokugani", months, years: { yearZero: 1123 } } });
  const gm = await table.join("gm");
  await gm.page.evaluate(() => game.time.advance(30 * 24 * 3600));
  const entrants = [{ name: "Old Teshu", preset: "master" }, table.uuid("Naran")];
  const id = await gm.api("startTournament", { name: "Winter Court", entrants, start: false });
  await gm.api("openTournament", id);
  await press(gm.window, "Edit Old Teshu");
  // A browser shows this picture, but Foundry takes it for no actor.
  await gm.window.getByLabel("Portrait").fill("portraits/1.svg#face");
  await gm.window.getByLabel("Portrait").press("Enter");
  await press(gm.window, "Start round 1");
  await expect.poll(() => table.tournament().rounds.length).toBe(1);
  expect(table.tournament().entrants[0].img).toContain("#face");
  await gm.api("setResult", id, { round: 0, table: 0, result: "a" });
  await press(director(gm), "Copy as Markdown");
  await copied(gm).toMatch(/^## Winter Court[^]*3 Dragon 1123[^]*Old Teshu wins Winter Court/);

  await press(director(gm), "Entrants");
  await press(director(gm), "Make Old Teshu an actor");
  await gm.confirm();
  await expect
    .poll(() => table.actor("Teshu") && table.record("Teshu")?.placings)
    .toMatchObject([{ place: 1 }]);
  await gm.api("openRecord", table.uuid("Naran"));
  await press(gm.window, "History");
  await expect(gm.window.locator(".gg-history")).toContainText(/3 Dragon 1123\s+Go against Old Teshu/);
});
