// The stats that the games from Exalted share, and what a character has to spend on a roll.

import type { RulesOf } from "../../core/game.ts";
import type { Amounts, Resource } from "../../core/resources.ts";
import type { StatDefinition, StatsOf } from "../../core/stats.ts";

export const ATTRIBUTE = { isNeeded: true, presets: [2, 3, 4, 5] } as const satisfies StatDefinition;
export const ABILITY = { isNeeded: true, presets: [1, 2, 4, 5] } as const satisfies StatDefinition;
export const SPECIALTY = { fallback: 0, presets: [0, 0, 1, 3] } as const satisfies StatDefinition;
/** An extra counts a 10 as one success. */
export const EXTRA = { fallback: false } as const satisfies StatDefinition;

export const EXALTED_RULES = { exaltedEdition: ["second", "third"] } as const;
export type Edition = RulesOf<typeof EXALTED_RULES>["exaltedEdition"];

export const VIRTUES = ["compassion", "conviction", "temperance", "valor"] as const;
export type Virtue = (typeof VIRTUES)[number];

const EXALT_KINDS = [
  "mortal",
  "solar",
  "abyssal",
  "infernal",
  "dragon-blooded",
  "lunar",
  "sidereal",
  "alchemical",
  "other",
] as const;

type Applies = Required<Pick<StatDefinition, "appliesTo">>;

const EXALTS: Applies = { appliesTo: ({ exalt }) => Boolean(exalt) && exalt !== "mortal" };

function thoseWith(...needed: string[]): Applies {
  return { appliesTo: (stats) => needed.some((stat) => stats[stat]) };
}

function thoseWhoKnow(excellency: RegExp): Applies {
  const isKnown = ([stat, value]: [string, unknown]): boolean =>
    stat.endsWith("Excellency") && excellency.test(String(value));
  return { appliesTo: (stats) => Object.entries(stats).some(isKnown) };
}

const POWER = { isPower: true } as const;
const SECOND_EDITION = { usedUnder: { exaltedEdition: "second" } } as const;
const VIRTUE = { ...POWER, ...SECOND_EDITION, ...thoseWith("willpowerPoints") } as const;
const MOTES = { isPower: true, max: 1000, ...EXALTS } as const;
const SET_BY_GM = { isPower: true, isGMs: true, max: 50 } as const;
const PRICE = { ...SET_BY_GM, ...thoseWhoKnow(/first|second|third/) } as const;

/** Which of a trait's Excellencies a character knows. Third edition has only the one that adds dice. */
export const EXCELLENCY = {
  isPower: true,
  ...EXALTS,
  choices: [
    "none",
    "first",
    "second",
    "third",
    "first-second",
    "first-third",
    "second-third",
    "first-second-third",
  ],
  offeredChoices: ({ exaltedEdition }) => (exaltedEdition === "third" ? ["none", "first"] : null),
} as const satisfies StatDefinition;

export const POWER_STATS = {
  exalt: { isPower: true, choices: EXALT_KINDS },
  essence: { ...POWER, ...EXALTS },
  personalMotes: MOTES,
  personalMax: { ...MOTES, isMaximum: true },
  peripheralMotes: MOTES,
  peripheralMax: { ...MOTES, isMaximum: true },
  willpowerPoints: POWER,
  willpowerMax: { ...POWER, isMaximum: true },
  compassion: VIRTUE,
  compassionChannels: { ...VIRTUE, ...thoseWith("compassion") },
  conviction: VIRTUE,
  convictionChannels: { ...VIRTUE, ...thoseWith("conviction") },
  temperance: VIRTUE,
  temperanceChannels: { ...VIRTUE, ...thoseWith("temperance") },
  valor: VIRTUE,
  valorChannels: { ...VIRTUE, ...thoseWith("valor") },
  // For other beings, and for Charms such as Infinite Mastery.
  excellencyCap: PRICE,
  /** Motes for two dice. */
  dicePrice: PRICE,
  successPrice: { ...PRICE, ...SECOND_EDITION, ...thoseWhoKnow(/second/) },
  rerollPrice: { ...PRICE, ...SECOND_EDITION, ...thoseWhoKnow(/third/) },
  /** Motes off the price of each roll's Excellencies. */
  moteDiscount: PRICE,
  // The most that the built-in player spends in one game.
  moteBudget: { ...PRICE, max: 1000 },
  willpowerBudget: { ...SET_BY_GM, ...thoseWith("willpowerPoints") },
} as const satisfies Record<string, StatDefinition>;

export type ExaltedTrait = "intelligence" | "wits" | "dexterity" | "war" | "lore";

export type Powers = StatsOf<typeof POWER_STATS & Record<`${ExaltedTrait}Excellency`, typeof EXCELLENCY>>;

const POOL = { setting: "spendResources", isCapped: true } as const;

export const EXALTED_RESOURCES = [
  { id: "personalMotes", maximum: "personalMax", ...POOL },
  { id: "peripheralMotes", maximum: "peripheralMax", ...POOL },
  { id: "willpowerPoints", maximum: "willpowerMax", ...POOL },
  { id: "compassionChannels", maximum: "compassion", ...POOL },
  { id: "convictionChannels", maximum: "conviction", ...POOL },
  { id: "temperanceChannels", maximum: "temperance", ...POOL },
  { id: "valorChannels", maximum: "valor", ...POOL },
] as const satisfies readonly Resource[];

export function motesIn({ personalMotes = 0, peripheralMotes = 0 }: Amounts | Powers): number {
  return personalMotes + peripheralMotes;
}

/** Whether the built-in player has anything to add to a roll: a budget that it can draw on, or a free Excellency. */
export function hasChoices(powers: Powers): boolean {
  return hasChoicesWith(powers, powers);
}

/** The same in mid-game, when the balances may differ from those that the seat began with. */
export function hasChoicesWith(powers: Powers, balances: Amounts | Powers): boolean {
  const { moteBudget, willpowerBudget, moteDiscount, dicePrice, successPrice, rerollPrice } = powers;
  const isFree = Boolean(moteDiscount) || dicePrice === 0 || successPrice === 0 || rerollPrice === 0;
  return (
    isFree || Boolean((moteBudget && motesIn(balances)) || (willpowerBudget && balances.willpowerPoints))
  );
}
