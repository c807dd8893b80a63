import { install } from "./lib/install.js";
import { run, runSideBySide } from "./lib/run.js";

// The whole simulation takes a long time, so each half of its seeds gets a process of its own.
const COMMAND = "vitest run test/referee/simulation";
const { GG_SEED, GG_RUNS } = process.env;
const runs = Number(GG_RUNS || (GG_SEED ? 1 : 10_000));
const first = Number(GG_SEED || 1);
const half = Math.ceil(runs / 2);

install();
const seeds = (from, count) => ({ GG_SEED: String(from), GG_RUNS: String(count) });
if (runs === 1) run(COMMAND, seeds(first, 1));
else
  await runSideBySide([
    { command: COMMAND, env: seeds(first, half) },
    { command: COMMAND, env: seeds(first + half, runs - half) },
  ]);
