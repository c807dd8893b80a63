// The words that may follow a name in a pasted list.

import { MAX_RATING, type Preset, PRESETS } from "../core/stats.ts";
import { definitionOf } from "../games/catalogue.ts";

export interface Details {
  level?: Preset;
  clan?: string;
  school?: number;
  startScore?: number;
}
export type Detail = keyof Details;

const MAX_SCHOOL_RANK = definitionOf("school").max ?? MAX_RATING;
export const MAX_START_SCORE = 50;

/** Any other Clan is known by the word "Clan", or by its column. */
const CLANS = new Set(
  `crab crane dragon lion mantis phoenix scorpion spider unicorn imperial ronin badger bat boar centipede
  dragonfly falcon fox hare monkey oriole ox snake sparrow tortoise wasp`.split(/\s+/),
);

/** What each detail is called, in a heading or beside its value. */
const LABELS: Record<Detail, string> = {
  level: "skill level|level|skill|preset|strength",
  clan: "clan",
  school: "school of go rank|school of go|school rank|school|rank",
  startScore: "starting score|start score|mcmahon score|starting|start|score|mcmahon|mms|points?|pts",
};
const DETAILS = Object.keys(LABELS) as Detail[];

/** Without its case, accents and extra spaces, for comparing. */
export function normalizeText(text: string): string {
  return text
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .replace(/[‘’]/g, "'")
    .replace(/\s+/g, " ")
    .trim()
    .toLowerCase();
}

export function findDetailNamed(heading: string): Detail | null {
  const words = normalizeText(
    heading.replace(/\(.*\)|[_:*-]/g, " ").replace(/(?<=\p{Ll})(?=Score|Rank)/gu, " "),
  );
  return DETAILS.find((detail) => new RegExp(`^(${LABELS[detail]})$`).test(words)) ?? null;
}

/** Null for anything but a number, which may have a sign, a decimal comma or a ½. */
export function readNumber(text: string): number | null {
  const plain = text
    .replace(/\s*(½|1\/2)$/, ".5")
    .normalize("NFKC")
    .replace(/^[−–]/, "-")
    .replace(",", ".");
  return /^[+-]?(\d+\.?\d*|\.\d+)(e[+-]?\d+)?$/i.test(plain) ? Number(plain) + 0 : null;
}

export function isStartScore(score: number): boolean {
  return Math.abs(score) <= MAX_START_SCORE && Number.isInteger(score * 2);
}

/** The names of the levels in the user's language. The English ones are always understood. */
export type LevelNames = Partial<Record<Preset, string>>;

function withoutLabel(text: string, detail: Detail): string {
  const label = `(?:${LABELS[detail]})`;
  return text.replace(
    new RegExp(`^${label}(?!\\p{L})[\\s:=]*|(?<!\\p{L})\\s*${label}$|\\s+${label}$`, "iu"),
    "",
  );
}

/** Reads text that is known to be one detail. Null if it is no value of that. */
export function readDetail(detail: Detail, text: string, levels: LevelNames): Details | null {
  const value = withoutLabel(text, detail);
  if (detail === "level") {
    const level = PRESETS.find((each) =>
      [each, normalizeText(levels[each] ?? each)].includes(normalizeText(value)),
    );
    return level ? { level } : null;
  }
  if (detail === "clan") {
    const clan = value
      .toLowerCase()
      .replace(/^(of )?the /, "")
      .replace(/(?<=^|[ -])\p{L}/gu, (letter) => letter.toUpperCase());
    return /\p{L}/u.test(clan) ? { clan } : null;
  }
  const number = readNumber(value.replace(/(?<=\d)(st|nd|rd|th)$/i, ""));
  if (number === null) return null;
  if (detail === "startScore") return isStartScore(number) ? { startScore: number } : null;
  return Number.isInteger(number) && number >= 0 && number <= MAX_SCHOOL_RANK ? { school: number } : null;
}

/** Which detail some text is, where it says so itself. A bare number doesn't. */
export function recognizeDetail(text: string, levels: LevelNames): Detail | null {
  if (readDetail("level", text, levels)) return "level";
  if (CLANS.has(normalizeText(text).replace(/^the /, ""))) return "clan";
  return DETAILS.find((detail) => withoutLabel(text, detail) !== text) ?? null;
}
