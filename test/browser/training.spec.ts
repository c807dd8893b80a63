import { expect, test } from "./support/fixtures.ts";
import { press } from "./support/tab.ts";
import { ID } from "./support/table.ts";

const gamesOf = ({ wins, losses, draws, embarrassments }) => wins + losses + draws + embarrassments;

test("downtime waits for approval, fills a target that is told of once, and the dot is claimed", async ({
  open,
}) => {
  const table = open();
  const [gm, two] = await table.joinAll("gm", "player2");
  await two.target("Maro");
  await two.api("openGateway");
  await two.window.getByLabel("Downtime").check();
  await two.window.getByLabel("Games", { exact: true }).fill("501");
  await press(two.window, "Play them all");
  await two.warned(/Games must be a whole number from 1 to 500/);
  await two.window.getByLabel("Games", { exact: true }).fill("30");
  await press(two.window, "Play them all");
  await expect(two.card()).toContainText("Waiting for the GM's approval");
  const { id } = table.match();
  await press(gm.card(id), "Approve");
  await expect(two.card(id)).toContainText("30 of 30 games played");
  await table.settled(id);
  expect(table.record("Orrin").history).toMatchObject([
    { kind: "downtime", hours: [{ target: "war", tutored: 120 }] },
  ]);
  expect(gamesOf(table.record("Maro").results.gateway)).toBe(30);

  await table.settled(await gm.start("gateway", ["Maro", "Pell"]));
  const notices = two.page.locator(".chat-message", { hasText: "Training complete" });
  await expect(notices).toHaveCount(1);
  await press(notices, "Claim a dot of War");
  await expect(two.page.locator(".dialog")).toContainText("takes 112 tutored and 0 untutored hours");
  await two.confirm();
  await expect(notices).toContainText("nothing more for");
  expect(table.record("Orrin").training.war).toMatchObject({ tutored: 8, claimedAt: 2 });
  expect(table.actor("Orrin").system.abilities.war.value).toBe(2);

  await two.card(id).getByRole("button", { name: "Sesus Orrin" }).click();
  await expect(two.window).toContainText("8 of 168 h");
  await expect(two.window).toContainText("A dot has been claimed");
  await two.card(id).getByLabel("Training hours go to").selectOption("gateway");
  await two.warned(/has since used those hours of War/);

  await gm.card(id).getByRole("button", { name: "Sesus Orrin" }).click();
  for (const tab of [two, gm]) await press(tab.window, "History");
  await expect(two.window.getByRole("button", { name: "Undo" })).toHaveCount(0);
  await press(gm.window, "Undo");
  await expect(notices.getByRole("button", { name: "Claim a dot of War" })).toBeVisible();
});

test("downtime can be stopped, and the games played count", async ({ open }) => {
  const table = open();
  table.set("downtimeNeedsApproval", false);
  const two = await table.join("player2");
  table.world.delay = () => 300;
  const id = await two.start("spirit-frog", ["Orrin"], { downtime: 500 });
  await expect(two.card(id).locator("progress")).not.toHaveAttribute("value", "0");
  await two.card(id).getByRole("button", { name: "Stop here" }).dispatchEvent("click");
  const { gamesPlayed } = (await table.settled(id)).downtime;
  expect(gamesPlayed).toBeLessThan(500);
  expect(gamesOf(table.record("Orrin").results["spirit-frog"])).toBe(gamesPlayed);
});

test("the target is remembered, and can be changed after the game", async ({ open }) => {
  const table = open();
  const gm = await table.join("gm");
  const play = async () => (await table.settled(await gm.start("gateway", ["Pell", "Maro"]))).id;
  const first = await play();
  await gm.card(first).getByLabel("Ragara Pell's training hours go to").selectOption("gateway");
  await expect(gm.card(first)).toContainText("Ragara Pell: 4 hours of War (Gateway)");
  await play();
  expect(table.record("Pell").training).toMatchObject({ war: { tutored: 0 }, gateway: { tutored: 8 } });
  expect(table.actor("Pell").flags[ID].targets.duel).toBe("gateway");
});

