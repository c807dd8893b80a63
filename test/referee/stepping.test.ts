import { expect, test } from "vitest";
import { byHand, controls, seated, step, withGM } from "./support/scenes.ts";

test("the GM steps through NPCs' game by a move or a Point, and each step is one take-back", async () => {
  const { world, gm } = await withGM();
  const id = await gm.start("gateway", byHand("Maro", "Pell"), { firstAttacker: 0 });
  const one = await world.join("player1");
  expect(await step(one, id, "move")).toBe("gm-only");
  world.dice("7 7 2 2 2 2 2 2 2 2");
  await step(gm, id, "move");
  expect(world.match(id).position).toMatchObject({ round: 1, next: "defence" });
  world.dice("7 2 2 2 2 2 | 10 10 10 10 2 2 2 2 2 2 | 7 2 2 2 2 2");
  await step(gm, id, "point");
  expect(world.match(id).position).toMatchObject({ round: 2, next: "attack", against: [0, 1] });
  expect(controls(world, id)).toEqual(["player", "player"]);
  expect(await gm.request({ type: "step", card: id, until: "move", revision: 1 })).toBe("stale");
  await gm.takeBack(id);
  expect(world.match(id).position).toMatchObject({ round: 1, next: "defence" });
  expect(await step(gm, await gm.start("gateway", ["Orrin", "Abbess"], { firstAttacker: 0 }), "move")).toBe(
    "not-npcs",
  );
});

test("a take-back leaves each seat with whoever plays it, and the built-in player waits for the GM", async () => {
  const { world, gm, one, id } = await seated();
  const control = (tab, seat, to) => tab.ask({ type: "control", card: id, seat, control: to });
  await gm.playOut(id);
  await gm.takeBack(id);
  expect(controls(world, id)).toEqual(["player", "player"]);

  await control(gm, 1, "built-in");
  world.dice("7 7 2 2 2 2 2 | 7 2 2 2");
  await one.move(id, 0);
  await control(gm, 1, "player");
  await gm.takeBack(id);
  expect(controls(world, id)).toEqual(["player", "player"]);
  expect(await step(gm, id, "player")).toBe("stale");

  world.dice("7 7 2 2 2 2 2");
  await control(one, 0, "built-in");
  await gm.takeBack(id);
  expect([controls(world, id), world.match(id).position.next]).toEqual([["built-in", "player"], "attack"]);
  world.dice("7 7 2 2 2 2 2");
  await step(gm, id, "player");
  expect(world.match(id).position.next).toBe("defence");
});
