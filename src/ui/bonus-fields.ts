import { type Bonus, BONUS_LIMITS, bonusParts } from "../engine/bonus.ts";
import type { Game } from "../engine/stats.ts";
import { Refusal } from "../table/refusal.ts";
import { t } from "../table/text.ts";
import { typedNumber } from "./controls.ts";

/** What is typed in each field, by the bonus's part. */
export type BonusTexts = Record<string, string | undefined>;

export function bonusFields(
  played: Game,
  texts: BonusTexts,
): { part: string; label: string; value: string }[] {
  return bonusParts(played).map((part) => ({ part, label: labelOf(played, part), value: texts[part] ?? "" }));
}

function labelOf(played: Game, part: keyof Bonus): string {
  return t(played === "go" && part === "dice" ? "bonus.rolled" : `bonus.${part}`);
}

export function typedBonus(played: Game, texts: BonusTexts): Bonus {
  const bonus: Bonus = {};
  for (const part of bonusParts(played)) {
    const value = typedNumber(texts[part]) ?? 0;
    const [min, max] = BONUS_LIMITS[part];
    if (!Number.isInteger(value) || value < min || value > max)
      throw new Refusal("bad-whole", { name: labelOf(played, part), min, max });
    if (value !== 0) bonus[part] = value;
  }
  return bonus;
}
