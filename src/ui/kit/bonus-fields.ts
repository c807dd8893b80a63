import { type Bonus, BONUS_LIMITS, type BonusPart } from "../../core/bonus.ts";
import type { GameDefinition } from "../../core/game.ts";
import { t } from "../../text/localize.ts";
import { signedText } from "../../text/stats.ts";
import { parseTypedNumber, requireNumber } from "./typed-numbers.ts";

/** What is typed in each field of a form, by the field's name. */
export type FieldTexts = Record<string, string | undefined>;

export interface BonusField {
  part: BonusPart;
  label: string;
  value: string;
}

export function bonusFields(game: GameDefinition, texts: FieldTexts): BonusField[] {
  return game.bonusParts.map((part) => ({
    part,
    label: t(`bonus.${labelKeyOf(game, part)}`),
    value: texts[part] ?? "",
  }));
}

/** Where only some dice are kept, "Dice" would not say which. */
function labelKeyOf({ bonusParts }: GameDefinition, part: BonusPart): BonusPart | "rolled" {
  return part === "dice" && bonusParts.includes("kept") ? "rolled" : part;
}

/** A blank field adds nothing. `owner` names the seat, in a form that has several. */
export function parseBonus(game: GameDefinition, texts: FieldTexts, owner?: string): Bonus {
  const bonus: Bonus = {};
  for (const { part, label, value: text } of bonusFields(game, texts)) {
    const [min, max] = BONUS_LIMITS[part];
    const name = owner ? t("bonus.ofSeat", { name: owner, part: label }) : label;
    const value =
      parseTypedNumber(text) === null ? 0 : requireNumber(text, { name, min, max, isWhole: true });
    if (value !== 0) bonus[part] = value;
  }
  return bonus;
}

/** Each part that adds or takes something, such as "Dice −2". */
export function bonusTexts(game: GameDefinition, bonus: Bonus): string[] {
  return bonusFields(game, {}).flatMap(({ part, label }) =>
    bonus[part] ? t("pool.part", { name: label, value: signedText(bonus[part]) }) : [],
  );
}
