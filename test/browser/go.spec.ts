import { expect, test } from "./support/fixtures.ts";
import { openBonuses, openLog, openSpending, press } from "./support/tab.ts";

async function tickVoid(card) {
  await openSpending(card);
  await card.getByLabel("Spend a Void Point").check();
}

test("the worked example, with every secret kept from the opponent's page and an onlooker's @v13 @main", async ({
  open,
}) => {
  const table = open({ system: "l5r4" });
  table.set("playersSeeOdds", true);
  const [gm, x, y] = await table.joinAll("gm", "player1", "player2");
  await x.sidebar("Packs");
  await press(x.page, "Put Go on the hotbar");
  await x.sidebar("Chat");
  await x.target("Kenta");
  await x.macro("Go");
  await expect(x.window).toContainText("Awareness/Go 6k3");
  await expect(x.window.locator(".gg-shares")).toHaveCount(0);
  await press(x.window, "Begin");
  await expect(y.card()).toContainText("is challenged");
  const { id } = table.match();
  await y.play(id, "Accept");

  await gm.dice(
    "10 8 4 3 2 1 6 | 7 5 2 1 | 9 6 3 2 1 | 8 5 3 1 | 9 8 4 2 1 | 8 6 3 2 1 | 9 6 4 3 2 1 | 10 7 3 1 5",
  );
  await x.play(id, /^Roll 6k3/);
  await expect(x.card().locator(".gg-die")).toHaveText(["10+6", "8", "4", "3", "2", "1"]);
  await expect(x.card().locator(".gg-die-dropped")).toHaveCount(3);
  await x.play(id, "Learn 4 facts");
  const [own, opponent] = [0, 1].map((seat) => x.card().locator(".gg-seat").nth(seat));
  await expect(opponent).toContainText("You know: Willpower 3, Void 2, Awareness 2, Intelligence 2");
  await expect(x.card().locator(".gg-primary")).toHaveText(
    /^(Void|Awareness)rated 2: 2 Focuses, keeping 2 dice$/,
  );
  await x.play(id, "Void");
  await expect(own).toContainText("Has picked");

  await y.sees(id);
  await openLog(y.card());
  await expect(y.card().locator(".gg-log")).toContainText("28 against TN 5");
  expect(await y.page.content()).not.toMatch(/gg-die|\b6k3\b|10\+6|Focuses with|You know|Willpower|to win/);
  await y.play(id, /^Roll 4k2/);
  await y.play(id, "Learn 1 fact");
  await y.play(id, /^Willpower/);
  await expect(y.card().locator(".gg-seat").nth(1)).toContainText("Focuses with Void");

  await x.play(id, /^Focus 5k2/);
  await y.play(id, /^Focus 4k2/);
  await x.play(id, /^Focus 5k2/);
  await expect(y.card().locator(".gg-role").last()).toContainText("White · Focuses with Void, 1 left");
  await expect(y.card().locator("[data-gg=pass]")).toContainText("Unless your opponent then Focuses");
  await y.play(id, "Pass");
  await expect(x.card().locator(".gg-primary")).toContainText("The Endgame begins now, at TN 20");
  await expect(x.card().locator("[data-gg=roll]")).toContainText("1 Void Point");
  await x.play(id, /^Focus 5k2/);
  await expect.poll(() => table.voidPoints("Haruna")).toBe(0);
  await expect(y.card().locator(".gg-role")).toContainText([
    "+15 on the Endgame roll",
    "+5 on the Endgame roll",
  ]);
  await expect(x.card().locator("[data-gg=roll]")).toHaveText([/^Roll 6k3\+15.*deals about \d+ Wounds/]);
  await x.play(id, /^Roll 6k3/);
  await expect(y.card().locator("[data-gg=roll]")).toHaveText([
    /^Roll 4k2\+5\d+% to reach the TN(?!.*spends)/,
    /^Roll 5k3\+5\d+% to reach the TN.*spends 1 Void Point/,
  ]);
  await expect(y.card().locator(".gg-primary")).toContainText("Roll 4k2");
  await y.sees(id);
  expect(await y.card().innerText()).not.toMatch(/34 against/);
  await y.play(id, /^Roll 4k2/);
  await expect(y.card().locator(".gg-ending")).toContainText(
    /Doji Haruna wins clearly.*lower Wound Level wins: 1 against 3/s,
  );
  await expect(y.card().locator(".gg-wounds")).toHaveText([
    "Wound Level 1 of 8: Nicked",
    "Wound Level 3 of 8: Hurt",
  ]);
  await expect(y.card().locator(".gg-swing")).toContainText("These odds are an estimate");
  expect(await y.page.content()).not.toMatch(/\b[56]k[23]\b|Intelligence/);
  await table.settled(id);
  expect(table.record("Haruna")).toMatchObject({
    results: { go: { wins: 1 } },
    history: [{ hours: [], voidSpent: 1 }],
  });

  const watched = await gm.start("go", ["Asako", "Sumire"]);
  await press(x.card(watched), "Log");
  await expect(x.card(watched).locator(".gg-log")).toContainText("against TN");
  expect(await x.card(watched).innerHTML()).not.toMatch(/gg-die|gg-pool|\dk\d|reads \w+ \w+'s/);
});

test("a roll takes a Void Point and a technique's bonuses", async ({ open }) => {
  const table = open({ system: "l5r4" });
  const gm = await table.join("gm");
  const id = await gm.start("go", ["Haruna", "Kenta"]);
  const prompt = gm.card(id).locator(".gg-prompt").first();
  await tickVoid(prompt);
  await openBonuses(prompt);
  for (const [label, value] of Object.entries({ Rolled: "1", Kept: "1", Flat: "3", "Free Raises": "2" }))
    await prompt.getByLabel(label).fill(value);
  await gm.dice("9 8 7 6 5 1 1 1");
  await gm.play(id, /^Roll 8k5\+13/);
  expect(table.match(id).position.seats[0].opening).toBe(35 + 3 + 10);
  await expect.poll(() => table.voidPoints("Haruna")).toBe(0);
});

for (const [system, path, ring] of [
  ["l5r4-enhanced", "rings.void.value", "rings.void.rank"],
  ["l5r5e", "void_points.value", "rings.void"],
]) {
  test(`in ${system}, a Void Point comes off the stored value, unless the house rule says not`, async ({
    open,
  }) => {
    const table = open({ system });
    const stored = () => path.split(".").reduce((data, key) => data[key], table.actor("Kenta").system);
    table.world.update(table.uuid("Kenta"), {
      effects: [{ changes: [{ key: `system.${path}`, value: 3 }] }],
      [`system.${ring}`]: 5,
    });
    const gm = await table.join("gm");
    for (const spendVoid of [false, true]) {
      table.set("spendVoid", spendVoid);
      const id = await gm.start("go", ["Kenta", "Haruna"]);
      await tickVoid(gm.card(id));
      await gm.play(id, /^Roll 5k3/);
      const balance = gm.card(id).locator(".gg-prompt.gg-seat-0 [data-gg=spending]");
      const advised = gm.card(id).locator(".gg-primary");
      while ((await balance.count()) === 0)
        await gm.play(id, await advised.evaluate((button) => button.firstChild.data));
      await expect(balance).toHaveText("Spend… (4 Void Points left)");
      await expect.poll(stored).toBe(spendVoid ? 1 : 2);
      await gm.api("cancelGame", id);
    }
  });
}

test("a Void Point that only an effect gave isn't refunded to the sheet", async ({ open }) => {
  const table = open({ system: "l5r4" });
  table.world.update(table.uuid("Naran"), {
    effects: [{ changes: [{ key: "system.rings.void.value", value: 1 }] }],
  });
  const gm = await table.join("gm");
  const id = await gm.start("go", ["Naran", "Goro"]);
  expect(table.match(id).position.wallets[0].spent.voidPoints).toBe(1);
  await gm.play(id, "Take back");
  await expect.poll(() => [table.record("Naran").history, table.voidPoints("Naran")]).toEqual([[], 0]);
});

test("a Void Point that hasn't reached the sheet isn't offered in another game, until it is cancelled", async ({
  open,
}) => {
  const table = open({ system: "l5r4" });
  const gm = await table.join("gm");
  const offer = (id) => gm.card(id).locator(".gg-prompt.gg-seat-0").getByLabel("Spend a Void Point");
  const other = await gm.start("go", ["Haruna", "Jin"]);
  await openSpending(gm.card(other));
  await expect(offer(other)).toBeVisible();
  const spender = await gm.start("go", ["Haruna", "Goro"]);
  await openSpending(gm.card(spender));
  await offer(spender).check();
  table.world.onWrite = ({ uuid }) => (uuid === table.uuid("Haruna") ? "fail" : undefined);
  await gm.play(spender, /^Roll/);
  await gm.warned(/Haruna/);
  await gm.reload();
  await expect(gm.card(other).getByRole("button", { name: /^Roll/ })).toBeVisible();
  await openSpending(gm.card(other));
  await expect(offer(other)).toHaveCount(0);
  expect(table.voidPoints("Haruna")).toBe(1);
  table.world.onWrite = () => undefined;
  await gm.api("cancelGame", spender);
  await expect(offer(other)).toBeVisible();
});
