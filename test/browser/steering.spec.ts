// The page "Running the scene", as a GM and two players would follow it.

import { expect, test } from "./support/fixtures.ts";
import { openLog, press } from "./support/tab.ts";

const GIVEAWAYS = /favour|ruled by|secretly|unseen|standing bonus|holding back|palmed/i;

async function expectNothingGivenAway(tab) {
  expect(
    (await tab.page.locator("body").innerHTML()).replace(/You both roll unseen/g, "").match(GIVEAWAYS)?.[0],
  ).toBeUndefined();
}

test("a rival, a wager, a lent seat and a night, with nothing on the players' screens", async ({ open }) => {
  const table = open({ system: "l5r4" });
  const [gm, one, two] = await table.joinAll("gm", "player1", "player2");
  const guests = [
    ["Rival", "novice"],
    ["Old Teshu", "master"],
    ["Wren", "novice"],
  ];
  const entrants = [table.uuid("Haruna"), ...guests.map(([name, preset]) => ({ name, preset }))];
  const id = await gm.api("startTournament", { entrants, format: "knockout", start: false });
  await gm.api("openTournament", id);
  await gm.window.locator(".gg-entrants > li", { hasText: "Rival" }).locator("[data-gg=edit]").click();
  await gm.window.getByLabel(/^Favoured/).check();
  await expect.poll(() => table.tournament().entrants[1].favoured).toBe(true);
  await press(gm.window, "Pairings");
  await press(gm.window, "Announce");

  for (const tab of [one, two]) await tab.api("openTournament", id);
  await press(two.window, "Wagers");
  await two.window.getByLabel("Your champion").selectOption({ label: "Rival" });
  await two.window.locator("[data-field=wager]").fill("My <best> horse");
  await press(two.window, "Place the wager");
  await expect(two.window.locator(".gg-backers")).toContainText(/Kenta.*My <best> horse/);

  await gm.window.locator("[data-field=lend]").selectOption({ label: "Wren" });
  await expect.poll(() => table.tournament().loans).toHaveLength(1);
  await press(gm.window, /^Start the Semi/);
  await expect.poll(() => table.match()?.stage).toBe("playing");
  const game = table.match().id;
  await press(two.window, "Tables");
  await expect(two.window.locator(".gg-round > .gg-mine")).toContainText("Wren");
  await press(two.window, "Close window");
  await two.play(game, /^Roll \dk\d/);
  await two.more(game);
  await press(two.card(game), "Resign");
  await two.confirm();
  await table.settled(game);

  for (const tab of [one, two]) await expectNothingGivenAway(tab);

  table.world.update(table.uuid("Haruna"), { "system.rings.void.value": 0 });
  await press(gm.window, "A night passes");
  await expect(gm.page.locator(".dialog")).toContainText(/Doji Haruna: Void Points 0 → \d/);
  await gm.confirm();
  await expect.poll(() => table.voidPoints("Haruna")).toBeGreaterThan(1);

  await press(gm.window, "Start the Final");
  await expect.poll(() => table.match().id).not.toBe(game);
  const final = table.match();
  expect(final.seats.map(({ name }) => name)).toEqual(["Doji Haruna", "Rival"]);
  await gm.api("setResult", id, { round: 1, table: 0, result: "a" });
  await expect(two.page.locator("#chat .gg-bulletin").last()).toContainText(/Kenta.*horse/s);
});

test("a cheat and a thrown game show only to the GM and their own player", async ({ open }) => {
  const table = open();
  const [gm, one, two] = await table.joinAll("gm", "player1", "player2");
  const id = await gm.start("gateway", ["Ilvane", "Orrin"], { firstAttacker: 0 });
  for (const tab of [one, two]) await tab.play(id, "Accept");
  await gm.more(id);
  await press(gm.card(id), "The GM's hand");
  await gm.window.getByLabel("Reason", { exact: true }).fill("A palmed piece");
  await gm.window.getByLabel(/^Keep the reason/).check();
  await gm.window.getByLabel("Dice").first().fill("1");
  await press(gm.window, "Set the standing bonus");
  await expect(one.card(id)).toContainText("Roll 8 dice once");
  await gm.play(id, "Take back");
  await expect(one.card(id)).toContainText("Roll 7 dice once");
  await expect(await openLog(two.card(id))).not.toContainText(/takes? .*back/i);

  await one.more(id);
  await one.card(id).getByLabel("Hold back").selectOption("3");
  await expect(one.card(id)).toContainText("Roll 4 dice once");
  await gm.dice("7 2 2 2 | 1 2 2 2");
  await one.play(id, "Roll 4 dice once");
  await two.play(id, "Roll 4 dice once");
  await one.play(id, /^Let it pass/);
  expect(table.match(id).stage).toBe("playing");
  await expectNothingGivenAway(two);
});

test("what a character says in public shows on the stage, and a whisper, a foreign tongue or an item's card doesn't", async ({
  open,
}) => {
  const table = open();
  const [gm, one] = await table.joinAll("gm", "player1");
  const id = await gm.start("gateway", ["Ilvane", { name: "Maro", builtIn: false }], { firstAttacker: 0 });
  await one.play(id, "Accept");
  await gm.api("showGame", id);
  await one.window.waitFor();
  const say = (content, whisper, flags = {}) =>
    one.page.evaluate((data) => void ChatMessage.create({ ...data, style: CONST.CHAT_MESSAGE_STYLES.IC }), {
      content,
      whisper,
      flags,
      speaker: { actor: table.actor("Ilvane")._id, alias: "Cathak Ilvane" },
    });
  await say("<p>Your move, <b>General</b>.</p>", []);
  await say("In Old Realm", [], { polyglot: { language: "old-realm" } });
  await say("<div><h3>Jade daiklave</h3></div>", []);
  await say("A word in your ear", [await gm.page.evaluate(() => game.user.id)]);
  await expect(gm.card()).toContainText("A word in your ear");
  await expect(gm.window).toContainText("Your move, General.");
  await expect(gm.window).not.toContainText(/A word in your ear|Old Realm|daiklave/);

  await one.page.getByLabel("Say in the chat").fill("Is 2 < 3, General?");
  await one.page.keyboard.press("Enter");
  await expect(gm.window).toContainText("Is 2 < 3, General?");
});
