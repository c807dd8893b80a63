import { expect, test } from "vitest";
import { withGM } from "./support/scenes.ts";

test("a title, stakes and a round limit are tidied and kept, and bad ones are refused by name", async () => {
  const { world, gm } = await withGM();
  const terms = { title: "  The salon\n game ", stakes: "A <horse>", roundLimit: 12 };
  const id = await gm.start("gateway", ["Ilvane", "Orrin"], terms);
  expect(world.match(id)).toMatchObject({ ...terms, title: "The salon game" });
  for (const [options, code, what] of [
    [{ title: "x".repeat(81) }, "line-too-long", "title"],
    [{ stakes: "x".repeat(1e6) }, "line-too-long", "stakes"],
    ...[0, 1001, 2.5].map((roundLimit) => [{ roundLimit }, "bad-whole", "roundLimit"]),
  ])
    await expect(gm.start("gateway", ["Ilvane", "Orrin"], options)).rejects.toMatchObject({
      code,
      data: { what },
    });
  await expect(gm.start("spirit-frog", ["Orrin"], { roundLimit: 2 })).rejects.toMatchObject({
    code: "no-round-limit",
  });
});

test("a guest's stat that is out of range is refused by name", async () => {
  const { world, gm } = await withGM("exalted2e");
  const seats = [21, 2].map((war) => ({ who: { name: "Guest", stats: { intelligence: 2, wits: 2, war } } }));
  const sent = gm.send({ type: "start", game: "gateway", seats });
  await world.idle();
  expect(sent.refusal).toMatchObject({ code: "bad-stat", data: { stat: "war", value: "21" } });
});

test("a game that the GM sets up for one player goes on without the GM, unless it has the GM's own terms", async () => {
  const { world, gm } = await withGM();
  const plain = await gm.start("spirit-frog", ["Orrin"]);
  const handicapped = await gm.start("spirit-frog", [{ name: "Orrin", bonus: { dice: -1 } }]);
  const shared = await gm.start("gateway", ["Orrin", "Ilvane"], { firstAttacker: 0 });
  const two = await world.join("player2");
  gm.close();
  const roll = (card) => two.request({ type: "move", card, seat: 0, revision: 0, move: { type: "roll" } });
  expect([await roll(plain), await roll(handicapped), await roll(shared)]).toEqual([
    null,
    "author-away",
    "no-gm",
  ]);
});

test("a card is posted with all that needs no actor, and changed only after the actors are", async () => {
  const { world, gm } = await withGM();
  const writesOf = async (started) => {
    world.network.writes.length = 0;
    await started();
    const writes = world.network.writes.filter(({ uuid }) => !uuid.startsWith("User"));
    return writes.map(({ action, uuid }) => `${action} ${uuid.split(".")[0]}`);
  };
  const guest = { name: "A monk", stats: { intelligence: 3, lore: 3 } };
  expect(
    await writesOf(() => gm.ask({ type: "start", game: "spirit-frog", seats: [{ who: guest }] })),
  ).toEqual(["create ChatMessage"]);
  expect(await writesOf(() => gm.start("spirit-frog", ["Abbess"], { downtime: 3 }))).toEqual([
    "create ChatMessage",
    "update Actor",
    "update ChatMessage",
  ]);
});
