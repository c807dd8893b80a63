import { expect, test } from "vitest";
import { byHand, step, withGM } from "./support/scenes.ts";
import { userId } from "./support/world.ts";

const POINT = "10 10 8 8 7 2 2 | 7 2 2 2 2 2 2 2 2 2";

test("an onlooker backs one player until the first Point, and a player or an outsider never does", async () => {
  const { world, gm } = await withGM();
  const id = await gm.start("gateway", byHand("Ilvane", "Maro"), { firstAttacker: 0 });
  const secret = await gm.start("gateway", ["Ilvane", "Pell"], { firstAttacker: 0, private: true });
  const [one, two] = await world.joinAll("player1", "player2");
  const back = (tab, options) => tab.request({ type: "back", card: id, seat: 0, ...options });
  expect(await back(one)).toBe("not-onlooker");
  expect(await back(two, { card: secret })).toBe("no-card");
  expect(await back(two, { seat: 2 })).toBe("malformed");
  expect(await back(two, { wager: "x".repeat(121) })).toBe("line-too-long");
  await back(two, { seat: 1 });
  world.dice(POINT);
  await gm.move(id, 0);
  await back(two, { wager: " a jar of wine " });
  await gm.move(id, 1);
  expect(await back(two, { seat: 1 })).toBe("backing-closed");
  expect(world.match(id).backers).toMatchObject([
    { user: userId("player2"), seat: 0, wager: "a jar of wine" },
  ]);
});

test("in Go, backing closes at the first Focus", async () => {
  const { world, gm } = await withGM("l5r4");
  const id = await gm.start("go", byHand("Tetsu", "Jin"));
  const two = await world.join("player2");
  const back = () => two.request({ type: "back", card: id, seat: 0 });
  while (!world.match(id).recent.some(({ type }) => type === "focus")) {
    expect(await back()).toBeNull();
    expect(await step(gm, id, "move")).toBeNull();
  }
  expect(await back()).toBe("backing-closed");
});

test.each(["counts at once", "waits for the round's end"])(
  "backing closes at a Point from the GM that %s",
  async (when) => {
    const { world, gm } = await withGM();
    const id = await gm.start("gateway", byHand("Ilvane", "Maro"), { firstAttacker: 0 });
    const two = await world.join("player2");
    world.dice(POINT);
    if (when !== "counts at once") await gm.move(id, 0);
    await gm.ask({ type: "intervene", card: id, act: { type: "point", against: 1, change: 1 } });
    expect(world.match(id).recent.at(-1).waits).toBe(when !== "counts at once");
    expect(await two.request({ type: "back", card: id, seat: 0 })).toBe("backing-closed");
  },
);

test("a wager doesn't make a move stale that was clicked at the same time", async () => {
  const { world, gm } = await withGM();
  const id = await gm.start("gateway", byHand("Ilvane", "Maro"), { firstAttacker: 0 });
  const two = await world.join("player2");
  const { revision } = world.match(id);
  await two.ask({ type: "back", card: id, seat: 0 });
  expect(await gm.request({ type: "move", card: id, seat: 0, revision, move: { type: "roll" } })).toBeNull();
  expect(world.match(id).backers).toHaveLength(1);
});
