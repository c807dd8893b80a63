// Stats, powers and a reader's notes in words.

import { keysOf } from "../core/lists.ts";
import type { StatValue } from "../core/stats.ts";
import { clanKey } from "../core/vocabulary.ts";
import { ALL_RESOURCES, isPower } from "../games/catalogue.ts";
import type { Stat, Stats } from "../games/index.ts";
import { isNegativeRating } from "../sheets/parse.ts";
import type { Note } from "../sheets/types.ts";
import { findText, numberText, t } from "./localize.ts";

export function statText(value: StatValue | undefined): string {
  if (typeof value === "boolean") return t(value ? "word.yes" : "word.no");
  return (typeof value === "string" && findText("statChoice", value)) || String(value ?? "–");
}

/** Without powers, which would make it too long for a line. */
export function statsText(stats: Partial<Stats>): string {
  const known = keysOf(stats).filter((stat) => stats[stat] !== false && !isPower(stat));
  return known
    .map((stat) => t("pool.part", { name: t(`stat.${stat}`), value: statText(stats[stat]) }))
    .join(", ");
}

export function noteText(note: Note, name: string): string {
  const { code, stat, detail = "" } = note;
  const key = isNegativeRating(note) ? "negative" : code;
  return t(`note.${key}`, { name, stat: stat ? t(`stat.${stat}`) : "", detail });
}

/** No trait of either game goes higher, so more than this is likely another system's score. */
const HIGHEST_TRAIT = 10;

/** A warning for a mapped rating that is far off the games' scale, if it is. */
export function offScaleTexts(stat: Stat, value: StatValue | undefined): string[] {
  const isOff =
    typeof value === "number" &&
    value > HIGHEST_TRAIT &&
    !isPower(stat) &&
    !ALL_RESOURCES.some(({ id, maximum }) => id === stat || maximum === stat);
  return isOff ? [t("note.offScale", { stat: t(`stat.${stat}`), value })] : [];
}

export function signedText(value: number): string {
  return value < 0 ? `−${numberText(-value)}` : `+${numberText(value + 0)}`;
}

/** In the user's language, unless it is a Clan of the GM's own. */
export function clanText(clan: string): string {
  return findText("clan", clanKey(clan)) ?? clan;
}

/** A power in a few words. One without such a text is too small a thing for a summary. */
export function powerText(stat: Stat, value: StatValue | undefined): string | null {
  if (!value || value === "none") return null;
  return findText("powerSummary", stat, {
    value: stat === "clan" ? clanText(String(value)) : statText(value),
  });
}
