import { parseNumber } from "../../core/numbers.ts";
import { Refusal } from "../../core/refusal.ts";
import { numberText } from "../../text/localize.ts";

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
