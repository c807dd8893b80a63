// The reader for Legend of the Five Rings, fifth edition.

import { dig, isObject } from "../../core/data.ts";
import { putRating } from "../parse.ts";
import type { Reader, Reading } from "../types.ts";

const TRAITS = [
  ["awareness", "rings.air"],
  ["willpower", "rings.earth"],
  ["intelligence", "rings.fire"],
  ["void", "rings.void"],
  ["voidPoints", "void_points.value"],
] as const;

export const l5r5: Reader = {
  systems: ["l5r5e"],
  hidesExcess: true,
  voidPointsPath: "system.void_points.value",
  read({ type, system }) {
    if (type === "army") return { stats: {}, notes: [{ code: "cannot-play", detail: type }] };
    const reading: Reading = { stats: {}, notes: [] };
    for (const [stat, path] of TRAITS) putRating(reading, stat, dig(system, path));
    putRating(
      reading,
      "insightRank",
      dig(system, type === "npc" ? "conflict_rank.social" : "identity.school_rank"),
    );
    // An NPC has one rating for the whole skill group.
    const social = dig(system, "skills.social");
    putRating(reading, "go", isObject(social) ? social.games : social);
    if (Object.keys(reading.stats).length > 0) reading.notes.push({ code: "fifth-edition-traits" });
    return reading;
  },
};
