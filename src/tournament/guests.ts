// Varied stats for guests of one level.

import { at } from "../core/lists.ts";
import type { Preset } from "../core/stats.ts";
import { neededStats, presetStats } from "../games/catalogue.ts";
import { type GameId, getGame, type Rating, type Stats } from "../games/index.ts";

/** A novice has 2 in each trait, and less in a skill. */
const NOVICE_TRAIT = 2;
const SKILL_OFFSETS = [0, -1, 1];

/**
 * The stats of the nth guest of a level. The traits take turns at being the weakest, and some guests trade
 * skill for a stronger trait, so that a field of one level is no row of clones.
 */
export function variedStats(preset: Preset, gameId: GameId, nth: number): Partial<Stats> {
  const novice = presetStats("novice", gameId);
  const base = presetStats(preset, gameId);
  const master = presetStats("master", gameId);
  const needed = neededStats(gameId);
  const traits = needed.filter((stat) => (novice[stat] ?? 0) >= NOVICE_TRAIT);
  const count = Math.max(1, traits.length);
  const level = Math.max(...traits.map((stat) => base[stat] ?? 0));
  const highest = Math.max(...traits.map((stat) => master[stat] ?? 0));
  const lap = Math.floor(nth / count);
  const offset = at(SKILL_OFFSETS, lap % SKILL_OFFSETS.length);
  const weakest = count > 1 ? traits[nth % count] : undefined;
  const hasStrongest = offset < 0 || (count > 1 && traits.every((stat) => base[stat] === level));
  const strongest = hasStrongest ? traits[(nth + 1 + (lap % Math.max(1, count - 1))) % count] : undefined;
  const ratingOf = (stat: Rating): number =>
    traits.includes(stat)
      ? Math.min(highest, level - Number(stat === weakest) + Number(stat === strongest))
      : Math.min(master[stat] ?? 0, Math.max(1, (base[stat] ?? 0) + offset));
  const stats: Partial<Stats> = {
    ...base,
    ...Object.fromEntries(needed.map((stat) => [stat, ratingOf(stat)])),
  };
  // A resource that a preset gives is full, so it follows the trait that caps it.
  for (const { id, maximum } of getGame(gameId).resources)
    if (id in base) Object.assign(stats, { [id]: stats[maximum] });
  return stats;
}
