// What a samurai brings to Go besides traits and the skill.

import type { Bonus } from "../../core/bonus.ts";
import { dig, isObject, listOf, textAt } from "../../core/data.ts";
import { mentions, wordsOf } from "../../core/words.ts";
import { itemNames } from "../items.ts";
import { parseWhole, putStat } from "../parse.ts";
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
  if (luck) reading.stats.luck = luckRankOf(luck);
}

/** The compendium's Luck costs 3 whatever its rank, so a higher rank may be only in its name. */
function luckRankOf(luck: unknown): number {
  const words = itemNames(luck).flatMap(wordsOf);
  const number = parseWhole(words.find((word) => /^\d+$/.test(word))) ?? 0;
  const isPrice = number > MAX_LUCK || words.some((word) => /^(points?|pts?|xp)$/.test(word));
  const ranks = [
    (parseWhole(dig(luck, "system.cost")) ?? 0) / LUCK_COST,
    isPrice ? number / LUCK_COST : number,
    words.find((word) => /^i{1,3}$/.test(word))?.length ?? 0,
  ];
  return Math.min(MAX_LUCK, Math.round(Math.max(1, ...ranks)));
}

/** The skill's own bonus, with what effects add to it. */
export function skillBonusOf(system: unknown, skill: unknown): Bonus {
  const bonuses = dig(system, "bonuses.skill");
  const effect = isObject(bonuses) ? bonuses[textAt(skill, "name").toLowerCase()] : undefined;
  const sum = (own: string, added: string): number =>
    (parseWhole(dig(skill, `system.${own}`)) ?? 0) + (parseWhole(dig(effect, added)) ?? 0);
  return { dice: sum("rollBonus", "roll"), kept: sum("keepBonus", "keep"), flat: sum("totalBonus", "total") };
}
