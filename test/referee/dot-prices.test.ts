import fc from "fast-check";
import { expect, test } from "vitest";
import { countDots } from "../../src/records/hours.ts";
import { readTrainee } from "../../src/referee/actors/targets.ts";
import { flagPath } from "../../src/storage/flags.ts";
import { samples } from "../support/samples.ts";
import { World } from "./support/world.ts";

const MASTER = { name: "Master", stats: { intelligence: 3, wits: 3, war: 20 } };

/** Ilvane's War, which starts at 3, and all that can be done to it. */
async function pupil(hours, hoursPerDot = 56) {
  const world = new World();
  const gm = await world.join("gm");
  const actor = world.uuid("Ilvane");
  const onWar = { actor, target: "war" };
  const rating = () => world.actor(actor).system.abilities.war.value;
  const steps = {
    correct: (tutored) => gm.ask({ type: "correct-hours", ...onWar, note: "", tutored }),
    play: (games) =>
      gm.ask({ type: "start", game: "gateway", seats: [{ who: actor }, { who: MASTER }], downtime: games }),
    raise: (dots) => world.update(actor, { "system.abilities.war.value": rating() + dots }),
    type: (war) =>
      world.update(actor, { [flagPath("typed")]: { version: 1, stats: { war }, byGM: ["war"] } }),
    set(value) {
      world.settings.hoursPerDot = value;
      world.tell(({ relay }) => relay.referee.onActorChange(world.actor(actor)));
    },
    /** Resolves to the hours that it took, or null if there was no dot to claim. */
    async claim() {
      const before = held();
      return (await gm.request({ type: "claim", ...onWar })) ? null : before - held();
    },
  };
  const held = () => world.record(actor)?.training.war.tutored ?? 0;
  steps.set(hoursPerDot);
  await steps.correct(hours);
  const run = async (list) => {
    const taken = [];
    for (const [step, value] of list) {
      const result = await steps[step](value);
      if (step === "claim") taken.push(result);
      await world.idle();
    }
    return taken;
  };
  return { world, actor, run, held, rating };
}

const CLAIM = ["claim"];

test.each([
  ["a typed rating", 60, [["type", 1], ["play", 1], ["type", null], CLAIM], [null]],
  ["a sheet raised by two", 392, [["raise", 2], CLAIM, CLAIM, CLAIM], [168, 224, null]],
  ["a target filled by a setting", 100, [["set", 30], ["raise", 1], CLAIM], [90]],
  [
    "a dot bought without its hours",
    100,
    [["raise", 1], ["play", 20], CLAIM, ["play", 11], CLAIM],
    [null, 224],
  ],
  ["a slip on the sheet", 60, [["raise", -2], ["raise", 2], CLAIM], [null]],
])("the price after %s", async (_, hours, steps, taken) => {
  const { run } = await pupil(hours);
  expect(await run(steps)).toEqual(taken);
});

const anyStep = fc.oneof(
  fc.tuple(fc.constant("play"), fc.integer({ min: 1, max: 8 })),
  fc.tuple(fc.constant("raise"), fc.integer({ min: 1, max: 2 })),
  fc.tuple(fc.constant("type"), fc.option(fc.nat(6))),
  fc.tuple(fc.constant("set"), fc.integer({ min: 4, max: 12 })),
  fc.constant(CLAIM),
);

test(
  "typing changes no price, and raising and claiming take the same hours in either order",
  { timeout: 0 },
  async () => {
    await fc.assert(
      fc.asyncProperty(
        fc.nat(120),
        fc.array(anyStep, { maxLength: 7, size: "max" }),
        async (hours, steps) => {
          const [claimsFirst, raisesFirst] = [await pupil(hours, 6), await pupil(hours, 6)];
          const untyped = steps.filter(([step]) => step !== "type");
          expect(await claimsFirst.run(steps)).toEqual(await raisesFirst.run(untyped));

          const { world, actor, rating } = claimsFirst;
          const { training, rules } = readTrainee(world.tabletop, world.actor(actor));
          const { ready, reached, left } = countDots("war", training.war, rating(), rules);
          const dots = Math.max(0, reached - rating());
          const claimAll = Array(ready + 1).fill(CLAIM);
          const inTurn = Array(dots)
            .fill([...claimAll, ["raise", 1]])
            .flat();
          const taken = (await claimsFirst.run([...inTurn, ...claimAll])).filter(Boolean);
          expect((await raisesFirst.run([["raise", dots], ...claimAll])).filter(Boolean)).toEqual(taken);
          expect([taken.length, claimsFirst.held()]).toEqual([ready, left]);
          const claimed = world.record(actor)?.history.filter(({ kind }) => kind === "claim") ?? [];
          expect(taken).toEqual(
            claimed.slice(claimed.length - ready).map((line) => line.rating * rules.hoursPerDot),
          );
          expect(new Set(claimed.map((line) => line.rating)).size).toBe(claimed.length);
        },
      ),
      { numRuns: samples(15, 150) },
    );
  },
);

test.each([
  [
    "refills after a correction",
    168,
    [
      ["correct", 100],
      ["correct", 170],
    ],
    [3, 3],
  ],
  ["fills through a setting", 100, [["set", 30]], [3]],
  ["opens because the sheet was raised", 392, [CLAIM, ["raise", 1]], [3, 4]],
  [
    "stays full",
    168,
    [
      ["play", 1],
      ["set", 50],
      ["raise", 1],
    ],
    [3],
  ],
])("the whispers when a target %s", async (_, hours, steps, dots) => {
  const { world, run } = await pupil(hours);
  await run(steps);
  expect(world.notices("full").map(({ ratings }) => ratings.war)).toEqual(dots);
});
