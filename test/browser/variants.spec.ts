import { expect, test } from "./support/fixtures.ts";
import { openEdit, openLog, press } from "./support/tab.ts";

test("Hunting Cat for six, from the dialog: the attacker names the prey, and the card fits the sidebar", async ({
  open,
}) => {
  const table = open();
  const gm = await table.join("gm");
  await gm.select("Ilvane", "Orrin", "Maro", "Abbess", "Pell");
  await gm.api("openGateway");
  await press(gm.window, /^Hunting Cat/);
  await press(gm.window, "Add a seat");
  await gm.window.getByRole("combobox", { name: "Seat 6" }).selectOption({ label: "Legion Cadet (2)" });
  await gm.dice("9 1 1 1 1 1 | 10 7 7 2 2 2 2 | 10 2 2");
  await press(gm.window, "Begin");
  // The first NPC is offered, and not the other player's character who sits before him.
  await expect(gm.card().getByLabel("Prey").locator(":checked")).toHaveText("General Tepet Maro");
  await gm.card().getByLabel("Prey").selectOption("5");
  const { id } = table.match();
  await gm.play(id, "Roll 7 dice once");
  expect(table.events(id)[2]).toMatchObject({ type: "defence", seat: 5, successes: 1 });
  await expect(await openLog(gm.card())).toContainText("tens count once");
  expect(
    await gm
      .card()
      .evaluate((card) =>
        [...card.querySelectorAll("*")].every((each) => each.getBoundingClientRect().right <= innerWidth),
      ),
  ).toBe(true);
  await gm.play(id, "Play out");
  const { position } = await table.settled(id);
  expect(position.exits.filter((exit) => exit === null)).toHaveLength(
    position.result.winner === null ? 0 : 1,
  );
  expect(table.record("Ilvane").history[0].opponents).toHaveLength(5);
});

test("Guardian Gate passes the attack, under the house rules that it began with", async ({ open }) => {
  const table = open();
  const gm = await table.join("gm");
  await gm.sidebar("Settings");
  await press(gm.page, "Configure settings");
  const rule = gm.page.getByLabel("Gateway: a tied defence");
  await rule.selectOption({ label: "The attacker scores a Point" });
  await gm.page.waitForFunction(() => game.settings.get("gateway-and-go", "tiedDefence") === "scores");
  const id = await gm.start("guardian-gate", ["Ilvane", "Orrin"], { firstAttacker: 0 });
  await rule.selectOption({ label: "The defence holds" });
  await gm.sidebar("Chat");
  await gm.dice("7 7 7 2 2 2 2 | 7 2 2 2 2 2");
  await gm.play(id, "Roll 7 dice once");
  await gm.play(id, "Roll 6 dice once");
  expect(table.match(id).position).toMatchObject({ points: [1, 0], attacker: 1 });
  await expect(gm.card(id)).toContainText("Round 1 · 10 min");
});

test("a player plays Spirit Frog with no GM online, and is told why nothing is open to train", async ({
  open,
}) => {
  const table = open();
  const two = await table.join("player2");
  await two.api("openGateway");
  await press(two.window, /^Spirit Frog/);
  await openEdit(two.window);
  await expect(two.window.getByLabel("Training hours go to")).toHaveValue("doctrine");
  await press(two.window, "Begin");
  await expect(two.card()).toContainText(/0 of 5 banked.*Each success past 5 is banked/s);
  const { id } = table.match();
  await two.dice("10 10 10 2 2 2 2 | 7 7 7 2 2 2 2 | 10 10 7 2 2 2 2 | 10 10 2 2 2 2 2");
  for (let roll = 0; roll < 3; roll++) await two.play(id, "Roll 7 dice once");
  await expect(two.card()).toContainText(/3 of 5 banked.*Each success past 2 is banked/s);
  await two.play(id, "Roll 7 dice once");
  await expect(two.card()).toContainText("4 hours of Lore (Immaculate Doctrine) training, with a tutor");
  expect(table.record("Orrin").results["spirit-frog"].wins).toBe(1);

  table.world.update(table.uuid("Orrin"), {
    "system.abilities.lore.specialties": [{ name: "Immaculate Doctrine", value: 3 }],
  });
  await table.settled(await two.start("spirit-frog", [{ name: "Orrin", builtIn: true }]));
  await expect(two.card()).toContainText("There is nothing to train: Lore is as high as this game teaches");
});

test("players see the odds only by the GM's leave", async ({ open }) => {
  const table = open();
  const [gm, one] = await table.joinAll("gm", "player1");
  const id = await gm.start("gateway", ["Ilvane", "Orrin"], { firstAttacker: 0 });
  await one.play(id, "Accept");
  await expect(gm.card(id).locator(".gg-win-chance")).toHaveText([/^\d+% to win$/, /^\d+% to win$/]);
  await expect(one.card(id).locator(".gg-win-chance")).toHaveCount(0);
  table.set("playersSeeOdds", true);
  await expect(one.card(id).locator(".gg-win-chance")).toHaveCount(2);
});

test("in Hunting Cat, the prey that a player named survives a reload", async ({ open }) => {
  const table = open();
  const gm = await table.join("gm");
  await gm.seed(1);
  const id = await gm.start("hunting-cat", ["Ilvane", "Maro", "Pell"], { firstAttacker: 0 });
  const one = await table.join("player1");
  await one.card(id).getByLabel("Prey").selectOption({ label: "Ragara Pell" });
  await gm.dice("7 7 2 2 2 2 2 | 7 2 2 2 2 2");
  await one.play(id, "Roll 7 dice once");
  await one.reload();
  await expect(one.card(id).getByLabel("Prey").locator(":checked")).toHaveText("Ragara Pell");
});
