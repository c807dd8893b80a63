// A tournament's window around its rounds: the trophy, the announcement, and showing it to the players.

import { director, NPCS } from "./support/director.ts";
import { expect, test } from "./support/fixtures.ts";
import { press } from "./support/tab.ts";

const names = (table) => table.tournament().entrants.map(({ name }) => name);
const entries = (table) => table.world.database.all("JournalEntry");

test("with a draft saved, the trophy offers the selected tokens, or another event", async ({ open }) => {
  const table = open({ system: "l5r4" });
  const gm = await table.join("gm");
  await gm.select("Haruna", "Kenta");
  await gm.api("openTournament");
  await press(gm.window, "Close window");
  await gm.select("Asako");
  await gm.api("openTournament");
  await expect(gm.window.getByRole("button", { name: "Add the selected token" })).toBeVisible();

  await gm.page.locator(".token", { hasText: "Naran" }).dispatchEvent("click", { shiftKey: true });
  await press(gm.window, "Add the 2 selected tokens");
  await expect.poll(() => names(table)).toHaveLength(4);
  expect(entries(table)).toHaveLength(1);

  await gm.window.getByRole("button", { name: "New tournament" }).dblclick();
  await expect(director(gm).locator(".gg-title")).toHaveText(["Go tournament (2)"]);
  expect(entries(table)).toHaveLength(2);
  await press(gm.window, "Go tournament");
  await expect(director(gm).locator(".gg-title")).toHaveText(["Go tournament"]);
});

test("an updated list adds only its new names, and the announcement has the prizes and no note", async ({
  open,
}) => {
  const table = open({ system: "l5r4" });
  const [gm, one] = await table.joinAll("gm", "player1");
  const entrants = [table.uuid("Haruna"), table.uuid("Asako")];
  await gm.api(
    "openTournament",
    await gm.api("startTournament", { entrants, format: "knockout", start: false }),
  );
  const box = gm.window.locator("[data-field=pasted]");
  await box.fill("Old Teshu, master, owes the Governor money");
  await press(gm.window, "Add this one");
  await expect(box).toHaveValue("");
  await box.fill("Old Teshu, master\nWren, novice");
  await press(gm.window, "Add this one");
  await expect.poll(() => names(table).slice(2)).toEqual(["Old Teshu", "Wren"]);
  await expect(gm.window.locator(".gg-entrants")).toContainText("owes the Governor money");

  for (const place of [1, 2, 3]) {
    await gm.window.getByLabel(`Prize for place ${place}`).fill(`Fan ${place}`);
    await gm.window.getByLabel(`Prize for place ${place}`).blur();
  }
  await press(gm.window, "Announce");
  await expect(one.card()).toContainText(/Place 1: Fan 1.*Place 3: Fan 3.*Old Teshu.*Wren/s);
  // Both who lose a semi-final come third.
  await expect(gm.window.getByLabel(/^Prize for place/)).toHaveCount(3);
  await one.api("openTournament");
  await expect(one.window).toContainText("Old Teshu");
  await expect(one.page.locator("body")).not.toContainText("Governor");
});

test("the GM shows the window between rounds, and a second write-up brings the first up to date", async ({
  open,
}) => {
  const table = open({ system: "l5r4" });
  const [gm, one] = await table.joinAll("gm", "player1");
  await gm.seed(1);
  const entrants = NPCS.map((name) => table.uuid(name));
  const id = await gm.api("startTournament", { name: "Winter Court", entrants, format: "knockout" });
  await gm.api("openTournament", id);
  await press(gm.window, "Show the players");
  await expect(one.window.locator(".gg-bracket")).toContainText("Sumire");

  await gm.api("startRound", id);
  const writeUp = async (result) => {
    await gm.api("setResult", id, { round: 1, table: 0, result });
    const champion = (await gm.api("getTournament", id)).standings[0].name;
    await expect(director(gm).locator(".gg-champion")).toContainText(champion);
    await press(director(gm), "Write it up");
    await expect
      .poll(() => entries(table)[1]?.pages[0].text.content)
      .toContain(`${champion} wins Winter Court`);
  };
  await writeUp("a");
  await writeUp("b");
  expect(entries(table).map(({ name }) => name)).toEqual(["Winter Court", "Write-up: Winter Court"]);
  expect(entries(table)[1].pages[0].text.content.match(/wins Winter Court/g)).toHaveLength(1);
});

test("the focus stays on Start when the window gains a button", async ({ open }) => {
  const gm = await open({ system: "l5r4" }).join("gm");
  const entrants = NPCS.map((name) => gm.table.uuid(name));
  const id = await gm.api("startTournament", { entrants, start: false });
  await gm.api("openTournament", id);
  await gm.window.getByRole("button", { name: "Start round 1" }).focus();
  await gm.api("setOutTables", id);
  await expect(gm.window.getByRole("button", { name: "Clear the tables" })).toBeVisible();
  await expect(gm.window.locator(":focus")).toHaveText("Start round 1");
});
