import { expect, test } from "vitest";
import { seated } from "./support/scenes.ts";

const roll = (card) => ({ type: "move", card, seat: 0, revision: 0, move: { type: "roll" } });

/** Has the GM's tab go as it saves a card. */
async function goInMidSave(how) {
  const scene = await seated();
  const { world, gm, id } = scene;
  gm.send({ type: "playOut", card: id });
  while (!world.network.inFlight.some(({ uuid }) => uuid?.startsWith("Chat"))) await world.network.step();
  gm[how]();
  return scene;
}

test("a GM who reloads in mid-save waits for nothing", async () => {
  const { world, one, id } = await goInMidSave("leave");
  const before = world.now;
  await world.join("gm");
  expect(await one.request(roll(id))).toBeNull();
  expect(world.now - before).toBeLessThan(2000);
});

test("after a crash in mid-save, the GM and a player who waits are told why, until play goes on", async () => {
  const { world, one, id } = await goInMidSave("close");
  const [gm, before] = [world.open("gm"), world.now];
  const sent = one.send(roll(id));
  while (world.now - before < 10_000) await world.network.step();
  expect([gm.notices, one.notices, sent.refusal]).toEqual([1, 1, undefined]);
  await world.idle();
  expect([gm.notices, one.notices, sent.refusal]).toEqual([0, 0, null]);
});

test("a tab that has reconnected writes only that it is lost", async () => {
  const { world, gm, one, id } = await seated();
  gm.disconnect();
  world.network.writes.length = 0;
  gm.reconnect();
  world.clearLog();
  expect(await one.request({ type: "retry", card: id })).toBe("must-reload");
  expect(world.network.writes.map(({ uuid }) => uuid)).toEqual([gm.user.uuid]);
});

test("a GM who must reload holds up no second GM, and referees again afterwards", async () => {
  const { world, gm, one, id } = await seated();
  const second = await world.join("gm2");
  gm.disconnect();
  gm.reconnect();
  expect(await one.request(roll(id))).toBeNull();
  expect([gm.diceRolled, second.diceRolled]).toEqual([0, 7]);
  gm.leave();
  const reloaded = await world.join("gm");
  expect(world.refereeTab).toBe(reloaded);
});

test("a GM's other tab takes over from one that crashed, once a request goes unanswered", async () => {
  const { world, gm, one, id } = await seated();
  (await world.join("gm")).close();
  expect([await one.request(roll(id)), gm.diceRolled]).toEqual([null, 7]);
});

test.each([
  ["1.0.0", "2.0.0", "gm"],
  ["2.0.0", "1.0.0", "player1"],
  ["", "1.0.0", "gm"],
])(
  "a GM with version '%s' and a player with '%s' play nothing, and %s must reload",
  async (gms, players, name) => {
    const { world, gm, one, id } = await seated();
    for (const tab of [gm, one]) tab.leave();
    const [, player] = [world.open("gm", gms), world.open("player1", players)];
    await world.idle();
    await expect(player.ask(roll(id))).rejects.toMatchObject({ code: "old-version", data: { name } });
    expect(world.match(id).revision).toBe(0);
  },
);
