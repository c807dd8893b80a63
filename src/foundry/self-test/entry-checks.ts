// The self-test's checks of the ways into the module.

import { dig, listOf } from "../../core/data.ts";
import { hasTab, refereeingGM } from "../../referee/runtime/election.ts";
import { tabletop } from "../tabletop.ts";
import { type Check, eventually, expectThat } from "./check.ts";

const sceneControl: Check = async () => {
  if (!canvas.ready) return "skipped";
  expectThat("tool", dig(ui.controls, "controls.tokens.tools.ggTournament.button"), true);
  return undefined;
};

const sheetHeader: Check = async (scratch) => {
  const actor = await scratch.actor();
  const heard: unknown[] = [];
  // The listeners below run after the module's own, and so see what those added.
  const hear = (sheet: unknown, entries: unknown): void => {
    if (dig(sheet, "document") === actor)
      heard.push(...listOf(entries).map((entry) => dig(entry, "action") ?? dig(entry, "class")));
  };
  const v1 = Hooks.on("getActorSheetHeaderButtons", hear);
  const v2 = Hooks.on("getHeaderControlsActorSheetV2", hear);
  try {
    await actor.sheet?.render(true);
    const isOurs = (name: unknown): boolean => name === "ggRecord" || name === "gg-record-button";
    expectThat("record button", await eventually(() => heard.some(isOurs)), true);
  } finally {
    Hooks.off("getActorSheetHeaderButtons", v1);
    Hooks.off("getHeaderControlsActorSheetV2", v2);
    await actor.sheet?.close();
  }
};

const referee: Check = async () => {
  const gm = refereeingGM(tabletop);
  expectThat("a GM with a tab", gm !== null && hasTab(gm), true);
};

export const ENTRY_CHECKS = { sceneControl, sheetHeader, referee };
