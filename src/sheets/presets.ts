import { type Game, type Stats, STATS_OF } from "../engine/stats.ts";

export const PRESETS = ["novice", "competent", "expert", "master"] as const;
export type Preset = (typeof PRESETS)[number];

const LEVELS = {
  novice: { trait: 2, ability: 1, specialty: 0, go: 1, ring: 2, insightRank: 1 },
  competent: { trait: 3, ability: 2, specialty: 0, go: 3, ring: 2, insightRank: 2 },
  expert: { trait: 4, ability: 4, specialty: 1, go: 5, ring: 3, insightRank: 3 },
  master: { trait: 5, ability: 5, specialty: 3, go: 7, ring: 4, insightRank: 5 },
};

/** Every rating that a game rolls. Occult and being an extra aren't skill at the game, so are left alone. */
export function presetStats(preset: Preset, game: Game): Partial<Stats> {
  if (!PRESETS.includes(preset))
    throw new RangeError(`A preset is one of ${PRESETS.join(", ")}, not "${preset}".`);
  const { trait, ability, specialty, go, ring, insightRank } = LEVELS[preset];
  const all: Partial<Stats> = {
    intelligence: trait,
    wits: trait,
    dexterity: trait,
    awareness: trait,
    willpower: trait,
    war: ability,
    lore: ability,
    gateway: specialty,
    doctrine: specialty,
    go,
    void: ring,
    voidPoints: ring,
    insightRank,
  };
  const used: readonly string[] = [...STATS_OF[game].needed, ...STATS_OF[game].optional];
  return Object.fromEntries(Object.entries(all).filter(([stat]) => used.includes(stat)));
}
