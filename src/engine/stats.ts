export const GAMES = ["gateway", "hunting-cat", "guardian-gate", "spirit-frog", "go"] as const;
export type Game = (typeof GAMES)[number];

/** The stats that are numbers. `gateway` and `doctrine` are specialties; `go` is the skill. */
export const RATINGS = [
  ...["intelligence", "wits", "dexterity", "war", "lore", "occult", "gateway", "doctrine"],
  ...["awareness", "willpower", "void", "voidPoints", "insightRank", "go"],
] as const;
export type Rating = (typeof RATINGS)[number];

export interface Stats extends Record<Rating, number> {
  /** An extra counts a 10 as one success. */
  extra: boolean;
}
export type Stat = keyof Stats;

export const MAX_RATING = 20;

/** What a game can't be played without, and what it uses when it is there. */
export const STATS_OF: Record<Game, { needed: readonly Rating[]; optional: readonly Stat[] }> = {
  gateway: { needed: ["intelligence", "wits", "war"], optional: ["gateway", "extra"] },
  "hunting-cat": { needed: ["wits", "dexterity", "war"], optional: ["gateway", "extra"] },
  "guardian-gate": { needed: ["intelligence", "war"], optional: ["gateway", "extra"] },
  "spirit-frog": { needed: ["intelligence", "lore"], optional: ["doctrine", "occult", "extra"] },
  go: {
    needed: ["awareness", "willpower", "intelligence", "void", "go"],
    optional: ["voidPoints", "insightRank"],
  },
};

export function isRating(value: unknown): value is number {
  return typeof value === "number" && Number.isInteger(value) && value >= 0 && value <= MAX_RATING;
}
