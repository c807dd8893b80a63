/** What a stunt, a Charm or a technique adds to a roll. */
export interface Bonus {
  /** Dice in the pool; in Go, dice rolled. */
  dice?: number;
  successes?: number;
  kept?: number;
  flat?: number;
  raises?: number;
}
export type BonusPart = keyof Bonus;

export const BONUS_LIMITS: Record<BonusPart, readonly [min: number, max: number]> = {
  dice: [-50, 50],
  successes: [0, 50],
  kept: [-20, 20],
  flat: [-100, 100],
  raises: [0, 20],
};

export function bonusParts(game: string): readonly BonusPart[] {
  return game === "go" ? ["dice", "kept", "flat", "raises"] : ["dice", "successes"];
}

/** The first part that the game has no use for, or that is no whole number within its limits. */
export function faultyPart(game: string, bonus: Bonus): string | undefined {
  return Object.entries(bonus).find(([name, value]: [string, unknown]) => {
    const part = bonusParts(game).find((known) => known === name);
    if (value === undefined) return false;
    if (!part || typeof value !== "number" || !Number.isInteger(value)) return true;
    const [min, max] = BONUS_LIMITS[part];
    return value < min || value > max;
  })?.[0];
}

export function totalOf(part: BonusPart, standing: Bonus, added: Bonus | undefined): number {
  return (standing[part] ?? 0) + (added?.[part] ?? 0);
}
