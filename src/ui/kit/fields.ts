// Fields for numbers and bonuses, read as people type them.

import { type Bonus, BONUS_LIMITS, type BonusPart } from "../../core/bonus.ts";
import type { GameDefinition } from "../../core/game.ts";
import { parseNumber } from "../../core/numbers.ts";
import { Refusal } from "../../core/refusal.ts";
import { numberText, t } from "../../text/localize.ts";
import { signedText } from "../../text/stats.ts";

const MAX_SHOWN = 40;

function parseInOwnLanguage(text = ""): ReturnType<typeof parseNumber> {
  return parseNumber(text, /\D/.exec(numberText(1e6))?.[0] ?? "");
}

/** Blank is null, and what is no number, or could be either of two, is NaN. */
export function parseTypedNumber(text: string | undefined): number | null {
  const value = parseInOwnLanguage(text);
  return typeof value === "number" ? value : value === "blank" ? null : NaN;
}

export interface NumberField {
  /** What a refusal calls it. */
  name: string;
  min: number;
  max: number;
  isWhole?: boolean;
}

/** Refuses by the field's name, with what was typed. A blank is refused too. */
export function requireNumber(text: string, { name, min, max, isWhole = false }: NumberField): number {
  const value = parseInOwnLanguage(text);
  if (value === "ambiguous")
    throw new Refusal("ambiguous-number", { name, value: text.trim().slice(0, MAX_SHOWN) });
  if (typeof value !== "number" || value < min || value > max || (isWhole && !Number.isInteger(value)))
    throw new Refusal(isWhole ? "bad-whole" : "bad-number", {
      name,
      min: numberText(min),
      max: numberText(max),
    });
  return value;
}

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
