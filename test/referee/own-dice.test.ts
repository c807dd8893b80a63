import { expect, test } from "vitest";
import { seated, SPEND_VOID, withGM } from "./support/scenes.ts";

const roll = (card, throws, move = { type: "roll" }) => ({
  type: "move",
  card,
  seat: 0,
  revision: 0,
  move,
  throws,
});

test("dice that are entered are checked for permission, number and faces, and a refusal costs nothing", async () => {
  const { world, one, id } = await seated("go");
  const before = [world.snapshot(), world.match(id)];
  const pool = [9, 8, 7, 6, 5, 4, 3];
  for (const [throws, code] of [
    [[], "pool-changed"],
    [[pool.slice(1)], "pool-changed"],
    [[pool, [4]], "pool-changed"],
    [[pool.with(0, 10)], "pool-changed"],
    ...[0, 11, 2.5].map((face) => [[pool.with(0, face)], "bad-face"]),
    [[pool.with(0, "9")], "malformed"],
  ])
    expect(await one.request(roll(id, throws, SPEND_VOID)), JSON.stringify(throws)).toBe(code);
  one.user.mayEnterDice = false;
  expect(await one.request(roll(id, [pool], SPEND_VOID))).toBe("no-manual-rolls");
  expect([world.snapshot(), world.match(id)]).toEqual(before);

  one.user.mayEnterDice = true;
  await one.ask(roll(id, [pool.with(0, 10), [4]], SPEND_VOID));
  expect(world.events(id)[0]).toMatchObject({ total: 14 + 8 + 7 + 6, byHand: true });
});

test("the built-in player's reply to an entered roll is rolled as usual, and isn't marked", async () => {
  const { world, gm } = await withGM();
  const id = await gm.start("gateway", ["Ilvane", "Maro"], { firstAttacker: 0 });
  world.dice("7 ".repeat(30));
  await gm.ask(roll(id, [[2, 2, 2, 2, 2, 2, 7]]));
  expect(
    world
      .events(id)
      .slice(0, 2)
      .map(({ type, byHand }) => [type, byHand]),
  ).toEqual([
    ["attack", true],
    ["defence", undefined],
  ]);
});
