import { expect, test } from "./support/fixtures.ts";
import { checkCardSize, checkFit } from "./support/sizes.ts";
import { press } from "./support/tab.ts";
import { ID } from "./support/table.ts";

const gamesOf = ({ wins, losses, draws, embarrassments }) => wins + losses + draws + embarrassments;

async function openDowntime(tab) {
  await tab.api("openGateway");
  await press(tab.window, "Downtime…");
  await expect(tab.page.locator(".gg-setup")).toHaveCount(0);
}

test("three characters train with a tutor for twelve weeks, on one card, and the season is remembered", async ({
  open,
}) => {
  const table = open();
  table.height = 768;
  const { ownership } = table.actor("Orrin");
  table.world.update(table.uuid("Pell"), { ownership });
  const [gm, one] = await table.joinAll("gm", "player1");
  const party = ["Ilvane", "Orrin", "Pell"];
  await gm.select(...party);
  await gm.target("Maro");
  await openDowntime(gm);
  await gm.window.getByLabel("Weeks").fill("12");
  await expect(gm.window.locator(".gg-trainee > p")).toHaveText([
    "Tutored for 392 h Will raise War from 3 to 5 · Will have 140 h toward War (Gateway) 2",
    ...Array(2).fill("Tutored for 504 h Will raise War from 2 to 5 · Will have 84 h toward War (Gateway) 1"),
  ]);
  await press(gm.window, "Train");
  await expect(gm.page.getByRole("button", { name: "Clock +12 weeks" })).toBeVisible({ timeout: 30_000 });
  const { id } = await table.settled();
  expect(table.matches).toHaveLength(1);
  expect(party.map((name) => table.record(name).training.war)).toMatchObject(
    [392, 504, 504].map((tutored) => ({ tutored, untutored: 0 })),
  );
  await gm.sees(id);
  await checkFit("season", gm.card(id));
  const { height, words } = await checkCardSize("season", gm.card(id));
  expect([height <= 480, words <= 90]).toEqual([true, true]);
  await expect(gm.card(id).locator(".gg-role")).toHaveText([/392 h of War/, /504 h of War/, /504 h of War/]);
  await expect(one.card(id).locator(".gg-role")).toHaveText([/392 h of War/, "Gateway", "Gateway"]);
  const whispers = (tab) => tab.page.locator("#chat .chat-message", { hasText: "Training complete" });
  await expect(whispers(gm)).toHaveCount(3);
  await expect(whispers(one)).toHaveCount(1);

  const time = () => gm.page.evaluate(() => game.time.worldTime);
  const before = await time();
  await press(gm.card(id), "Clock +12 weeks");
  await expect.poll(time).toBe(before + 12 * 7 * 24 * 3600);
  await expect(gm.card(id).getByRole("button", { name: /Clock/ })).toHaveCount(0);

  await gm.reload();
  await openDowntime(gm);
  await expect(gm.window.getByLabel("Weeks")).toHaveValue("12");
  await expect(gm.window.locator(".gg-trainee option:checked", { hasText: "Maro" })).toHaveCount(3);
  await press(one.card(id), "Cathak Ilvane");
  await expect(one.window).toContainText("2 dots ready");
});

test("startDowntime takes guests and a game for one, and resolves when the hours are saved", async ({
  open,
}) => {
  const table = open();
  const gm = await table.join("gm");
  const trainees = [
    { who: table.uuid("Orrin"), tutor: { name: "Sage", preset: "master" }, target: "gateway" },
    { who: table.uuid("Ilvane"), target: "occult" },
  ];
  const id = await gm.api("startDowntime", { weeks: 2, trainees });
  expect(table.record("Orrin").training.gateway.tutored).toBe(112);
  expect(table.record("Ilvane").training.occult.tutored).toBe(112);
  await expect(gm.card(id)).toContainText("2 weeks of training.");
  await expect(gm.api("startDowntime", { weeks: 36, trainees })).rejects.toThrow(
    "Weeks must be a number from 0.5 to 35",
  );
});

