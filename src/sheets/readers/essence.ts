// The reader for Exalted Essence.

import { dig } from "../../core/data.ts";
import { putRating } from "../parse.ts";
import type { Reader, Reading } from "../types.ts";
import { notePoolsOnly } from "./exalted.ts";

const TRAITS = [
  ["intelligence", "attributes.force"],
  ["wits", "attributes.finesse"],
  ["dexterity", "attributes.finesse"],
  ["war", "abilities.war"],
  ["lore", "abilities.sagacity"],
  ["occult", "abilities.sagacity"],
] as const;

export const essence: Reader = {
  systems: ["exaltedessence"],
  read(actor) {
    const reading: Reading = { stats: {}, notes: [] };
    for (const [stat, path] of TRAITS) putRating(reading, stat, dig(actor.system, `${path}.value`));
    notePoolsOnly(reading, actor);
    if (Object.keys(reading.stats).length > 0) reading.notes.push({ code: "essence-traits" });
    return reading;
  },
};
