import { expect, test } from "./support/fixtures.ts";
import { openBonuses, press } from "./support/tab.ts";
import { ID } from "./support/table.ts";

const QUIET_ATTACK = "7 7 2 2 2 2 2";

async function seated(open, game = "gateway") {
  const table = open({ system: game === "go" ? "l5r4" : "exalted2e" });
  const gm = await table.join("gm");
  const id = await gm.start(
    game,
    game === "go" ? ["Haruna", "Kenta"] : ["Ilvane", "Orrin"],
    game === "go" ? {} : { firstAttacker: 0 },
  );
  const [one, two] = await table.joinAll("player1", "player2");
  return { table, gm, one, two, id };
}

const diceRolled = (tab) => tab.page.evaluate(() => globalThis.sandbox.dice.rolled);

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

const connectionOf = (table, user) => [...table.world.tabs].findLast(({ key }) => key === user);
const startFrog = (tab) => tab.start("spirit-frog", ["Ilvane"]);

test("a GM who loses the connection sends nothing meanwhile, and everyone is told who must reload", async ({
  open,
}) => {
  const { table, gm, one, id } = await seated(open);
  const connection = connectionOf(table, "gm");
  table.world.disconnect(connection);
  await gm.warned(/Reload it/);
  table.world.writes.length = 0;
  const start = (who) =>
    game.modules.get("gateway-and-go").api.startGame({ game: "spirit-frog", seats: [who] });
  await expect(gm.page.evaluate(start, table.uuid("Maro"))).rejects.toThrow(/lost its connection/);
  table.world.reconnect(connection);
  await expect(startFrog(one)).rejects.toThrow(/Gamemaster lost the connection/);
  expect(table.world.writes.filter(({ user }) => user === "gm")).toEqual([]);
  await gm.reload();
  expect(
    await one.request({ type: "move", card: id, seat: 0, revision: 0, move: { type: "roll" } }),
  ).toBeNull();
});

test("a GM's other tab takes over from one that has reconnected", async ({ open }) => {
  const table = open();
  const [first, second, one] = await table.joinAll("gm", "gm", "player1");
  const connection = connectionOf(table, "gm");
  await expect.poll(() => JSON.stringify(connection.user.flags)).not.toContain("writing");
  const lostTab = connection.user.flags["gateway-and-go"].tab;
  table.world.disconnect(connection);
  table.world.reconnect(connection);
  await second.warned(/Reload it/);
  await one.page.waitForFunction((old) => game.users.activeGM.flags["gateway-and-go"].tab !== old, lostTab);
  await one.start("spirit-frog", [{ name: "Ilvane", builtIn: true }]);
  expect([(await diceRolled(first)) > 0, await diceRolled(second)]).toEqual([true, 0]);
});

test("a GM's second tab waits for the first one's stalled write, and loses nothing to it", async ({
  open,
}) => {
  const { table, two, id } = await seated(open, "go");
  const connection = connectionOf(table, "gm");
  const stalled = new Promise((resolve) => {
    table.world.onWrite = ({ data }) => {
      // The actor's write comes next.
      if (!JSON.stringify(data).includes("backup-")) return;
      table.world.onWrite = () => undefined;
      resolve({ letThrough: table.world.stall(connection) });
    };
  });
  void two
    .request({ type: "move", card: id, seat: 1, revision: 0, move: { type: "roll", void: true } })
    .catch(() => {});
  const { letThrough } = await stalled;
  const twin = await table.join("gm");
  const resigned = two.request({ type: "move", card: id, seat: 1, revision: 1, move: { type: "resign" } });
  await expect(twin.page.locator("#notifications")).toContainText("waiting for another browser tab");
  expect(table.match(id).stage).toBe("playing");
  letThrough();
  expect(await resigned).toBeNull();
  expect([table.record("Kenta"), table.voidPoints("Kenta")]).toMatchObject([
    { playing: [], history: [{ id }] },
    1,
  ]);
});

test("a request between two versions is refused, with the name of whoever has the older", async ({
  open,
}) => {
  const table = open();
  const [, one] = await table.joinAll("gm", "player1");
  for (const [version, name] of [
    ["99.0.0", "Gamemaster"],
    ["0.0.1", "Player One"],
  ]) {
    await one.page.evaluate((given) => (game.modules.get("gateway-and-go").version = given), version);
    await expect(startFrog(one)).rejects.toThrow(`${name} still has an older version`);
  }
  expect(table.matches).toEqual([]);
});
