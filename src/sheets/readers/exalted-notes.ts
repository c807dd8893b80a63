// Why a character can't use their powers as the GM or their player may expect.

import type { Stats } from "../../games/index.ts";
import type { Note } from "../types.ts";

function hasMotes({ personalMotes = 0, peripheralMotes = 0 }: Partial<Stats>): boolean {
  return personalMotes + peripheralMotes > 0;
}

/** The Excellencies known of every trait, in one text. A mortal's don't count. */
function knownExcellencies(powers: Partial<Stats>): string {
  return Object.entries(powers)
    .flatMap(([stat, known]) =>
      stat.endsWith("Excellency") && known !== "none" && powers.exalt !== "mortal" ? String(known) : [],
    )
    .join();
}

/** What a character lacks to buy dice: motes, an Excellency, or both. */
export function missingPowerNotes(powers: Partial<Stats>): Note[] {
  const isExalt = !["mortal", "other"].includes(powers.exalt ?? "other");
  const knowsOne = knownExcellencies(powers) !== "";
  const notes: Note[] = [];
  if ((isExalt || knowsOne) && !hasMotes(powers)) notes.push({ code: "no-motes" });
  if (isExalt && !knowsOne) notes.push({ code: "no-excellency" });
  return notes;
}

export function powerNotes(powers: Partial<Stats>): Note[] {
  const { exalt = "other", excellencyCap, moteBudget, willpowerBudget, willpowerPoints } = powers;
  const known = knownExcellencies(powers);
  const notes = missingPowerNotes(powers);
  const addsDice = /first|second/.test(known);
  const lacksCap = addsDice && exalt === "other" && excellencyCap === undefined;
  if (lacksCap) notes.push({ code: "no-cap" });
  const canBuy = known.includes("third") || (addsDice && !lacksCap && excellencyCap !== 0);
  if (moteBudget && !(canBuy && hasMotes(powers))) notes.push({ code: "idle-budget", stat: "moteBudget" });
  if (willpowerBudget && !willpowerPoints) notes.push({ code: "idle-budget", stat: "willpowerBudget" });
  return notes;
}
