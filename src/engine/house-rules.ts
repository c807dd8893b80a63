/** The house rules that are a pick from a list. The first of each is the default. */
export const RULE_CHOICES = {
  tiedDefence: ["holds", "scores"],
  doubleBotch: ["ends", "plays-on"],
  frogBanks: ["threshold", "threshold-plus-one", "all"],
  goTie: ["draw", "higher-total"],
} as const;

export type HouseRules = {
  -readonly [Name in keyof typeof RULE_CHOICES]: (typeof RULE_CHOICES)[Name][number];
};

export const DEFAULT_RULES: HouseRules = {
  tiedDefence: "holds",
  doubleBotch: "ends",
  frogBanks: "threshold",
  goTie: "draw",
};
