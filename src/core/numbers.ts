// Numbers as people type them.

/**
 * A number as people type it: "+2", " 2 ", "−1", "1,5", "1½", "1 000", "1,200.5". `thousands` is the mark that we
 * print between thousands. With any other mark, "1.000" could be one or a thousand.
 */
export function parseNumber(text: string, thousands = ""): number | "blank" | "ambiguous" | "invalid" {
  const plain = text
    .replace(/\s*(½|1\/2)\s*$/, ".5")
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
