// Players who roll real dice, and type them on the card.

import { expect, test } from "./support/fixtures.ts";
import { openLog, openSpending, press } from "./support/tab.ts";

const prompt = (tab) => tab.page.getByRole("textbox", { name: "Faces" });
const useOwnDice = (tab) =>
  tab.page.evaluate(() => game.settings.set("core", "diceConfiguration", { d10: "manual" }));

async function enter(tab, faces) {
  await prompt(tab).fill(faces);
  await prompt(tab).press("Enter");
}

async function seated(open, game, names, options = {}) {
  const table = open({ system: game === "go" ? "l5r4" : "exalted2e" });
  const [gm, one, two] = await table.joinAll("gm", "player1", "player2");
  for (const tab of [gm, one, two]) await useOwnDice(tab);
  const id = await gm.start(game, names, options);
  for (const tab of [one, two]) if (table.match(id).stage === "challenge") await tab.play(id, "Accept");
  return { table, gm, one, two, id };
}

test("a trusted player enters her pool, the referee waits for nobody, and others roll as before @v13 @main", async ({
  open,
}) => {
  const { table, gm, one, two, id } = await seated(open, "gateway", ["Ilvane", "Orrin"], {
    firstAttacker: 0,
  });
  await expect(one.card(id).locator(".gg-primary")).toContainText("Roll 7 dice once");
  await one.card(id).locator(".gg-primary").dblclick();
  await enter(one, "11 9 8 7 3 2 2");
  await expect(one.card(id).getByRole("alert")).toContainText("A d10 can't show 11");
  await expect(prompt(one)).toHaveValue("11 9 8 7 3 2 2");
  await press(one.card(id), "Back");
  expect(table.events(id)).toEqual([]);
  await press(one.card(id), "Roll 7 dice once");
  await expect(prompt(one)).toHaveCount(1);
  await table.settled(await gm.start("gateway", ["Maro", "Pell"]));
  await enter(one, "0, 9 8 7 3 2 2");
  await expect.poll(() => table.events(id)).toMatchObject([{ faces: [10, 9, 8, 7, 3, 2, 2], byHand: true }]);

  // Foundry doesn't let this player enter dice.
  await two.play(id, "Roll 4 dice once");
  expect(table.events(id)[1].byHand).toBeUndefined();
  await expect((await openLog(two.card(id))).locator(".gg-line:has(.gg-tag)")).toHaveText([
    /Ilvane.*own dice/s,
  ]);
  expect([await prompt(gm).count(), await prompt(two).count()]).toEqual([0, 0]);
});

test("a die that exploded is given as its total, and a pool that changed meanwhile costs nothing", async ({
  open,
}) => {
  const { table, gm, one, id } = await seated(open, "go", ["Haruna", "Kenta"]);
  await openSpending(one.card(id));
  await one.card(id).getByLabel("Spend a Void Point").check();
  await press(one.card(id), /^Roll 7k4/);
  await prompt(one).waitFor();
  await gm.more(id);
  await press(gm.card(id), "The GM's hand");
  await gm.window.getByLabel("Rolled").first().fill("1");
  await press(gm.window, "Set the standing bonus");
  await expect.poll(() => table.match(id).seats[0].bonus).toEqual({ dice: 1 });
  await expect(one.card(id)).toContainText("Roll 8 dice");
  await enter(one, "5 5 5 5 5 5 5");
  await expect(one.card(id).getByRole("alert")).toContainText(/8.*7/);
  await enter(one, "10 12 5 4 1 1 1 1");
  await expect(one.card(id).getByRole("alert")).toContainText("A ten is rolled again");
  await expect(one.card(id).locator(".gg-primary")).toContainText("spends 1 Void Point");
  expect(table.voidPoints("Haruna")).toBe(1);
  await enter(one, "23 10+2 5 4 1 1 1 1");
  await expect
    .poll(() => table.events(id).find(({ type, seat }) => type === "opening" && seat === 0))
    .toMatchObject({ total: 44, byHand: true });
  await expect.poll(() => table.voidPoints("Haruna")).toBe(0);
});
