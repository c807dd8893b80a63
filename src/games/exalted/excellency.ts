// Excellencies: who has which, their caps and their prices.

import type { DueRoll, Excellency } from "./types.ts";

/** The Excellencies that serve one roll. */
export interface Excellencies {
  addsDice: boolean;
  addsSuccesses: boolean;
  rerolls: boolean;
  /** In dice. A success uses two of them. */
  cap: number;
}

/** An Excellency serves a roll of its own Ability or Attribute. A mortal has none. */
export function excellenciesFor(due: DueRoll): Excellencies {
  const { powers, attribute, ability, edition } = due;
  const known =
    powers.exalt === "mortal" ? "" : `${powers[`${ability}Excellency`]} ${powers[`${attribute}Excellency`]}`;
  const isSecondEdition = edition === "second";
  return {
    addsDice: isSecondEdition ? known.includes("first") : /first|second|third/.test(known),
    addsSuccesses: isSecondEdition && known.includes("second"),
    rerolls: isSecondEdition && known.includes("third"),
    cap: powers.excellencyCap ?? usualCap(due),
  };
}

function usualCap({
  powers: { exalt, essence = 1 },
  pool: { trait, ability, specialty },
  edition,
}: DueRoll): number {
  switch (exalt) {
    case "solar":
    case "abyssal":
    case "infernal":
      return trait + ability;
    case "dragon-blooded":
      return ability + specialty;
    case "lunar":
      return trait;
    case "sidereal":
      return edition === "third" ? Math.min(5, Math.max(3, essence)) : essence;
    case "alchemical":
      return edition === "third" ? Math.min(10, trait + essence) : trait;
    default:
      return 0;
  }
}

export function isWithinCap(due: DueRoll, { dice = 0, successes = 0 }: Excellency): boolean {
  if (dice + successes === 0) return true;
  const { addsDice, addsSuccesses, cap } = excellenciesFor(due);
  return (dice === 0 || addsDice) && (successes === 0 || addsSuccesses) && dice + 2 * successes <= cap;
}

/** Every mix of dice and successes that the cap allows, buying nothing included. */
export function allPurchases(due: DueRoll): Required<Excellency>[] {
  const { addsDice, addsSuccesses, cap } = excellenciesFor(due);
  const purchases: Required<Excellency>[] = [];
  for (let successes = 0; 2 * successes <= (addsSuccesses ? cap : 0); successes++)
    for (let dice = 0; dice <= (addsDice ? cap - 2 * successes : 0); dice++)
      purchases.push({ dice, successes });
  return purchases;
}

/** In motes. */
export function priceOf({ powers, edition }: DueRoll, { dice = 0, successes = 0 }: Excellency): number {
  const isCheaper = powers.exalt === "dragon-blooded" && edition === "second";
  const { dicePrice = isCheaper ? 1 : 2, successPrice = 2, moteDiscount = 0 } = powers;
  return Math.max(0, Math.ceil((dice * dicePrice) / 2) + successes * successPrice - moteDiscount);
}

export function priceOfReroll({ powers }: DueRoll): number {
  const { rerollPrice = powers.exalt === "dragon-blooded" ? 3 : 4, moteDiscount = 0 } = powers;
  return Math.max(0, rerollPrice - moteDiscount);
}
