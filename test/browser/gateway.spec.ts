import { expect, test } from "./support/fixtures.ts";
import { openBonuses, openEdit, openLog, openSpending, press } from "./support/tab.ts";

/** Ilvane has Intelligence 3, Wits 3, War 3 and a specialty; Orrin has Intelligence 4, Wits 2 and War 2. */
async function duel(open, options = {}) {
  const table = open();
  const [gm, one, two] = await table.joinAll("gm", "player1", "player2");
  const id = await gm.start("gateway", ["Ilvane", "Orrin"], { firstAttacker: 0, ...options });
  await one.play(id, "Accept");
  await two.play(id, "Accept");
  return { table, gm, one, two, id };
}

test("from the welcome to the worked example's end, with its Points and hours on the actors @v13 @main", async ({
  open,
}) => {
  const table = open({ isFirstVisit: true });
  const [gm, one, two] = await table.joinAll("gm", "player1", "player2");
  for (const tab of [gm, one]) await tab.takeMacros();
  await expect(gm.page.locator("#hotbar img")).toHaveCount(3);
  await expect(one.page.locator("#hotbar img")).toHaveCount(2);
  // Whoever waves the welcome away isn't asked again, and finds it in the settings.
  await two.reload();
  await two.sidebar("Settings");
  await press(two.page, "Configure settings");
  await expect(two.window).toHaveCount(0);
  await press(two.page, "Get the macros");
  await two.takeMacros();
  await press(two.page.locator("#settings-config"), "Close window");
  await two.sidebar("Chat");
  expect(table.messages).toEqual([]);

  await one.target("Orrin");
  await one.macro("Gateway");
  const [own, other] = [0, 1].map((seat) => one.window.locator(".gg-place").nth(seat));
  await expect(own.locator("input")).toHaveCount(0);
  await openEdit(own);
  await expect(own.getByLabel("War", { exact: false }).first()).toHaveValue("3");
  await expect(own).toContainText("Attack 7 dice");
  await expect(other).toContainText("You can't see Sesus Orrin's stats");
  await expect(other.locator("input, [data-gg=edit]")).toHaveCount(0);
  await press(one.window, "Begin");

  await expect(one.card()).toContainText("Waiting for Sesus Orrin");
  await expect(one.card().getByRole("button", { name: "Accept" })).toHaveCount(0);
  const { id } = table.match();
  await gm.dice("8 3 | 10 9 7 7 4 2 1 | 8 7 3 1 | 8 6 5 5 3 2 1 | 10 7 2 | 6 5 3 1 1 | 7 6 4 4 3 2 1");
  await two.play(id, "Accept");
  await expect(two.card().locator(".gg-prompt")).toHaveCount(0);
  await expect(gm.card().getByRole("button", { name: "Roll 7 dice once" })).toBeVisible();
  await expect(one.card().locator(".gg-stake")).toContainText("Five Points win.");
  await expect(one.card().locator(".gg-prompt .gg-buttons button")).toHaveText([
    /^Roll 7 dice once.*\d+% to score$/,
    /^Roll on.*a Point or a defence under 85%$/,
  ]);
  await one.play(id, "Roll 7 dice once");
  await expect(await openLog(one.card())).toContainText("Intelligence 3 + War 3 + Gateway 1");
  await expect(two.card()).toContainText("5 successes, 3 to match");
  await two.play(id, "Roll 4 dice once");
  await expect.poll(() => table.record("Ilvane").playing).toMatchObject([{ id, points: 1, against: 0 }]);
  await expect(two.card().locator(".gg-points")).toHaveText(["1", "0"]);

  await one.play(id, "Roll 7 dice once");
  await two.play(id, "Roll 3 dice once");
  await expect(one.card()).toContainText("Sesus Orrin seizes the attack");
  await two.play(id, "Roll 5 dice once");
  await one.play(id, "Roll 7 dice once");
  await expect(two.card()).toContainText("Cathak Ilvane wins by punishing a botch");
  await expect(two.card().locator(".gg-reason")).toContainText(
    "Sesus Orrin botched, with a 1 and no successes.",
  );
  await expect(two.card()).toContainText("Round 3 · 45 min");
  await expect(two.card()).toContainText("4 hours of War training, with a tutor");
  await press(two.card(), "Log");
  await expect(two.card().locator(".gg-chapter .gg-heading")).toHaveText([
    "",
    "Round 1",
    "Round 2",
    "Round 3",
  ]);

  await table.settled(id);
  expect(table.record("Ilvane")).toMatchObject({
    playing: [],
    results: { gateway: { wins: 1, losses: 0, points: 1, against: 0 } },
    training: { war: { tutored: 0, untutored: 4 } },
  });
  expect(table.record("Orrin")).toMatchObject({
    results: { gateway: { losses: 1 } },
    training: { war: { tutored: 4 } },
  });

  await press(gm.card(), "Clock +45 min");
  await expect(gm.page.locator("#world-clock")).toHaveText("World clock: 45 minutes");
  await expect(gm.card().getByRole("button", { name: /^Clock/ })).toHaveCount(0);
  await expect((await openLog(gm.card())).locator(".gg-swing")).toContainText("Turning point: round 3");
  await press(two.card(), "Rules");
  await expect(two.page.locator(".gg-rules")).toContainText("Five Points win");
});