test("a change of setting that fills a target is whispered", async ({ open }) => {
  const table = open();
  const gm = await table.join("gm");
  await table.settled(await gm.start("gateway", ["Orrin", "Maro"], { downtime: 2 }));
  table.set("hoursPerDot", 4);
  await expect(gm.card()).toContainText("Sesus Orrin has the hours for a dot of War");
});

test("downtime waits for approval, fills a target that is told of once, and the dot is claimed", async ({
  open,
}) => {
  const table = open();
  const [gm, two] = await table.joinAll("gm", "player2");
  await two.target("Maro");
  await openDowntime(two);
  await two.window.getByLabel("Weeks").fill("36");
  await press(two.window, "Ask the GM");
  await two.warned(/Weeks must be a number from 0.5 to 35/);
  await two.window.getByLabel("Weeks").fill("2.15");
  await expect(two.window).toContainText("If tutored Will raise War from 2 to 3, with 8 h toward 4");
  await press(two.window, "Ask the GM");
  await expect(two.card()).toContainText("Waiting for the GM's approval");
  const { id } = table.match();
  await expect(gm.card(id)).toContainText("War, with General Tepet Maro");
  await expect(gm.card(id).locator(".gg-primary")).toHaveText(["Approve"]);
  await press(gm.card(id), "Approve");
  await expect(two.card(id)).toContainText("15 days with General Tepet Maro");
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
  await two.more(id);
  await two.card(id).getByLabel("Training hours go to").selectOption("gateway");
  await two.warned(/has since used those hours of War/);
  await expect(two.card(id).getByLabel("Training hours go to")).toHaveValue("war");

  await gm.card(id).getByRole("button", { name: "Sesus Orrin" }).click();
  for (const tab of [two, gm]) await press(tab.window, "History");
  await expect(two.window.getByRole("button", { name: "Undo" })).toHaveCount(0);
  await press(gm.window, "Undo");
  await gm.confirm();
  await expect(two.window).toContainText("A claim was undone by the GM");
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
  const play = async () =>
    (await table.settled(await gm.start("gateway", [{ name: "Orrin", builtIn: true }, "Maro"]))).id;
  const first = await play();
  await gm.more(first);
  await gm.card(first).getByLabel("Sesus Orrin's training hours go to").selectOption("gateway");
  await expect(gm.card(first).locator(".gg-ending-notes")).toHaveText(
    /^Sesus Orrin: 4 hours of War \(Gateway\) training, with a tutor$/,
  );
  await play();
  expect(table.record("Orrin").training).toMatchObject({ war: { tutored: 0 }, gateway: { tutored: 8 } });
  expect(table.actor("Orrin").flags[ID].targets.duel).toBe("gateway");
});

