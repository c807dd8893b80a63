import type { Game } from "../stats.ts";

export interface Variant {
  attackTrait: "intelligence" | "wits";
  defenceTrait: "intelligence" | "wits" | "dexterity";
  minutes: number;
  /** Whether the attack passes on a seize, or after every round. */
  attackPasses: "seize" | "always";
  /** Whether Points win by a lead, or put players out until one is left. */
  decidedBy: "lead" | "elimination";
}

export const VARIANTS = {
  gateway: {
    attackTrait: "intelligence",
    defenceTrait: "wits",
    minutes: 15,
    attackPasses: "seize",
    decidedBy: "lead",
  },
  "hunting-cat": {
    attackTrait: "wits",
    defenceTrait: "dexterity",
    minutes: 1,
    attackPasses: "seize",
    decidedBy: "elimination",
  },
  "guardian-gate": {
    attackTrait: "intelligence",
    defenceTrait: "intelligence",
    minutes: 10,
    attackPasses: "always",
    decidedBy: "lead",
  },
} as const satisfies Partial<Record<Game, Variant>>;

export function isDuel(game: Game): game is keyof typeof VARIANTS {
  return game in VARIANTS;
}

export function variantOf(game: Game): Variant {
  if (!isDuel(game)) throw new RangeError(`${game} has no attacker and defender.`);
  return VARIANTS[game];
}
