import { userId } from "../sandbox/server/world.js";
import { begin, direct, idle, row, startRound } from "./support/director.ts";
import { expect, test } from "./support/fixtures.ts";
import { press } from "./support/tab.ts";

test("a table gets its card back after a cleared log, and a finished one keeps its log", async ({ open }) => {
  const { table, gm } = await begin(open, ["Haruna", "Kenta", "Asako", "Naran"]);
  const one = await table.join("player1");
  const [{ game }] = table.tournament().rounds[0];
  await one.play(game, /^Roll \d/);
  await press(await direct(gm, "Kenta"), "Play out");
  await gm.confirm();
  await expect(row(gm, "Kenta")).toContainText("beats");
  await idle(gm);
  const before = table.match(game);
  await gm.page.close();
  await one.page.waitForFunction(() => !game.users.activeGM);
  for (const { _id } of table.messages) table.world.delete(`ChatMessage.${_id}`);
  const back = await table.join("gm");
  await expect(one.card(game)).toBeVisible();
  expect(table.match(game)).toEqual(before);
  await back.api("openTournament", table.tournament().id);
  await press(row(back, "Kenta"), "Log");
  await expect(row(back, "Kenta").locator(".gg-log")).toContainText("against TN");
});

test("a table's game can be cancelled once its tournament is deleted", async ({ open }) => {
  const table = open({ system: "l5r4" });
  const gm = await table.join("gm");
  const entrants = ["Haruna", "Kenta"].map((name) => table.uuid(name));
  const tournament = await gm.api("startTournament", { rounds: 2, entrants });
  const { id } = table.match();
  await press(gm.card(id), "More");
  table.world.delete(`JournalEntry.${tournament}`);
  await press(gm.card(id), "Cancel the game");
  await gm.confirm();
  expect((await table.settled(id)).stage).toBe("cancelled");
});

test("a game comes back though its referee reloads as the log is cleared, and can be adopted @v13 @main", async ({
  open,
}) => {
  const table = open({ system: "l5r4" });
  const second = await table.join("gm2");
  const id = await second.start("go", ["Kenta", "Haruna"]);
  const one = await table.join("player1");
  await one.request({ type: "move", card: id, seat: 1, revision: 0, move: { type: "roll", void: true } });
  const state = () => [table.match(id)?.position, table.voidPoints("Haruna")];
  const before = state();
  expect(before[1]).toBe(0);
  await Promise.all([
    second.page.waitForEvent("load"),
    second.page.evaluate(() => {
      Hooks.once("updateUser", () => location.reload());
      for (const message of game.messages.contents) void message.delete();
    }),
  ]);
  await expect.poll(state).toEqual(before);

  await second.page.close();
  const gm = await table.join("gm");
  table.world.delete(`User.${userId("gm2")}`);
  expect(await one.request({ type: "retry", card: id })).toBe("forged");
  await expect(one.card(id)).toContainText("Unverified");
  await expect(one.card(id).getByRole("button", { name: /Adopt/ })).toHaveCount(0);
  await press(gm.card(id), "Adopt all");
  await gm.confirm();
  await expect(one.card(id)).not.toContainText("Unverified");
  expect(state()).toEqual(before);
  await gm.play(id, "Play out");
  expect([(await table.settled(id)).stage, await gm.warnings()]).toEqual(["finished", []]);
});

test("a tournament whose entry was deleted and imported again is adopted from the journal", async ({
  open,
}) => {
  const { table, gm, id } = await begin(open, ["Asako", "Sumire", "Tetsu", "Naran"]);
  await press(gm.window, "Close window");
  const copy = structuredClone(table.world.database.find("JournalEntry", id));
  table.world.delete(`JournalEntry.${id}`);
  table.world.create("JournalEntry", { ...copy, _id: "imported00000000" });
  await gm.sidebar("Journal");
  await gm.page.locator("[data-entry-id=imported00000000]").click({ button: "right" });
  await press(gm.page.locator("#context-menu"), "Open the tournament");
  await gm.confirm();
  await startRound(gm, 2);
  expect((await gm.api("getTournament", id)).over).toBe(true);
});
