import { expect, test } from "vitest";
import { seated, withGM } from "./support/scenes.ts";

// Ilvane attacks with seven dice, and Orrin defends with four.
const [ATTACK, DEFENCE] = ["7 7 2 2 2 2 2", "7 2 2 2"];
const point = (against, change = 1) => ({ type: "point", against, change });
const hand = (card, act, more) => ({ type: "intervene", card, act, ...more });

test("a Point between rounds counts at once, reaches the record, and can be taken back", async () => {
  const { world, gm, id } = await seated();
  await gm.ask(hand(id, point(1), { reason: " A  loaded piece ", isReasonSecret: true }));
  expect(world.match(id).position).toMatchObject({ points: [1, 0], against: [0, 1] });
  expect(world.match(id).recent.at(-1)).toMatchObject({ reason: "A loaded piece", waits: false });
  expect(world.record("Ilvane").playing).toMatchObject([{ points: 1 }]);
  await gm.takeBack(id);
  expect(world.match(id).position.points).toEqual([0, 0]);
  expect(world.record("Ilvane").playing).toMatchObject([{ points: 0 }]);
});

test("a Point and a call in mid-round wait for its end, and the called game gives its hours", async () => {
  const { world, gm, one, two, id } = await seated();
  world.dice(`${ATTACK} | ${DEFENCE}`);
  await one.move(id, 0);
  await gm.ask(hand(id, point(0)));
  await gm.ask(hand(id, { type: "call" }));
  expect(world.match(id)).toMatchObject({ stage: "playing", position: { points: [0, 0] } });
  expect(world.match(id).recent.at(-1).waits).toBe(true);
  expect(await gm.request(hand(id, point(1)))).toBe("no-ruling");
  await two.move(id, 1);
  expect(world.match(id).position.result).toEqual({ ending: "win", winner: 1, how: "called" });
  expect(world.record("Orrin").results.gateway.wins).toBe(1);
  expect(world.record("Orrin").history.at(-1).hours).not.toEqual([]);
});

test("a new standing bonus joins the next roll, and a take-back restores the old one", async () => {
  const { world, gm, one, id } = await seated();
  await gm.ask(hand(id, { type: "bonus", seat: 0, bonus: { dice: -5 } }));
  world.dice("7 7");
  await one.move(id, 0);
  expect(world.match(id).recent.at(-1).faces).toEqual([7, 7]);
  await gm.takeBack(id);
  expect(world.match(id).seats[0].bonus).toEqual({ dice: -5 });
  await gm.takeBack(id);
  expect(world.match(id).seats[0].bonus).toEqual({});
});

test("a card still opens after any number of changes between two rolls", async () => {
  const { world, gm, id } = await seated();
  for (let count = 0; count < 110; count++)
    await gm.ask(hand(id, { type: "bonus", seat: 1, bonus: { dice: count % 5 } }));
  expect(world.match(id).seats[1].bonus).toEqual({ dice: 4 });
});

test.each([
  ["gateway", "one", point(1), "gm-only"],
  ["gateway", "gm", point(1, -1), "no-ruling"],
  ["gateway", "gm", point(4), "malformed"],
  ["gateway", "gm", { type: "bonus", seat: 0, bonus: { kept: 1 } }, "bad-bonus"],
  ["go", "gm", point(1), "no-ruling"],
  ["go", "gm", { type: "call" }, "no-ruling"],
  ["go", "gm", { type: "bonus", seat: 0, bonus: { kept: 1 } }, null],
])("in %s, %s asking for %j gets %s", async (game, who, act, answer) => {
  const scene = await seated(game);
  expect(await scene[who].request(hand(scene.id, act))).toBe(answer);
});

test("a game ends at its round limit", async () => {
  const { world, gm } = await withGM("exalted2e");
  const id = await gm.start("gateway", ["Ilvane", "Orrin"], { firstAttacker: 0, roundLimit: 2 });
  world.dice(`${ATTACK} | ${DEFENCE} | ${ATTACK} | ${DEFENCE}`);
  const { position } = await gm.playOut(id);
  expect(position).toMatchObject({ round: 2, result: { ending: "draw", how: "limit" } });
});
