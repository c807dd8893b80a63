// Running the self-test.

import { messageOf, Refusal } from "../../core/refusal.ts";
import { refusalText } from "../../text/refusals.ts";
import type { Check } from "./check.ts";
import { DOCUMENT_CHECKS } from "./document-checks.ts";
import { ENTRY_CHECKS } from "./entry-checks.ts";
import { PLAY_CHECKS } from "./play-checks.ts";
import { SCENE_CHECKS } from "./scene-checks.ts";
import { Scratch } from "./scratch.ts";

const CHECKS = { ...DOCUMENT_CHECKS, ...PLAY_CHECKS, ...ENTRY_CHECKS, ...SCENE_CHECKS };

type CheckName = keyof typeof CHECKS | "cleanUp";

export interface Finding {
  name: CheckName;
  status: "passed" | "failed" | "skipped";
  detail: string;
}

/** Runs every check, and then removes their temporary documents. */
export async function* runChecks(): AsyncGenerator<Finding> {
  const scratch = new Scratch();
  const cleanUp: Check = async () => {
    const left = await scratch.clear();
    if (left > 0) throw new Error(`${left} documents are left`);
  };
  for (const [name, check] of Object.entries({ ...CHECKS, cleanUp }) as [CheckName, Check][])
    yield await check(scratch).then(
      (outcome): Finding =>
        outcome === "skipped"
          ? { name, status: outcome, detail: "" }
          : { name, status: "passed", detail: outcome?.found ?? "" },
      (error: unknown): Finding => ({
        name,
        status: "failed",
        detail: error instanceof Refusal ? refusalText(error) : messageOf(error),
      }),
    );
}
