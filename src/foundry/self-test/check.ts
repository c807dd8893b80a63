// What a check of the self-test is, and how it fails.

import { isSame } from "../../core/lists.ts";
import type { Scratch } from "./scratch.ts";

/**
 * Passes by returning, and fails by throwing. "skipped" means that this world can't show it. `found` is for what
 * Foundry may do either way.
 */
export type Check = (scratch: Scratch) => Promise<"skipped" | { found: string } | undefined> | Promise<void>;

/** The details are for a bug report, and so are in the language of the code. */
export function expectThat(what: string, got: unknown, wanted: unknown): void {
  if (!isSame(got, wanted))
    throw new Error(`${what}: ${JSON.stringify(got)}, expected ${JSON.stringify(wanted)}`);
}

const PATIENCE_MS = 10_000;

/** Waits for something that Foundry does in its own time. */
export async function eventually<T>(find: () => T): Promise<T> {
  for (let waited = 0; waited < PATIENCE_MS && !find(); waited += 50)
    await new Promise((resolve) => setTimeout(resolve, 50));
  return find();
}