for (const system of ["exalted2e", "worldbuilding"]) {
  test(`the record opens from a sheet of ${system} and from the directory, and shows the GM's correction @v13`, async ({
    open,
  }) => {
    const table = open({ system });
    const [gm, one] = await table.joinAll("gm", "player1");
    await one.sidebar("Actors");
    await press(one.page.locator("#actors"), "Cathak Ilvane");
    await press(one.page.locator(".sheet"), "Games");
    await expect(one.window).toContainText("42 games to go with a tutor, or 84 without");
    await expect(one.window.getByRole("button", { name: /Correct/ })).toHaveCount(0);

    await gm.sidebar("Actors");
    await gm.page.locator(".directory li", { hasText: "Ilvane" }).click({ button: "right" });
    await press(gm.page.locator("#context-menu"), "Games record");
    await press(gm.window, "Correct the hours of War");
    await gm.window.getByLabel("Untutored hours").fill("-3");
    await press(gm.window, "Save");
    await gm.warned(/Untutored hours must be a number from 0/);
    await gm.window.getByLabel("Untutored hours").fill("12,5");
    await gm.window.getByLabel("Reason").fill("<b>A winter's study</b>");
    await press(gm.window, "Save");
    await expect(one.window).toContainText("6.25 of 168 h");
    await press(one.window, "History");
    await expect(one.window).toContainText("Corrected by the GM <b>A winter's study</b>");
  });
}

test("downtime that stalls at a failed write goes on from its last batch", async ({ open }) => {
  const table = open();
  const gm = await table.join("gm");
  let batches = 0;
  table.world.onWrite = ({ uuid }) =>
    uuid?.startsWith("ChatMessage") && ++batches === 2 ? "fail" : undefined;
  const id = await gm.start("spirit-frog", ["Orrin"], { downtime: 80 });
  await gm.warned(/could not save the chat card/);
  await press(gm.card(id), "More");
  await press(gm.card(id), "Continue, if it has stalled");
  await table.settled(id);
  expect(gamesOf(table.record("Orrin").results["spirit-frog"])).toBe(80);
});

async function openRecord(tab, name) {
  await tab.sidebar("Actors");
  await tab.page.locator(".directory li", { hasText: name }).click({ button: "right" });
  await press(tab.page.locator("#context-menu"), "Games record");
}

test("a correction changes only what was edited, reads what is printed, and saves on Enter", async ({
  open,
}) => {
  const table = open();
  const gm = await table.join("gm");
  await openRecord(gm, "Pell");
  await press(gm.window, "Correct the hours of War");
  const field = gm.window.getByLabel("Untutored hours");
  await table.settled(await gm.start("gateway", ["Pell", "Maro"]));
  for (const [text, refusal] of [
    ["", /Untutored hours must be a number/],
    ["1.000", /Untutored hours is "1.000"/],
  ]) {
    await field.fill(text);
    await field.press("Enter");
    await gm.warned(refusal);
    await expect(field).toHaveValue(text);
  }
  await field.fill("1,000");
  await field.press("Enter");
  await expect(gm.window).toContainText("4 h tutored, 1,000 h untutored");

  await gm.sidebar("Chat");
  const notices = gm.page.locator("#chat .chat-message", { hasText: "Training complete" });
  await press(notices, "Claim a dot of War");
  await gm.confirm();
  await expect(notices).toContainText("nothing more for");
  table.world.update(table.uuid("Pell"), { "system.abilities.war.value": 3 });
  await table.settled(await gm.start("gateway", ["Pell", "Maro"]));
  await expect(notices).toHaveText([/nothing more for/, /Claim a dot of War/]);
});

