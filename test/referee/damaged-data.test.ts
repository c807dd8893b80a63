import { expect, test } from "vitest";
import { readRecord } from "../../src/referee/store/actors.ts";
import { RECORD_FORMAT } from "../../src/storage/actor.ts";
import { flagPath } from "../../src/storage/flags.ts";
import { withGM } from "./support/scenes.ts";

test("damaged or newer data is refused by its cause, and is never overwritten", async () => {
  const { world, gm: first } = await withGM();
  const id = await first.start("gateway", ["Ilvane", "Orrin"], { firstAttacker: 0 });
  const tournament = await first.startTournament("gateway", ["Maro", "Pell"]);
  const broken = await first.start("spirit-frog", ["Ilvane"]);
  const seatless = JSON.stringify({ version: 2, ...world.match(broken), seats: [] });
  world.update(`ChatMessage.${broken}`, { [flagPath("match")]: seatless });
  world.update(`JournalEntry.${tournament}`, { [flagPath("rounds.r0")]: "[{" });
  world.update(world.uuid("Orrin"), { [flagPath("record.training.war.tutored")]: "many" });
  world.update(world.uuid("Pell"), { [flagPath("record.version")]: RECORD_FORMAT.version + 1 });
  const damaged = ["Orrin", "Pell", `ChatMessage.${broken}`, `JournalEntry.${tournament}`].map((name) =>
    world.actor(name),
  );
  const before = world.snapshot(damaged);

  first.close();
  const gm = await world.join("gm");
  expect(await gm.request({ type: "playOut", card: broken })).toBe("damaged");
  await expect(gm.start("gateway", ["Pell", "Maro"])).rejects.toMatchObject({
    code: "newer",
    data: { name: "Ragara Pell" },
  });
  await expect(gm.playOut(id)).rejects.toMatchObject({
    code: "damaged",
    data: { name: "Sesus Orrin", detail: "training.war.tutored" },
  });
  expect(world.record("Ilvane").history).toHaveLength(1);
  expect(await gm.request({ type: "retry-tournament", tournament })).toBe("damaged");
  expect(() => readRecord(world.actor("Pell"))).toThrow("newer");
  expect(world.snapshot(damaged)).toBe(before);
});