for (const system of ["exalted2e", "worldbuilding"]) {
  test(`the record opens from a sheet of ${system} and from the directory, and shows the GM's correction @v13 @main`, async ({
    open,
  }) => {
    const table = open({ system });
    const [gm, one] = await table.joinAll("gm", "player1");
    await one.sidebar("Actors");
    await press(one.page.locator("#actors"), "Cathak Ilvane");
    await press(one.page.locator(".sheet"), "Games");
    await expect(one.window.locator(".gg-target")).toHaveCount(0);
    await press(one.window, "What has had no hours yet");
    await expect(one.window).toContainText("42 games to go with a tutor, or 84 without");
    await expect(one.window.getByRole("button", { name: /Correct/ })).toHaveCount(0);

    await gm.sidebar("Actors");
    await gm.page.locator(".directory li", { hasText: "Ilvane" }).click({ button: "right" });
    await press(gm.page.locator("#context-menu"), "Games record");
    await press(gm.window, "What has had no hours yet");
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
  await openRecord(gm, "Orrin");
  await press(gm.window, "What has had no hours yet");
  await press(gm.window, "Correct the hours of War");
  const field = gm.window.getByLabel("Untutored hours");
  await table.settled(await gm.start("gateway", [{ name: "Orrin", builtIn: true }, "Maro"]));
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
  await expect(notices).toContainText("has the hours for 2 more dots");
  table.world.update(table.uuid("Orrin"), { "system.abilities.war.value": 3 });
  await expect(notices).toHaveText([/more dots?\./, /Claim a dot of War/]);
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

test("downtime is asked for until the next dot, and one click approves it", async ({ open }) => {
  const table = open();
  const [gm, two] = await table.joinAll("gm", "player2");
  await openDowntime(two);
  await expect(two.window).toContainText("Sesus Orrin needs a tutor or partner for Gateway");
  await two.window.getByLabel("Tutor or partner").selectOption({ label: "General Tepet Maro" });
  await two.window.getByLabel("Until the next dot").check();
  await expect(two.window.locator(".gg-trainee > p")).toHaveText("If tutored Will raise War from 2 to 3");
  await press(two.window, "Ask the GM");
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
  await press(gm.window, "What has had no hours yet");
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

test("hiding one copy of a token leaves the other's name as it was", async ({ open }) => {
  const table = open();
  const gm = await table.join("gm");
  const [first, second] = table.tokens("Cadet");
  table.world.update(first.uuid, { hidden: true });
  const id = await gm.api("startGame", { game: "spirit-frog", seats: [second.uuid] });
  expect(table.match(id).seats[0].name).toBe("Legion Cadet (2)");
});

test("a card for eight trainees keeps to a card's size, before and after it is approved", async ({
  open,
}) => {
  const table = open();
  table.height = 768;
  const { type, system, ownership } = table.actor("Ilvane");
  const names = ["Ama", "Bel", "Cor", "Dun", "Eda", "Fen", "Gil", "Hal"].map((name) => `Mnemon ${name}`);
  for (const name of names) table.world.create("Actor", { name, type, system, ownership });
  const [gm, one] = await table.joinAll("gm", "player1");
  const trainees = names.map((name, row) => ({
    who: table.uuid(name),
    tutor: row > 0 ? table.tokens(row % 2 ? "Maro" : "Abbess")[0].uuid : undefined,
  }));
  const id = await one.api("startDowntime", { weeks: 2, trainees });
  await gm.seed(1);
  const checkSize = async (maxWords) => {
    await gm.sees(id);
    await checkFit("eight trainees", gm.card(id));
    const { height, words } = await checkCardSize("eight trainees", gm.card(id));
    expect(height).toBeLessThanOrEqual(480);
    expect(words).toBeLessThanOrEqual(maxWords);
  };
  await checkSize(90);
  await press(gm.card(id), "Approve");
  await expect(gm.card(id)).toContainText("112 h of War, untutored", { timeout: 30_000 });
  // Each trainee gains a line of how it went.
  await checkSize(90 + 8 * 5);
});

test("weeks and days are those of the world's calendar, and a festival has no day number", async ({
  open,
}) => {
  const days = { values: [..."ABCDEFGHIJ"].map((name) => ({ name })), hoursPerDay: 28 };
  const months = {
    values: [
      { name: "Calibration", days: 1 },
      { name: "Air", days: 99 },
    ],
  };
  const table = open({ calendar: { name: "Realm", days, months, years: { yearZero: 768 } } });
  const gm = await table.join("gm");
  const trainees = [{ who: table.uuid("Orrin"), tutor: table.uuid("Maro") }];
  await press(gm.card(await gm.api("startDowntime", { weeks: 2, trainees })), "Clock +2 weeks");
  await expect.poll(() => gm.page.evaluate(() => game.time.worldTime)).toBe(2 * 10 * 28 * 3600);
  await gm.api("startDowntime", { weeks: 1, trainees });
  await gm.api("openRecord", table.uuid("Orrin"));
  await press(gm.window, "History");
  await expect(gm.window.locator(".gg-history > li")).toHaveText([/^\s*20 Air 768/, /^\s*Calibration 768/]);
});

test("a card names its tutor only if they taught everyone", async ({ open }) => {
  const table = open();
  const gm = await table.join("gm");
  const row = (who, tutor) => ({ who: table.uuid(who), tutor: table.uuid(tutor) });
  const trainees = [row("Orrin", "Maro"), row("Ilvane", "Orrin")];
  const id = await gm.api("startDowntime", { weeks: 1, trainees });
  await expect(gm.card(id).locator(".gg-verdict")).toHaveText("1 week of training.");
});
