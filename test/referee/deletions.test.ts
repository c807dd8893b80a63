import { expect, test } from "vitest";
import { isAllowed } from "../../src/referee/match/permissions.ts";
import { SPEND_VOID, underWay, withGM } from "./support/scenes.ts";

test("a game goes on when an actor or a token is deleted", async () => {
  const { world, gm } = await withGM();
  const token = world.tokens("Cadet")[0].uuid;
  const id = await gm.start("hunting-cat", ["Ilvane", "Pell", token], { firstAttacker: 0 });
  world.delete(token);
  world.delete(world.uuid("Pell"));
  expect((await gm.playOut(id)).settled).toBe(true);
  expect(world.record("Ilvane")).toMatchObject({ playing: [], history: [{ id }] });
  expect(world.reported).toEqual([]);
});

test("a deleted card frees its actors and their Void Points, at once or when a GM is back", async () => {
  const { world, gm } = await withGM("l5r4");
  const state = () => [
    world.voidPoints("Kenta"),
    world.record("Kenta").playing,
    world.record("Haruna").playing,
  ];
  await gm.move(await gm.start("go", ["Kenta", "Haruna"]), 0, SPEND_VOID);
  expect(world.voidPoints("Kenta")).toBe(1);
  world.clearLog();
  await world.idle();
  expect(state()).toEqual([2, [], []]);

  const id = await gm.start("go", ["Kenta", "Haruna"]);
  await gm.move(id, 0, SPEND_VOID);
  expect(world.voidPoints("Kenta")).toBe(1);
  gm.close();
  world.delete(`ChatMessage.${id}`);
  await world.join("gm");
  expect(state()).toEqual([2, [], []]);
});

test("a table's game can be cancelled once its tournament is deleted", async () => {
  const { world, gm, id, tournament } = await underWay();
  expect(await gm.request({ type: "cancel", card: id })).toBe("tournament-table");
  world.delete(`JournalEntry.${tournament}`);
  expect(isAllowed(gm.tabletop, "cancel", world.match(id))).toBe(true);
  await gm.ask({ type: "cancel", card: id });
  expect(world.match(id)).toMatchObject({ stage: "cancelled", settled: true });
});
