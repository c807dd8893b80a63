import { expect, test } from "./support/fixtures.ts";
import { press } from "./support/tab.ts";

async function playOut(gm, id) {
  await gm.play(id, "Play out");
  return gm.table.settled(id);
}

test("a take-back undoes the final move with its result, hours and Void Points, and the log shows it", async ({
  open,
}) => {
  const table = open();
  const gm = await table.join("gm");
  const id = await gm.start("gateway", ["Ilvane", "Orrin"], { firstAttacker: 0 });
  await gm.dice("1 2 2 2 2 2 2 | 7 2 2 2");
  await gm.play(id, "Roll 7 dice once");
  await gm.play(id, "Roll 4 dice once");
  await table.settled(id);
  expect(table.record("Orrin").training.war.tutored).toBe(4);
  await gm.play(id, "Take back");
  await expect(gm.card(id)).toContainText("may punish the botch");
  await expect
    .poll(() => table.record("Orrin"))
    .toMatchObject({
      playing: [{ id }],
      history: [],
      opponents: [],
      results: { gateway: { wins: 0 } },
      training: { war: { tutored: 0 } },
    });
  await gm.play(id, "Take back");
  await press(gm.card(id), "Log");
  await expect(gm.card(id).locator(".gg-log .gg-heading")).toHaveText([
    "Round 1 taken back",
    ...Array(2).fill("The GM took a move back."),
  ]);
  await expect(gm.card(id).getByRole("button", { name: "Take back" })).toHaveCount(0);

  const rokugan = open({ system: "l5r4" });
  const sensei = await rokugan.join("gm");
  await sensei.api("startTournament", { entrants: ["Haruna", "Kenta"].map((name) => rokugan.uuid(name)) });
  const { id: go } = await playOut(sensei, rokugan.match().id);
  await expect
    .poll(() => [rokugan.voidPoints("Haruna"), rokugan.record("Haruna").placings.length])
    .toEqual([0, 1]);
  await expect(sensei.card()).toContainText("Results of round 1");
  await sensei.play(go, "Take back");
  await expect
    .poll(() => [rokugan.voidPoints("Haruna"), rokugan.record("Haruna").placings.length])
    .toEqual([1, 0]);
  expect(rokugan.tournament().rounds[0][0].result).toBeUndefined();
});