test("hours with nowhere to go are reported, and a move that would lose some asks first", async ({
  open,
}) => {
  const table = open();
  const gm = await table.join("gm");
  const id = await gm.start("spirit-frog", ["Ilvane"], { downtime: 185 });
  await expect(gm.card(id)).toContainText("12 hours had nowhere to go", { timeout: 30_000 });
  await table.settled(id);
  table.world.update(table.uuid("Ilvane"), { "system.abilities.lore.value": 2 });
  await openRecord(gm, "Ilvane");
  await press(gm.window, "History");
  await gm.window.getByLabel("Training hours go to").selectOption("occult");
  await expect(gm.page.locator(".dialog")).toContainText("56 of them have nowhere to go");
  await gm.confirm();
  await expect(gm.window).toContainText("68 hours had nowhere to go");
});

test("downtime is asked for in weeks or until the next dot, and one click approves it", async ({ open }) => {
  const table = open();
  const [gm, two] = await table.joinAll("gm", "player2");
  await two.target("Maro");
  await two.api("openGateway");
  await two.window.getByLabel("Downtime").check();
  await two.window.getByLabel("Length").selectOption("weeks");
  for (const [weeks, text] of [
    ["36", "Weeks must be a number from 0.1 to 35"],
    ["2", "28 games, for 112 hours"],
  ]) {
    await two.window.locator("[data-field=weeks]").fill(weeks);
    await two.window.locator("[data-field=weeks]").blur();
    await expect(two.window).toContainText(text);
  }
  await two.window.getByLabel("Length").selectOption("dot");
  await expect(two.window).toContainText("As many games as Sesus Orrin needs for the next dot of War");
  await press(two.window, "Play them all");
  await press(gm.card(), "Approve");
  await table.settled();
  expect(table.record("Orrin").training.war.tutored).toBe(112);
});

test("an observer's record and getRecord leave private games out", async ({ open }) => {
  const table = open();
  table.world.update(table.uuid("Pell"), { "ownership.default": 2 });
  const [gm, one] = await table.joinAll("gm", "player1");
  await table.settled(await gm.start("gateway", ["Pell", "Maro"], { private: true }));
  await table.settled(await gm.start("gateway", ["Pell", "Abbess"]));
  const seen = await one.api("getRecord", table.uuid("Pell"));
  expect([gamesOf(seen.results.gateway), gamesOf(table.record("Pell").results.gateway)]).toEqual([1, 2]);
  await openRecord(one, "Pell");
  await expect(one.window).toContainText("0 h tutored, 4 h untutored");
  for (const page of ["Results", "History"]) {
    await press(one.window, page);
    await expect(one.window).toContainText("Abbess");
    await expect(one.window).not.toContainText("Maro");
  }
});

test("a samurai's record has no training, Points or embarrassments", async ({ open }) => {
  const table = open({ system: "l5r4" });
  const gm = await table.join("gm");
  await table.settled(await gm.start("go", ["Jin", "Goro"]));
  await openRecord(gm, "Jin");
  await expect(gm.window.locator(".gg-pages button")).toHaveText(["Results", "History"]);
  await expect(gm.window.locator("table").first().locator("thead th")).toHaveCount(4);
});

test("a typed rating is marked in the record, and an unrated target shows none", async ({ open }) => {
  const table = open({ system: "worldbuilding" });
  table.world.update(table.uuid("Pell"), {
    [`flags.${ID}.typed`]: { version: 1, stats: { war: 5 }, byGM: ["war"] },
  });
  const gm = await table.join("gm");
  await openRecord(gm, "Pell");
  await expect(gm.window.locator("[data-target=war]")).toContainText("typed rating 5; sheet has 2");
  await expect(gm.window.locator("[data-target=occult] .gg-row")).toHaveText("Occult");
});

test("the history shows a game's title and stakes as text", async ({ open }) => {
  const table = open();
  const gm = await table.join("gm");
  await table.settled(
    await gm.start("gateway", ["Pell", "Maro"], { title: "<i>Winter</i>", stakes: "A jade seal" }),
  );
  await openRecord(gm, "Pell");
  await press(gm.window, "History");
  await expect(gm.window.locator(".gg-history")).toContainText(/<i>Winter<\/i>.*Stakes: A jade seal/s);
});
