// GG_RUNS sets how many seeds are run. GG_SEED is the first. Alone, it replays that one, and prints its trace.

import { expect, test } from "vitest";
import { simulate } from "./run.ts";
import { samples } from "../../support/samples.ts";

const { GG_SEED, GG_RUNS } = process.env;
const runs = Number(GG_RUNS ?? (GG_SEED ? 1 : samples(12, 50)));

test(`the actors hold what the games imply, after each of ${runs} runs`, { timeout: 0 }, async () => {
  const failures = [];
  let [relaxed, lostWrites] = [0, 0];
  for (let run = 0; run < runs; run++) {
    const seed = Number(GG_SEED ?? 1) + run;
    const { problems, trace, excused, mayHaveLostWrite } = await simulate(seed).catch((error) => ({
      problems: [error.stack],
      trace: [],
    }));
    if (runs === 1) console.log([...trace, ...problems].join("\n"));
    if (mayHaveLostWrite) relaxed++;
    if (excused) lostWrites++;
    if (problems.length > 0) failures.push(`GG_SEED=${seed}: ${problems[0]}`);
  }
  if (relaxed > 0)
    console.log(
      `${relaxed} of ${runs} runs were checked for damage only, and ${lostWrites} of those lost a late write.`,
    );
  expect(failures).toEqual([]);
});

test("a seed replays its run exactly", async () => {
  const stored = ({ world }) => world.snapshot([...world.documents.values()]);
  let accepted = 0;
  for (const seed of samples([7], [7, 8, 9])) {
    const [first, second] = [await simulate(seed), await simulate(seed)];
    expect([second.trace, stored(second)]).toEqual([first.trace, stored(first)]);
    accepted += first.accepted.length;
  }
  expect(accepted).toBeGreaterThan(0);
});
