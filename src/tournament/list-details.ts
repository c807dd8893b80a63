// The details that may stand beside a name in a pasted list.

import { clanKey, isKnownClan, isMinorClan, WORDS } from "../core/vocabulary.ts";
import { keysOf } from "../core/lists.ts";
import { parseNumber } from "../core/numbers.ts";
import { MAX_RATING, type Preset, PRESETS } from "../core/stats.ts";
import { nameKey } from "../core/words.ts";
import { definitionOf } from "../games/catalogue.ts";
import { type GameId, getGame } from "../games/index.ts";

export type Details = { level?: Preset; clan?: string; school?: number; startScore?: number };
export type Detail = keyof Details;

const MAX_SCHOOL_RANK = definitionOf("school").max ?? MAX_RATING;
export const MAX_START_SCORE = 50;

const OWN_CLAN = /^([Tt]he )?(\p{Lu}\S+ \p{Lu})?\S+ (clan|Clan|CLAN)$|^[Cc]lan ?[:=]/u;
const NO_CLAN = /\b(no|an?|any|his|her|minor|great|former|ex|unknown|none)\b|^the clan/i;

/** What each detail is called, in a heading or beside its value. */
const LABELS: Record<Detail, RegExp> = {
  level: atEitherEnd(WORDS.level),
  clan: atEitherEnd("clan"),
  school: atEitherEnd(`${WORDS.schoolRank}|${WORDS.rank}`),
  startScore: atEitherEnd(`${WORDS.startScore}|${WORDS.score}`),
};

export function isStartScore(score: number): boolean {
  return Math.abs(score) <= MAX_START_SCORE && Number.isInteger(score * 2);
}

export function loneNumberIn(gameId: GameId): Detail {
  return "school" in getGame(gameId).stats ? "school" : "startScore";
}

function atEitherEnd(labels: string): RegExp {
  return new RegExp(`^(${labels})(?![a-z])[ :=]*|(?<![a-z])(${labels})$`, "i");
}

function unlabelled(text: string, detail: Detail): string {
  return text.replace(LABELS[detail], "").trim();
}

export function detailHeaded(heading: string): Detail | undefined {
  return keysOf(LABELS).find((detail) => heading && unlabelled(heading, detail) === "");
}

/** NaN for "1.000", which could be one or a thousand. */
export function numberIn(text: string, detail: Detail): number | null {
  const number = parseNumber(unlabelled(text, detail).replace(/(?<=\d)(st|nd|rd|th)$/i, ""));
  return typeof number === "number" ? number : number === "ambiguous" ? NaN : null;
}

/** "Fox" alone may be someone's name, but "Crane" and "Fox Clan" are not. */
export function isClan(text: string): boolean {
  return detailIn(text) === "clan" && (/\bclan\b/i.test(text) || !isMinorClan(text));
}

/** Reads text that is known to be one detail. Undefined if it is no value of that. */
export function readDetail(detail: Detail, text: string): Details[Detail] {
  const value = unlabelled(text, detail);
  if (detail === "level")
    return PRESETS.find((level) => new RegExp(`^(${WORDS[level]})$`).test(nameKey(value)));
  if (detail === "clan") {
    const own = value.toLowerCase().replace(/^(of )?the | ?[(,].*/g, "");
    const clan = isKnownClan(own) ? clanKey(own) : own;
    return clan.replace(/(?<=^|[ -])\p{L}/gu, (first) => first.toUpperCase()) || undefined;
  }
  const number = numberIn(text, detail) ?? NaN;
  const isRank = Number.isInteger(number) && number >= 0 && number <= MAX_SCHOOL_RANK;
  return (detail === "school" ? isRank : isStartScore(number)) ? number : undefined;
}

/** Which detail the whole of some text is, where it says so itself. A number alone doesn't. */
export function detailIn(text: string): Detail | undefined {
  if (readDetail("level", text)) return "level";
  if (isKnownClan(text) || (OWN_CLAN.test(text) && !NO_CLAN.test(text))) return "clan";
  const labelled = (["school", "startScore"] as const).filter((each) => LABELS[each].test(text));
  return labelled.find((each) => numberIn(text, each) !== null);
}

/** The level of those under a heading such as "Experts". */
export function levelHeaded(heading: string): Preset | undefined {
  return PRESETS.find((level) => new RegExp(`^(${WORDS[level]})s$`).test(nameKey(heading)));
}
