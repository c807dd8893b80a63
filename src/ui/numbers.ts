import { Refusal } from "../core/refusal.ts";
import { numberText } from "../foundry/text.ts";

const MAX_SHOWN = 40;

/**
 * A number as people type it: "+2", " 2 ", "−1", "1,5", "1 000", "1,200.5". `thousands` is the mark that we
 * print between thousands. With any other mark, "1.000" could be one or a thousand.
 */
export function parseNumber(text: string, thousands: string): number | "blank" | "ambiguous" | "invalid" {
  const plain = text
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .trim()
    .replace(/^[−–]/, "-")
    .replace(/^([+-])\s+/, "$1");
  if (plain === "") return "blank";
  const [, mark, fraction] =
    /^[+-]?[1-9]\d{0,2}([,. '’])\d{3}(?:\1\d{3})*(?:(?!\1)[.,](\d+))?$/.exec(plain) ?? [];
  if (!mark) return /^[+-]?(\d+[.,]?\d*|[.,]\d+)$/.test(plain) ? Number(plain.replace(",", ".")) : "invalid";
  if (mark !== thousands && /^[+-]?\d+[.,]\d+$/.test(plain)) return "ambiguous";
  const digits = plain.replaceAll(mark, "");
  return Number(fraction ? digits.replace(",", ".") : digits);
}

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
