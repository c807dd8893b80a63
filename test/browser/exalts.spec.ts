import { expect, test } from "./support/fixtures.ts";
import { openBonuses, openEdit, openLog, openSpending, press } from "./support/tab.ts";

const misses = (count) => "2 ".repeat(count);

/** Both have 7 dice. Verath is a Dragon-Blood and player1's; Ember is a Solar and player2's. */
async function duel(open, system, firstAttacker = 0) {
  const table = open({ system, powers: true });
  const gm = await table.join("gm");
  const id = await gm.start("gateway", ["Verath", "Ember"], { firstAttacker });
  const [one, two] = await table.joinAll("player1", "player2");
  return { table, gm, one, two, id };
}

function expectSheet(table, name, expected) {
  const balances = () => {
    const { motes, willpower, virtues } = table.actor(name).system;
    return {
      personal: motes.personal.value,
      peripheral: motes.peripheral.value,
      willpower: willpower.value,
      valor: virtues?.valor.current,
    };
  };
  return expect.poll(balances).toMatchObject(expected);
}

async function choose(card, ...names) {
  await openSpending(card);
  for (const name of names) {
    const chip = card.getByRole("button", { name }).first();
    await chip.click();
    await expect(chip).toHaveAttribute("aria-pressed", "true");
  }
}

const billsOn = (card) => card.locator(".gg-ending-notes p", { hasText: " spent " });

async function resign(tab, id) {
  await tab.more(id);
  await press(tab.card(id), "Resign");
  await tab.confirm();
  await tab.table.settled(id);
}

test("second edition: the example by clicks, Same again, the Third Excellency and the bill", async ({
  open,
}) => {
  const { table, gm, one, two, id } = await duel(open, "exalted2e");
  const [own, other] = [one.card(id), two.card(id)];
  await expect(own).toContainText("Spend… (8 + 22 motes, 6 Willpower left)");
  await choose(own, "+4 dice for 2 motes", "Stunt 2", "Willpower for a success");
  await expect(own.locator("[data-gg=roll]")).toContainText(
    /about \d+% to score · spends 2 motes, 1 Willpower/,
  );
  const line = "<img src=x onerror=alert(1)> [[1d6]] {name}";
  await own.getByLabel("Your words").fill(line);
  await gm.dice(`7 7 7 7 ${misses(9)}`);
  await one.play(id, "Roll 13 dice once");
  await expectSheet(table, "Verath", { personal: 6, peripheral: 22, willpower: 5 });
  await expect(other).toContainText(line);
  await expect(other.locator("img[src=x]")).toHaveCount(0);
  for (const card of [own, gm.card(id)])
    await expect(await openLog(card)).toContainText("Excellency +4 dice (2 personal motes)");
  await expect((await openLog(other)).locator(".gg-pool")).toHaveText("+6 dice, +1 success");
  for (const attack of await other.locator(".gg-line-attack").all())
    expect(await attack.innerHTML()).not.toMatch(/Excellency|Stunt|Willpower|mote/);

  await expect(other.locator("[data-gg=roll]")).toContainText(/\d+% to hold/);
  await openSpending(other);
  await other.getByLabel("Virtue").selectOption("valor");
  await gm.dice(`${misses(11)} | 7 7 ${misses(9)}`);
  await two.play(id, "Roll 11 dice once");
  await expect(other.locator("[data-gg=reroll]")).toContainText("4 motes");
  await expect(other.locator(".gg-primary")).toContainText("Keep this roll");
  await one.sees(id);
  expect(await own.innerHTML()).not.toMatch(/Valor|Third|Peripheral|Roll again/);
  await two.play(id, "Roll again");
  await expectSheet(table, "Ember", { personal: 9, willpower: 6, valor: 3 });
  expect(table.match(id).position.points).toEqual([0, 0]);

  await expect(own.locator("[data-gg=spending]")).toHaveAttribute("aria-expanded", "true");
  await choose(own, "Same again");
  await gm.dice(`7 7 7 7 ${misses(9)}`);
  await one.play(id, "Roll 13 dice once");
  await expectSheet(table, "Verath", { personal: 4, willpower: 4 });
  await gm.dice(misses(7));
  await two.play(id, "Roll 7 dice once");
  await other.getByLabel("Don't offer the Third Excellency").check();
  await two.play(id, "Keep this roll");
  await gm.dice(`7 7 7 7 7 ${misses(2)} | ${misses(6)}`);
  await one.play(id, "Roll 7 dice once");
  await two.play(id, "Roll 6 dice once");
  expect(table.match(id).position.points).toEqual([2, 0]);

  await resign(one, id);
  const bills = [
    "Mnemon Verath spent 4 personal motes, 2 Willpower.",
    "Ember of the Dawn spent 4 personal motes, 1 Willpower, 1 channel of Valor.",
  ];
  await expect(billsOn(gm.card(id))).toHaveText(bills);
  await expect(billsOn(own)).toHaveText([bills[0]]);
  await expect(billsOn(other)).toHaveText([bills[1]]);
  await expectSheet(table, "Ember", { personal: 9, peripheral: 33, willpower: 6, valor: 3 });
});