test("a bonus joins one roll, and survives the other player's doings while half typed", async ({ open }) => {
  const { table, gm, one, two, id } = await duel(open);
  await openBonuses(one.card());
  await press(one.card(), "Log");
  await one.card().getByLabel("Successes", { exact: true }).fill("1");
  await one.card().getByLabel("Dice", { exact: true }).pressSequentially("+");
  await two.more();
  await press(two.card(), "Hand over");
  await two.confirm();
  await expect(gm.card().locator(".gg-seats")).toContainText("built-in");
  await one.sees(id);
  await expect(one.card()).not.toContainText("built-in");
  await expect(one.card().getByLabel("Dice", { exact: true })).toBeFocused();
  await expect(one.card().locator(".gg-log")).toBeVisible();

  await press(one.card(), /^Roll \d/);
  await one.warned(/Dice must be a whole number from -50 to 50/);
  await one.card().getByLabel("Dice", { exact: true }).press("End");
  await one.page.keyboard.type("2");
  await gm.dice("7 2 2 2 2 2 2 2 2 | 7 2 2 2");
  await expect(one.card().getByRole("button", { name: "Roll 9 dice once" })).toBeVisible();
  // The Enter that confirms a word in an input method is left to that.
  const isTaken = await one.page.evaluate(
    () =>
      !document.activeElement.dispatchEvent(
        new KeyboardEvent("keydown", { key: "Enter", isComposing: true, bubbles: true, cancelable: true }),
      ),
  );
  expect(isTaken).toBe(false);
  await one.page.keyboard.press("Enter");
  await expect.poll(() => table.events(id).length).toBeGreaterThan(0);
  expect(table.events(id)[0]).toMatchObject({
    successes: 2,
    secret: { modifiers: [{ source: "typed", bonus: { dice: 2, successes: 1 } }] },
  });
  await expect(one.card().getByRole("button", { name: "Roll 7 dice once" })).toBeVisible();
});

test("rolling on tells the quiet rounds in a line, and stops before a defence in danger", async ({
  open,
}) => {
  const { table, gm, one, two, id } = await duel(open);
  const quiet = "7 2 2 2 2 2 2 | 7 2 2 2 ";
  await gm.dice(`${quiet.repeat(4)} 7 7 7 7 7 2 2`);
  await one.play(id, /^Roll on/);
  await two.play(id, /^Roll on/);
  expect(table.match(id).position).toMatchObject({ round: 5, next: "defence", points: [0, 0] });
  await expect(one.card()).toContainText("Rounds 2 to 4 pass without a Point.");
  await expect(two.card().getByRole("button", { name: /^Roll 4 dice/ })).toBeVisible();
  await press(one.card(), "Log");
  await expect(one.card().locator(".gg-log")).toContainText("Round 3");
});

