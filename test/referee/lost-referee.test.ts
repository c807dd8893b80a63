import { describe, expect, test } from "vitest";
import { samples } from "../support/samples.ts";
import { atEveryWrite } from "./support/faults.ts";
import { withGM } from "./support/scenes.ts";
import { pageOf } from "./support/tabletop.ts";

describe.each(samples(["cut-after"], ["cut", "cut-after"]))(
  "a referee who is lost at any write (%s)",
  (fault) => {
    test("leaves a game that the next one finishes, counted once", async () => {
      const writes = await atEveryWrite(fault, async (arm) => {
        const { world, gm } = await withGM("l5r4");
        const [one] = await world.joinAll("player1", "gm2");
        world.setVoidPoints("Kenta", 1);
        const id = await gm.start("go", ["Haruna", { name: "Kenta", builtIn: true }]);
        await one.ask({ type: "accept", card: id, seat: 0 });
        arm(world);
        await one.ask({ type: "control", card: id, seat: 0, control: "built-in" });
        expect([world.match(id).settled, world.reported]).toEqual([true, []]);
        for (const name of ["Haruna", "Kenta"]) {
          expect([world.voidPoints(name), world.record(name).playing]).toEqual([0, []]);
          expect(world.record(name).history.map(({ voidSpent }) => voidSpent)).toEqual([1]);
        }
      });
      expect(writes).toBeGreaterThanOrEqual(4);
    });

    test("leaves a tournament round that the next one finishes", async () => {
      const names = ["Maro", "Abbess", "Pell", "Cadet"];
      const writes = await atEveryWrite(fault, async (arm) => {
        const { world } = await withGM();
        const second = await world.join("gm2");
        arm(world);
        const id = await second.startTournament("hunting-cat", names, { rounds: 1 });
        expect([world.notices("results").length, world.reported]).toEqual([1, []]);
        expect(world.tournament(id).rounds[0].filter(({ result }) => result)).toHaveLength(2);
        expect(world.find(`JournalEntry.${id}`).data.standings).toBe(pageOf(world.tournament(id)));
        for (const name of names)
          expect([world.record(name).history.length, world.record(name).placings.length]).toEqual([1, 1]);
      });
      expect(writes).toBeGreaterThanOrEqual(15);
    });
  },
);

test("a round whose only GM is lost once it has begun is finished when they are back", async () => {
  const names = ["Maro", "Abbess", "Pell", "Cadet"];
  await atEveryWrite("cut-after", async (arm) => {
    const { world, gm } = await withGM();
    const id = await gm.startTournament("hunting-cat", names, { rounds: 1, start: false });
    arm(world);
    const request = world.nextRoundRequest(id);
    await gm.request(request);
    const back = await world.join("gm");
    // The first write only marks the GM's user.
    if (world.tournament(id).rounds.length === 0) await back.ask(request);
    expect(world.notices("results")).toHaveLength(1);
    for (const name of names)
      expect([world.record(name).history.length, world.record(name).placings.length]).toEqual([1, 1]);
  });
});
