// What a samurai brings to Go besides traits and the skill.

import type { Bonus } from "../../core/bonus.ts";
import { dig, isObject, listOf, textAt } from "../../core/data.ts";
import { mentions, wordsOf } from "../../core/words.ts";
import { itemNames } from "../items.ts";
import { parseRating, parseWhole, putStat } from "../parse.ts";
import type { ActorData, Reading } from "../types.ts";

/** By rank. Their sheets hold only prose, so they are known by name. */
const TECHNIQUES = [
  "Way of Go",
  "Taking the Measure",
  "Triumph Before the Battle",
  "Testing the Measure",
  "Hand of God",
];

const LUCK_COST = 3;
const MAX_LUCK = 3;

export function putSamuraiPowers(reading: Reading, { system, items }: ActorData, emphases: string[]): void {
  const itemsOfType = (type: string): unknown[] => listOf(items).filter((item) => dig(item, "type") === type);
  const names = [...itemsOfType("technique").flatMap(itemNames), ...emphases];
  const rank = 1 + TECHNIQUES.findLastIndex((technique) => names.some((name) => mentions(name, [technique])));
  if (rank > 0) reading.stats.school = rank;

  putStat(reading, "clan", textAt(system, "clan"));
  // "Luck 2" and "Luck (rank 2)" are Luck, and "Bad Luck Charm" is not.
  const luck = itemsOfType("advantage").find((item) =>
    itemNames(item).some((name) => wordsOf(name)[0] === "luck"),
  );
  const cost = parseRating(dig(luck, "system.cost"));
  if (luck)
    reading.stats.luck =
      typeof cost === "number" ? Math.min(MAX_LUCK, Math.max(1, Math.round(cost / LUCK_COST))) : 1;
}

/** The skill's own bonus, with what effects add to it. */
export function skillBonusOf(system: unknown, skill: unknown): Bonus {
  const bonuses = dig(system, "bonuses.skill");
  const effect = isObject(bonuses) ? bonuses[textAt(skill, "name").toLowerCase()] : undefined;
  const sum = (own: string, added: string): number =>
    (parseWhole(dig(skill, `system.${own}`)) ?? 0) + (parseWhole(dig(effect, added)) ?? 0);
  return { dice: sum("rollBonus", "roll"), kept: sum("keepBonus", "keep"), flat: sum("totalBonus", "total") };
}