test("third edition: a spending is kept while rolling on, up to a limit, and what can't be paid can't be picked", async ({
  open,
}) => {
  const table = open({ system: "exaltedthird", powers: true });
  table.world.update(table.uuid("Ember"), {
    "system.motes.personal.value": 4,
    "system.motes.peripheral.value": 6,
  });
  const gm = await table.join("gm");
  const id = await gm.start("gateway", ["Ember", "Maro"], { firstAttacker: 0 });
  const two = await table.join("player2");
  const card = two.card(id);
  await openBonuses(card);
  await expect(card.locator(".gg-chips-label")).toHaveText(["Stunt", "Willpower", "Excellency"]);
  await choose(card, "Stunt 3: +2 dice, +2 successes");
  await card.getByLabel("Rolling on, attack with").selectOption({ label: "+3 dice for 3 motes" });
  await card.getByLabel("Mote limit").fill("7");
  // The general holds three attacks without seizing, and loses a Point to the fourth.
  const holds = `7 7 ${misses(7)}`;
  await gm.dice(
    [misses(12), holds, misses(10), holds, misses(7), holds, `10 10 10 ${misses(4)}`, misses(9)].join(" "),
  );
  const pools = () => table.events(id).flatMap(({ type, faces }) => (type === "attack" ? faces.length : []));
  await card.getByLabel("Mote limit").press("Enter");
  await expect(card).toContainText("Your motes, or their limit, have run out");
  expect(pools()).toEqual([12, 10]);
  await expect(card.locator(".gg-seats")).toContainText("2 peripheral motes spent");

  await two.reload();
  await openBonuses(card);
  await expect(card.getByLabel("Rolling on, attack with").locator(":checked")).toHaveText(
    "+3 dice for 3 motes",
  );
  await expect(card.getByLabel("Mote limit")).toHaveValue("7");
  await two.play(id, "Roll on");
  expect(pools()).toEqual([12, 10, 7, 7]);
  await expectSheet(table, "Ember", { personal: 0, peripheral: 4, willpower: 7 });
  await expect(card.getByRole("button", { name: "+4 dice for 4 motes" })).toBeEnabled();
  await expect(card.getByRole("button", { name: "+5 dice for 5 motes" })).toBeDisabled();
  for (let click = 0; click < 2; click++) await gm.play(id, "Take back");
  await expectSheet(table, "Ember", { personal: 4, peripheral: 6 });
});

test("the GM gives an NPC its suggested stats, powers and a budget, which no player is offered", async ({
  open,
}) => {
  const table = open({ system: "exaltedthird", powers: true });
  const gm = await table.join("gm");
  await gm.select("Sergeant");
  await gm.target("Pell");
  await gm.api("openGateway");
  const seat = gm.window.locator(".gg-place").first();
  await expect(seat.locator("[data-field=stat]")).toHaveCount(5);
  await expect(seat).toContainText("A suggestion, from its dice pools: Intelligence 3, Wits 3, War 3");
  await press(seat, "Use these");
  await expect(seat).toContainText("Attack 6 dice");
  await press(seat, "Powers");
  await expect(seat.locator(".gg-powers [data-field=stat]")).toHaveCount(2);
  await seat.getByLabel("Kind of Exalt").selectOption("Solar");
  await expect(seat.getByLabel("Valor")).toHaveCount(0);
  await expect(seat.getByLabel("War Excellencies")).not.toContainText(/Second|Third/);
  await seat.getByLabel("War Excellencies").selectOption("first");
  await seat.getByLabel("Kind of Exalt").selectOption("");
  await expect(seat).toContainText("adds nothing until");
  await seat.getByLabel("Kind of Exalt").selectOption("Solar");
  for (const [label, text] of [
    ["Personal motes", "30"],
    ["Budget of motes", "10"],
    ["Essence", "lots"],
  ]) {
    await seat.getByLabel(label).fill(text);
  }
  // The last field hasn't been left.
  await expect(seat).toContainText('Essence must be a whole number from 0 to 20, so "lots" is not used.');
  await press(seat, "Powers");
  await expect(seat).toContainText("Solar · War: First (adds dice) · motes 30 · mote budget 10");
  await expect(gm.window.getByTitle("They leave out stunts")).toContainText("are an estimate.");
  await gm.seed(1);
  await press(gm.window, "Begin");
  await table.settled();
  await expect(billsOn(gm.card())).toHaveText(
    /^Gate Sergeant spent \d+ personal motes\. Not taken from the sheet/,
  );

  const two = await table.join("player2");
  await two.select("Ember");
  await two.api("openGateway");
  await openEdit(two.window);
  await press(two.window, "Powers");
  await expect(two.window.getByLabel("Peripheral motes")).toHaveValue("33");
  await expect(two.window.getByLabel(/Budget|Cap on|Motes for/)).toHaveCount(0);
});

