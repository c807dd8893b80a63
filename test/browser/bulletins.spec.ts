import { presetStats } from "../../src/games/catalogue.ts";
import { expect, test } from "./support/fixtures.ts";
import { ID } from "./support/table.ts";
import { press } from "./support/tab.ts";

test("an old round's bulletin opens a whole log, and follows a correction, a new name and a dropped log", async ({
  open,
}) => {
  const table = open();
  const [gm, one] = await table.joinAll("gm", "player1");
  const stats = presetStats("competent", "gateway");
  const entrants = ["Aki", "Bo", "Chie", "Dai"].map((name) => ({ name, stats }));
  await gm.seed(1);
  const id = await gm.api("startTournament", { game: "gateway", format: "round-robin", entrants });
  for (let round = 1; round < 3; round++) await gm.api("startRound", id);
  const bulletins = gm.page.locator("#chat .gg-bulletin");
  await expect(one.page.locator("#chat .gg-bulletin .gg-champion")).toBeVisible();
  await expect(one.page.locator("#chat").getByRole("button", { name: "Log" })).toHaveCount(0);
  await expect(bulletins.nth(2).locator(".gg-champion")).toBeVisible();
  const [first, second] = [bulletins.nth(0), bulletins.nth(1)];
  const [played] = table.tournament().rounds[0];
  const { games } = table.world.database.find("JournalEntry", id).flags[ID];

  await press(first, "Log");
  await expect(first).toContainText(`Round ${JSON.parse(games[played.game]).match.position.round}`);
  await expect(first.locator(".gg-log")).toContainText("Round 1");
  await press(first, "Log");

  const leaders = await second.locator("tbody").textContent();
  await gm.api("setResult", id, { round: 0, table: 0, result: played.result === "a" ? "b" : "a" });
  await expect(first.locator(".gg-tag")).toHaveCount(1);
  await expect(second.locator("tbody")).not.toHaveText(leaders);

  table.world.update(`JournalEntry.${id}`, { name: "The Plum Cup" });
  await expect(first).toContainText("The Plum Cup");

  const logs = second.getByRole("button", { name: "Log" });
  await expect(logs).toHaveCount(2);
  const [{ game }] = table.tournament().rounds[1];
  table.world.update(`JournalEntry.${id}`, { [`flags.${ID}.games.${game}`]: "" });
  await expect(logs).toHaveCount(1);
});
