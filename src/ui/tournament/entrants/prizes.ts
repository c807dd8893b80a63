import { Refusal } from "../../../core/refusal.ts";
import { MAX_TEXT_LENGTH } from "../../../core/schemas.ts";
import { MAX_ENTRANTS } from "../../../tournament/types.ts";

/** One line for each place. A blank line leaves its place without a prize. */
export function parsePrizes(text: string): string[] {
  const prizes = text
    .trimEnd()
    .split(/\r?\n/)
    .map((line) => line.trim());
  if (prizes.length > MAX_ENTRANTS || prizes.some(({ length }) => length > MAX_TEXT_LENGTH))
    throw new Refusal("too-many-prizes", { places: MAX_ENTRANTS, max: MAX_TEXT_LENGTH });
  return prizes.some(Boolean) ? prizes : [];
}
