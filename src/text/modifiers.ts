// Bonuses and costs in words, for any game.

import type { Bonus } from "../core/bonus.ts";
import type { Modifier } from "../core/modifiers.ts";
import type { Amounts } from "../core/resources.ts";
import { ALL_RESOURCES } from "../games/catalogue.ts";
import { findText, t, tCount } from "./localize.ts";
import { signedText } from "./stats.ts";

export function bonusText({ dice, successes, kept, flat, raises }: Bonus, isRollAndKeep = false): string {
  const hand =
    isRollAndKeep &&
    (dice || kept) &&
    t("roll.hand", {
      rolled: signedText(dice ?? 0),
      kept: kept && kept < 0 ? signedText(kept) : (kept ?? 0),
    });
  const count = (key: "dice" | "successes" | "raises", value = 0): string =>
    value ? tCount(`added.${key}`, Math.abs(value), { value: signedText(value) }) : "";
  const parts = [
    isRollAndKeep ? hand : count("dice", dice),
    count("successes", successes),
    flat && signedText(flat),
    count("raises", raises),
  ];
  return parts.filter(Boolean).join(", ");
}

export function amountsText(amounts: Amounts): string {
  const parts = ALL_RESOURCES.flatMap(({ id }) => (amounts[id] ? tCount(`amount.${id}`, amounts[id]) : []));
  return parts.join(", ");
}

/** A modifier with its source, for those who may know it. */
export function modifierText(
  { source, label, bonus, doubles, cost = {} }: Modifier,
  isRollAndKeep = false,
): string {
  const effect = [bonusText(bonus, isRollAndKeep), doubles && t("added.doubles", { face: doubles })]
    .filter(Boolean)
    .join(", ");
  const price = amountsText(cost);
  return [label || findText("modifier", source), effect, price && `(${price})`].filter(Boolean).join(" ");
}
