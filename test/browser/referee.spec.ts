import { expect, test } from "./support/fixtures.ts";
import { diceRolled, seated } from "./support/seated.ts";
import { openBonuses, press } from "./support/tab.ts";
import { ID } from "./support/table.ts";

const QUIET_ATTACK = "7 7 2 2 2 2 2";

test("a double click and a click on a stale card each make one move", async ({ open }) => {
  const { table, gm, one, id } = await seated(open);
  await gm.dice(`${QUIET_ATTACK} | 7 2 2 2`);
  table.world.delay = (user) => (user === "player1" ? 700 : 0);
  await one.card(id).getByRole("button", { name: "Roll 7 dice once" }).dblclick();
  await expect(one.card(id)).toContainText("Waiting for Sesus Orrin");
  table.world.delay = () => 0;
  await gm.play(id, "Roll 4 dice once");
  const stale = { type: "move", card: id, seat: 0, revision: 0, move: { type: "roll" } };
  expect(await one.request(stale)).toBe("stale");
  expect(table.events(id).map(({ type }) => type)).toEqual(["attack", "defence"]);
});

test("two players who roll at once both have their roll", async ({ open }) => {
  const { table, one, two, id } = await seated(open, "go");
  table.world.delay = () => 400;
  await Promise.all([one, two].map((tab) => press(tab.card(id), /^Roll \d/)));
  await expect
    .poll(() =>
      table
        .events(id)
        .filter(({ type }) => type === "opening")
        .map(({ seat }) => seat)
        .sort(),
    )
    .toEqual([0, 1]);
  expect([await one.warnings(), await two.warnings()]).toEqual([[], []]);
});

test("two GMs, a GM in two tabs and a GM who joins in mid-game make one referee, one roll and one award", async ({
  open,
}) => {
  const table = open();
  const second = await table.join("gm2");
  const id = await second.start("gateway", ["Ilvane", "Orrin"], { firstAttacker: 0 });
  const [one, first, twin] = await table.joinAll("player1", "gm", "gm");
  await twin.dice(QUIET_ATTACK);
  await one.play(id, "Roll 7 dice once");
  expect(await Promise.all([second, first, twin, one].map(diceRolled))).toEqual([0, 0, 7, 0]);

  await twin.page.close();
  await press(second.card(id), "More");
  await second.play(id, "Play out");
  await table.settled(id);
  expect([await diceRolled(second), (await diceRolled(first)) > 0]).toEqual([0, true]);
  expect(table.record("Orrin")).toMatchObject({ training: { war: { tutored: 4 } }, history: [{ id }] });
});

test("with no GM the card says that it waits, and the game goes on when one returns", async ({ open }) => {
  const { table, gm, one, id } = await seated(open);
  await gm.page.close();
  await expect(one.card(id)).toContainText("Waiting for a GM");
  await press(one.card(id), "Roll 7 dice once");
  await one.warned(/No GM is online/);
  await table.join("gm");
  await expect(one.card(id)).not.toContainText("Waiting for a GM");
  await one.play(id, "Roll 7 dice once");
  expect(table.events(id)).toHaveLength(1);
});

test("a lost answer is asked for again without a second roll, and a silent referee times out in view", async ({
  open,
}) => {
  const { table, gm, one, two, id } = await seated(open);
  await gm.dice(QUIET_ATTACK);
  let lost = 0;
  table.world.dropsSignal = ({ kind }) => kind === "answer" && ++lost === 1;
  await one.play(id, "Roll 7 dice once");
  await expect.poll(() => lost).toBe(2);
  table.world.dropsSignal = () => true;
  await press(two.card(id), "Roll 4 dice once");
  await two.warned(/did not answer/);
  expect([table.events(id).length, await one.warnings()]).toEqual([1, []]);
});

test("a write that fails or is cancelled is told of, and trying again finishes the job", async ({ open }) => {
  const { table, gm, one, id } = await seated(open);
  table.world.onWrite = ({ uuid }) => (uuid === `ChatMessage.${id}` ? "fail" : undefined);
  await openBonuses(one.card(id));
  await one.card(id).getByLabel("Dice", { exact: true }).fill("2");
  await press(one.card(id), "Roll 9 dice once");
  await one.warned(/could not save the chat card: the disk is full/);
  await expect(one.card(id).getByRole("button", { name: "Roll 9 dice once" })).toBeVisible();
  expect(table.match(id).revision).toBe(0);

  table.world.onWrite = () => undefined;
  await gm.page.evaluate(
    () => (globalThis.veto = Hooks.on("preUpdateActor", ({ name }) => !name.includes("Orrin"))),
  );
  await press(gm.card(id), "More");
  await gm.play(id, "Play out");
  await gm.warned(/did not save Sesus Orrin. Another module/);
  await expect(one.card(id)).toContainText("has not been saved to every character");
  await gm.page.evaluate(() => Hooks.off("preUpdateActor", globalThis.veto));
  await press(one.card(id), "Try again");
  await table.settled(id);
  expect(["Ilvane", "Orrin"].map((name) => table.record(name).history.length)).toEqual([1, 1]);
});

test("requests for another's seat, malformed ones and forgeries are refused, and change no actor", async ({
  open,
}) => {
  const { table, gm, one, two, id } = await seated(open);
  const tournament = await gm.api("startTournament", {
    game: "gateway",
    start: false,
    entrants: ["Maro", "Pell"].map((name) => table.uuid(name)),
  });
  const actors = JSON.stringify(table.world.database.all("Actor"));
  const move = { type: "move", card: id, seat: 0, revision: 0, move: { type: "roll" } };
  expect(await two.request(move)).toBe("not-owner");
  expect(await two.request(null)).toBe("malformed");
  expect(await two.request({ type: "restore", tournament })).toBe("gm-only");

  const [card, journal] = ["forgedCard000000", "forgedJournal000"];
  const flags = { [ID]: { match: JSON.stringify({ ...table.match(id), id: card }) } };
  await one.page.evaluate((data) => ChatMessage.create(data, { keepId: true }).then(() => {}), {
    _id: card,
    flags,
  });
  const copied = { ...table.world.database.find("JournalEntry", tournament), _id: journal };
  await one.page.evaluate((data) => JournalEntry.create(data, { keepId: true }).then(() => {}), copied);
  expect(await one.request({ ...move, card })).toBe("forged");
  await gm.reload();
  await expect(gm.card(card)).toContainText("Unverified");
  await expect(gm.card(card).getByRole("button", { name: /Roll|More/ })).toHaveCount(0);
  await gm.api("openTournament", journal);
  await expect(gm.window).toContainText("journal entry is Unverified");
  table.world.delete(`ChatMessage.${card}`);
  await gm.dice(QUIET_ATTACK);
  await one.play(id, "Roll 7 dice once");
  expect(JSON.stringify(table.world.database.all("Actor"))).toBe(actors);
});

test("a resignation confirmed while an earlier request is unanswered isn't dropped", async ({ open }) => {
  const { table, gm, one, id } = await seated(open);
  await gm.dice(QUIET_ATTACK);
  await press(one.card(id), "More");
  table.world.dropsSignal = ({ kind }) => kind === "answer";
  await one.play(id, "Roll 7 dice once");
  await press(one.card(id), "Resign");
  await one.confirm();
  table.world.dropsSignal = () => false;
  expect((await table.settled(id)).position.result).toMatchObject({ winner: 1, how: "resignation" });
});
