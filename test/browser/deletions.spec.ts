import { begin, direct, idle, row } from "./support/director.ts";
import { expect, test } from "./support/fixtures.ts";
import { press } from "./support/tab.ts";

test("a table dealt again after a cleared log tells its players, and a finished one keeps its log", async ({
  open,
}) => {
  const { table, gm } = await begin(open, ["Haruna", "Kenta", "Asako", "Naran"]);
  const one = await table.join("player1");
  const [{ game }] = table.tournament().rounds[0];
  await one.play(game, /^Roll \d/);
  await press(await direct(gm, "Kenta"), "Play out");
  await gm.confirm();
  await expect(row(gm, "Kenta")).toContainText("beats");
  await idle(gm);
  await gm.page.close();
  await one.page.waitForFunction(() => !game.users.activeGM);
  for (const { _id } of table.messages) table.world.delete(`ChatMessage.${_id}`);
  const back = await table.join("gm");
  await expect(one.card(game)).toContainText("the game has started again");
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