test("a guest sits down with a School, a Clan and a bonus of their own", async ({ open }) => {
  const table = open({ system: "l5r4", powers: true });
  const gm = await table.join("gm");
  await gm.select("Sayo");
  await gm.api("openGo");
  const [student, guest] = [0, 1].map((seat) => gm.window.locator(".gg-place").nth(seat));
  await openEdit(student);
  await expect(student).toContainText("School of Go 3 · Lion");
  await guest.locator("select").first().selectOption("guest");
  await press(guest, "Expert");
  await press(guest, "Powers");
  const typed = {
    "School of Go rank": "1",
    Clan: " Crane ",
    "Own bonus: name": "<b>Heirloom",
    "Own bonus: flat": "-2",
  };
  for (const [label, text] of Object.entries(typed)) await guest.getByLabel(label).fill(text);
  await press(gm.window, "Begin");
  await expect
    .poll(() => table.match()?.seats[1].stats)
    .toMatchObject({ school: 1, clan: "Crane", ownLabel: "<b>Heirloom", ownFlat: -2 });
});

test("the mapping window keeps powers folded, and maps them", async ({ open }) => {
  const table = open({ system: "dnd5e" });
  table.world.update(table.uuid("Ilvane"), { "system.mana": { value: 35, max: 40 } });
  const gm = await table.join("gm");
  await gm.sidebar("Settings");
  await press(gm.page, "Configure settings");
  await press(gm.page, "Map the stats");
  await gm.window.getByLabel("Preview on").selectOption(table.uuid("Ilvane"));
  await expect(gm.window.locator("tr[data-stat]")).toHaveCount(15);
  await press(gm.window, "Powers in Gateway");
  await gm.window.getByLabel("Personal motes", { exact: true }).fill("mana");
  await expect(gm.window.locator("tr[data-stat=personalMotes] .gg-preview")).toHaveText("35 mapping");
  await press(gm.window, "Powers in Gateway: 1 mapped");
  await press(gm.window, "Save");
  await expect
    .poll(() => gm.page.evaluate(() => game.settings.get("gateway-and-go", "mapping")))
    .toContain("mana");
});

test("a hopeless reroll isn't the main button", async ({ open }) => {
  const { gm, one, two, id } = await duel(open, "exalted2e");
  await gm.dice(`${"10 ".repeat(7)} | ${misses(7)}`);
  await one.play(id, "Roll 7 dice once");
  await two.play(id, "Roll 7 dice once");
  await expect(two.card(id).locator("[data-gg=reroll]")).toBeEnabled();
  await expect(two.card(id).locator(".gg-primary")).toContainText("Keep this roll");
});

test("Cancel promises only the refund that fits in the pool", async ({ open }) => {
  const { table, gm, one, id } = await duel(open, "exalted2e");
  await choose(one.card(id), "+4 dice for 2 motes");
  await gm.dice(`7 7 7 7 ${misses(7)}`);
  await one.play(id, "Roll 11 dice once");
  await expectSheet(table, "Verath", { personal: 6 });
  const { max } = table.actor("Verath").system.motes.personal;
  table.world.update(table.uuid("Verath"), { "system.motes.personal.value": max - 1 });
  await gm.api("getGame", id);
  await gm.more(id);
  await press(gm.card(id), "Cancel the game");
  await expect(gm.page.locator(".dialog")).toContainText("Mnemon Verath gets back 1 personal mote.");
});

test("one click of the GM's accepts for every NPC", async ({ open }) => {
  const table = open();
  const [gm, one] = await table.joinAll("gm", "player1");
  const seats = [table.uuid("Ilvane"), ...["Maro", "Pell"].map((name) => table.tokens(name)[0].uuid)];
  const id = await one.api("startGame", { game: "hunting-cat", seats });
  await press(gm.card(id), "Accept");
  await expect.poll(() => table.match(id).stage).not.toBe("challenge");
});
