// Connections that drop, tabs that reload, and browsers that have another version of the module.

import { expect, test } from "./support/fixtures.ts";
import { diceRolled, seated } from "./support/seated.ts";
import { press } from "./support/tab.ts";
import { ID } from "./support/table.ts";

const connectionOf = (table, user) => [...table.world.tabs].findLast(({ key }) => key === user);
const startFrog = (tab) => tab.start("spirit-frog", ["Ilvane"]);
const tray = (tab) => tab.page.locator(".gg-tray");
const notices = (tab) => tab.page.locator("#notifications");

/** Drops the GM's connection as a move is saved, so that its mark stays. Firefox does so on a reload. */
async function cutInMidSave({ table, gm, id }) {
  table.world.onWrite = ({ uuid }) => (uuid === `ChatMessage.${id}` ? "cut" : undefined);
  await press(gm.card(id), "Roll 7 dice once");
  await expect(tray(gm)).toContainText("lost its connection");
  table.world.onWrite = () => undefined;
}

test("a GM who loses the connection sends nothing meanwhile, and reloads with the button", async ({
  open,
}) => {
  const { table, gm, one, id } = await seated(open);
  const connection = connectionOf(table, "gm");
  await expect.poll(() => JSON.stringify(connection.user.flags)).not.toContain("writing");
  table.world.disconnect(connection);
  await expect(tray(gm)).toContainText("lost its connection");
  table.world.writes.length = 0;
  const start = (who) =>
    game.modules.get("gateway-and-go").api.startGame({ game: "spirit-frog", seats: [who] });
  await expect(gm.page.evaluate(start, table.uuid("Maro"))).rejects.toThrow(/lost its connection/);
  await table.world.reconnect(connection);
  await expect(startFrog(one)).rejects.toThrow(/Gamemaster lost the connection/);
  expect(table.world.writes.flatMap(({ user, uuid }) => (user === "gm" ? uuid : []))).toEqual([
    `User.${connection.user._id}`,
  ]);
  await Promise.all([gm.page.waitForEvent("load"), press(tray(gm), "Reload")]);
  await gm.ready();
  await one.play(id, "Roll 7 dice once");
  await expect(tray(gm)).not.toContainText("lost its connection");
});

test("a GM who must reload doesn't hold up a second GM", async ({ open }) => {
  const { table, gm, one, id } = await seated(open);
  const second = await table.join("gm2");
  const connection = connectionOf(table, "gm");
  table.world.disconnect(connection);
  await table.world.reconnect(connection);
  await one.play(id, "Roll 7 dice once");
  expect([await diceRolled(gm), await diceRolled(second), await one.warnings()]).toEqual([0, 7, []]);
});

test("a GM's other tab takes over from one that has reconnected", async ({ open }) => {
  const table = open();
  const [first, second, one] = await table.joinAll("gm", "gm", "player1");
  const connection = connectionOf(table, "gm");
  await expect.poll(() => JSON.stringify(connection.user.flags)).not.toContain("writing");
  const lostTab = connection.user.flags["gateway-and-go"].tab;
  table.world.disconnect(connection);
  await table.world.reconnect(connection);
  await expect(tray(second)).toContainText("lost its connection");
  await one.page.waitForFunction(
    (old) => ![old, "lost"].includes(game.users.activeGM.flags["gateway-and-go"].tab),
    lostTab,
  );
  await one.start("spirit-frog", [{ name: "Ilvane", builtIn: true }]);
  expect([(await diceRolled(first)) > 0, await diceRolled(second)]).toEqual([true, 0]);
});

test("a GM who reloads in mid-save waits for no lock", async ({ open }) => {
  const scene = await seated(open);
  const { gm, one, id } = scene;
  await cutInMidSave(scene);
  await gm.reload();
  await one.play(id, "Roll 7 dice once");
  expect(await gm.page.evaluate(() => globalThis.sandbox.notified)).toEqual([]);
});

test("after a GM's crash in mid-save, both the GM and a player who waits are told why", async ({ open }) => {
  const scene = await seated(open);
  const { table, one, id } = scene;
  await cutInMidSave(scene);
  const elsewhere = await table.join("gm");
  await press(one.card(id), "Roll 7 dice once");
  for (const tab of [elsewhere, one])
    await expect(notices(tab)).toContainText("waiting for another browser tab");
  const { user } = connectionOf(table, "gm");
  const [mark] = Object.keys(user.flags[ID]).filter((key) => key.startsWith("writing-"));
  table.world.unset(`User.${user._id}`, `flags.${ID}.${mark}`);
  await expect(one.card(id)).toContainText("Waiting for Sesus Orrin");
  for (const tab of [elsewhere, one]) await expect(notices(tab)).toBeEmpty();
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

test("versions 1.1 and this one refuse each other, whichever referees", async ({ open }) => {
  const { table, gm, one, id } = await seated(open);
  const { user } = connectionOf(table, "gm");
  // Such a tab sends no version with its requests, and has none in its name.
  const refusal = await one.page.evaluate(
    ([channel, request]) =>
      new Promise((resolve) => {
        game.socket.on(channel, ({ kind, refusal }) => kind === "answer" && resolve(refusal));
        game.socket.emit(channel, { kind: "request", id: "oldRequest000000", ...request });
      }),
    [`module.${ID}`, { tab: user.flags[ID].tab, request: { type: "cancel", card: id } }],
  );
  expect(refusal).toEqual({ code: "old-version", data: { name: "Player One" } });

  table.world.update(`User.${user._id}`, { [`flags.${ID}.tab`]: "anOldTab00000000" });
  const sent = [];
  table.world.dropsSignal = (signal) => void sent.push(signal);
  await expect(startFrog(one)).rejects.toThrow("Gamemaster still has an older version");
  expect([sent, table.matches.length, await diceRolled(gm)]).toEqual([[], 1, 0]);
});