test("the GM gives a Point for a secret reason, changes a bonus, and calls the game", async ({ open }) => {
  const { table, gm, one, two, id } = await duel(open);
  const openHand = () => press(gm.card(), "The GM's hand");
  const ilvane = gm.window.getByRole("region", { name: "Cathak Ilvane" });
  await gm.more();
  await openHand();
  await gm.window.getByLabel("Reason", { exact: true }).fill("<b>A moved piece</b>");
  await gm.window.getByLabel("Keep the reason from the players").check();
  await press(ilvane, "Give a Point");
  await expect(gm.card()).toContainText("<b>A moved piece</b>");
  await expect(two.card()).toContainText("The GM gives Cathak Ilvane a Point.");
  await press(two.card(), "Log");
  expect(await two.page.content()).not.toContain("A moved piece");

  await openHand();
  await gm.window.getByLabel("Reason", { exact: true }).fill("Wine");
  await ilvane.getByLabel("Dice").fill("-2");
  await gm.page.keyboard.press("Enter");
  await expect(one.card()).toContainText("−2 dice on every roll. Reason: Wine");
  await expect(two.card()).toContainText("Reason: Wine");
  await expect(two.card()).not.toContainText("−2");

  await gm.dice("7 2 2 2 2 | 7 2 2");
  await one.play(id, "Roll 5 dice once");
  await openHand();
  await press(ilvane, "Give a Point");
  await expect(gm.window).toHaveCount(0);
  await openHand();
  await expect(ilvane).toContainText("1 Point, and +1 when this round ends");
  await two.play(id, "Roll 3 dice once");
  await press(gm.window, "Call the game");
  await gm.confirm();
  await expect
    .poll(() => table.match(id).position.result)
    .toEqual({ ending: "win", winner: 0, how: "called" });
});

test("an NPC waits for the GM and then plays itself, and a game with every seat handed over plays out", async ({
  open,
}) => {
  const table = open();
  const [gm, one] = await table.joinAll("gm", "player1");
  const seats = [table.uuid("Ilvane"), table.tokens("Maro")[0].uuid];
  const id = await one.api("startGame", { game: "gateway", seats });
  await expect(gm.page.locator(".gg-tray")).toContainText("A challenge");
  await gm.dice("2 9 | 7 7 7 2 2 2 2 2 2 2");
  await gm.play(id, "Accept");
  await expect(one.card()).toContainText("Cathak Ilvane defends. Only a botch can hurt you");
  await expect((await openLog(one.card())).locator(".gg-pool")).toHaveCount(0);
  await one.more();
  await press(one.card(), "Hand over");
  await one.confirm();
  expect((await table.settled(id)).stage).toBe("finished");
  expect(table.matches).toHaveLength(1);
});

test("the player is told of their move, and one click opens the game in a window", async ({ open }) => {
  const { table, gm, one, two, id } = await duel(open);
  await expect(two.page.locator(".gg-call")).toHaveCount(0);
  await expect(gm.page.locator(".gg-call")).toHaveCount(0);
  await press(one.page.locator(".gg-tray"), /Your move: Gateway/);
  await expect(one.page.locator(".gg-call")).toHaveCount(0);
  await gm.dice("7 7 2 2 2 2 2");
  await press(one.window, "Roll 7 dice once");
  await expect(one.window).toContainText("Waiting for Sesus Orrin");
  expect(table.match(id).position.next).toBe("defence");

  await two.api("openGateway");
  await press(two.window, /Cathak Ilvane against Sesus Orrin your move/);
  await expect(two.window.getByRole("button", { name: "Roll 4 dice once" })).toBeVisible();
});

test("resigning before a first roll gives nobody hours, and a cancelled game counts for nothing", async ({
  open,
}) => {
  const { table, gm, two, id } = await duel(open);
  await two.more();
  await press(two.card(), "Resign");
  await two.confirm();
  await expect(two.card()).toContainText("no hours, because of a resignation");
  expect(table.record("Ilvane")).toMatchObject({
    results: { gateway: { wins: 1 } },
    training: { war: { untutored: 0 } },
  });
  expect((await table.settled(id)).position.result.how).toBe("resignation");

  const second = await gm.start("gateway", [{ name: "Maro", builtIn: false }, "Pell"], { firstAttacker: 0 });
  expect(table.record("Maro").playing).toHaveLength(1);
  await gm.more();
  await press(gm.card(), "Cancel the game");
  await gm.confirm();
  await table.settled(second);
  expect(table.record("Maro")).toMatchObject({ playing: [], history: [] });
});

