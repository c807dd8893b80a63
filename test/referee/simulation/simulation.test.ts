// GG_RUNS sets how many seeds are run. GG_SEED is the first. Alone, it replays that one, and prints its trace.

import { expect, test } from "vitest";
import { simulate } from "./run.ts";
import { samples } from "../../support/samples.ts";

const { GG_SEED, GG_RUNS } = process.env;
const runs = Number(GG_RUNS ?? (GG_SEED ? 1 : samples(8, 300)));

test(`the actors hold what the games imply, after each of ${runs} runs`, { timeout: 0 }, async () => {
  const failures = [];
  const totals = {};
  for (let run = 0; run < runs; run++) {
    const seed = Number(GG_SEED ?? 1) + run;
    const {
      problems,
      trace,
      counts = {},
    } = await simulate(seed).catch((error) => ({
      problems: [error.stack],
      trace: [],
    }));
    if (runs === 1) console.log([...trace, ...problems].join("\n"));
    for (const [what, count] of Object.entries(counts)) totals[what] = (totals[what] ?? 0) + count;
    if (problems.length > 0) failures.push(`GG_SEED=${seed}: ${problems[0]}`);
  }
  const lines = Object.entries(totals)
    .sort()
    .map(([what, count]) => `${String(count).padStart(8)} ${what}`);
  if (GG_RUNS) console.log([`In ${runs} runs:`, ...lines, ...failures].join("\n"));
  expect(failures).toEqual([]);
});

test("a seed replays its run exactly", async () => {
  const stored = ({ world }) => world.snapshot([...world.documents.values()]);
  let accepted = 0;
  for (const seed of samples([7], [7, 8, 9])) {
    const [first, second] = [await simulate(seed), await simulate(seed)];
    expect([second.trace, stored(second)]).toEqual([first.trace, stored(first)]);
    accepted += Object.keys(first.counts).filter((what) => what.startsWith("requests")).length;
  }
  expect(accepted).toBeGreaterThan(0);
});
