import { expect, test } from "vitest";
import { readNotice } from "../../src/referee/store/notices.ts";
import { allowWrites, failWrites } from "./support/faults.ts";
import { cardOf, seated, withGM } from "./support/scenes.ts";
import { userId } from "./support/world.ts";

const endingLines = (world) => world.tabletop.messages().filter((each) => readNotice(each)?.kind === "ended");
const talk = (world) => world.create("ChatMessage", { author: userId("player2"), content: "Tea?" });

test("a game that ends up the log gets one line, for its own readers, which a take-back removes", async () => {
  const { world, gm } = await withGM();
  await gm.playOut(await gm.start("gateway", ["Ilvane", "Orrin"], { firstAttacker: 0 }));
  expect(endingLines(world)).toEqual([]);
  const id = await gm.start("gateway", ["Ilvane", "Maro"], { firstAttacker: 0, private: true });
  talk(world);
  await gm.playOut(id);
  await gm.ask({ type: "retry", card: id });
  expect(endingLines(world).map(({ whisper }) => whisper)).toEqual([cardOf(world, id).whisper]);
  await gm.takeBack(id);
  expect(endingLines(world)).toEqual([]);
});

test("a card says that settling has failed only when it has", async () => {
  const { world, gm, id } = await seated();
  await gm.playOut(id);
  expect(world.match(id).settleFailed).toBeUndefined();
  await gm.takeBack(id);
  failWrites(world, world.uuid("Orrin"));
  expect(await gm.request({ type: "playOut", card: id })).toBe("write-failed");
  expect(world.match(id)).toMatchObject({ settled: false, settleFailed: true });
  allowWrites(world);
  await gm.takeBack(id);
  expect(world.match(id).settleFailed).toBeUndefined();
});