test("bad input names its cause and changes nothing", async ({ open }) => {
  const table = open();
  const gm = await table.join("gm");
  await gm.api("openGateway");
  await expect(gm.window).toContainText("No token is selected");
  const pick = (tab, seat, label) =>
    tab.window.getByRole("combobox", { name: `Seat ${seat}` }).selectOption({ label });
  const refused = async (tab, pattern) => {
    await press(tab.window, "Begin");
    await tab.warned(pattern);
  };
  await refused(gm, /Seat 1 is empty. Select a token/);
  await pick(gm, 1, "Ragara Pell");
  await pick(gm, 2, "Ragara Pell");
  await refused(gm, /Ragara Pell is there twice/);
  await pick(gm, 2, "Gate Sergeant");
  await refused(gm, /Gate Sergeant lacks Intelligence, Wits, and War. Type/);

  const one = await table.join("player1");
  await one.api("openGateway");
  await pick(one, 1, "Ragara Pell");
  await pick(one, 2, "Sesus Orrin");
  await refused(one, /None of the seats is yours/);
  await gm.page.close();
  await one.page.waitForFunction(() => !game.users.activeGM);
  await pick(one, 1, "Cathak Ilvane");
  await refused(one, /No GM is online/);
  expect(table.matches).toEqual([]);
  expect(table.world.writes.filter(({ uuid }) => uuid.includes("Actor"))).toEqual([]);
});

test("an actor can be dropped on a seat, and the GM can name the attacker and give a handicap", async ({
  open,
}) => {
  const table = open();
  const gm = await table.join("gm");
  await gm.select("Maro");
  await gm.api("openGateway");
  await gm.sidebar("Actors");
  const seat = gm.window.locator(".gg-place").nth(1);
  await gm.page.locator(".directory li", { hasText: "Ilvane" }).dragTo(seat);
  await expect(seat.locator("[data-field=who] :checked")).toHaveText("Cathak Ilvane");
  const before = await gm.window.locator(".gg-shares").innerText();
  await openEdit(seat);
  await seat.getByLabel("Dice", { exact: true }).fill(" −2 ");
  await press(gm.window, "More");
  await gm.window.getByLabel("First attack").selectOption({ label: "Cathak Ilvane" });
  await press(gm.window, "More");
  await expect(gm.window.locator("[data-gg=more]")).toHaveText("More: First attack Cathak Ilvane");
  await expect(gm.window.locator(".gg-shares")).not.toHaveText(before);
  await press(gm.window, "Begin");
  await gm.sidebar("Chat");
  await expect(gm.card().getByRole("button", { name: "Roll 5 dice once" })).toBeVisible();
});

test("a declined challenge says who called it off, and touches no actor", async ({ open }) => {
  const table = open();
  const [, one, two] = await table.joinAll("gm", "player1", "player2");
  const id = await one.start("gateway", ["Ilvane", "Orrin"]);
  await two.play(id, "Decline");
  await expect(one.card(id)).toContainText("Called off by Player Two");
  expect([table.record("Ilvane"), table.record("Orrin")]).toEqual([undefined, undefined]);
});

test("a player's own roll and words stay on the card when an NPC has answered and attacked", async ({
  open,
}) => {
  const table = open();
  const [gm, one] = await table.joinAll("gm", "player1");
  const id = await gm.start("gateway", ["Ilvane", "Maro"], { firstAttacker: 0 });
  await gm.dice("7 7 7 7 7 2 2 2 2 | 10 10 10 2 2 2 2 2 2 | 7 7 7 7 2 2 2 2 2 2");
  await one.play(id, "Accept");
  await openSpending(one.card(id));
  await press(one.card(id), /Stunt 2/);
  await one.card(id).getByLabel("Your words").fill("I offer him my cavalry.");
  await one.play(id, "Roll 9 dice once");
  await expect(one.card(id).locator(".gg-recent .gg-line")).toHaveText(
    [/my cavalry.*5 successes, 1 to match/s, /seizes/, /Maro attacks/],
    { useInnerText: true },
  );
});

test("both players are told when the next Point would end the game", async ({ open }) => {
  const { gm, one, two, id } = await duel(open);
  const stakeOf = (tab) => tab.card(id).locator(".gg-stake");
  for (const dice of [4, 3, 2, 1]) {
    await gm.dice(`${"10 ".repeat(7)} | ${"2 ".repeat(dice)}`);
    await one.play(id, /^Roll 7 dice once/);
    await expect(stakeOf(two)).toContainText("Five Points win.");
    await two.play(id, /^Roll .* once/);
  }
  await expect(stakeOf(one)).toContainText("One more Point wins the game.");
  await gm.dice("10 ".repeat(7));
  await one.play(id, /^Roll 7 dice once/);
  await expect(stakeOf(two)).toContainText("One more Point loses you the game.");
});
