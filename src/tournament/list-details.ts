// The details that may stand beside a name in a pasted list, in English, French and Spanish.

import { keysOf } from "../core/lists.ts";
import { parseNumber } from "../core/numbers.ts";
import { MAX_RATING, type Preset, PRESETS } from "../core/stats.ts";
import { mentions, nameKey, wordsOf } from "../core/words.ts";
import { definitionOf } from "../games/catalogue.ts";
import { type GameId, getGame } from "../games/index.ts";

export type Details = { level?: Preset; clan?: string; school?: number; startScore?: number };
export type Detail = keyof Details;

const MAX_SCHOOL_RANK = definitionOf("school").max ?? MAX_RATING;
export const MAX_START_SCORE = 50;

const LEVELS: Record<Preset, RegExp> = {
  novice: /^(novice|debutante?|novat[oa]|principiante)$/,
  competent: /^competente?$/,
  expert: /^expert[eoa]?$/,
  master: /^(master|maitre(sse)?|maestr[oa])$/,
};
/** The English name is the one entered, so that clanmates match in any language. */
const GREAT_CLANS = `crab crabe cangrejo, crane grue grulla, dragon, lion leon, mantis mante, imperial,
  phoenix phenix fenix, scorpion escorpion, spider araignee arana, unicorn licorne unicornio`;
const MINOR_CLANS = `ronin, badger, bat, boar, centipede, dragonfly, falcon, fox, hare, monkey, oriole, ox,
  snake, sparrow, tortoise, wasp`;
const CLANS = `${GREAT_CLANS}, ${MINOR_CLANS}`.split(",").map(wordsOf);
const OWN_CLAN = /^([Tt]he )?(\p{Lu}\S+ \p{Lu})?\S+ (clan|Clan|CLAN)$|^[Cc]lan ?[:=]/u;
const NO_CLAN = /\b(no|an?|any|his|her|minor|great|former|ex|unknown|none)\b|^the clan/i;

/** What each detail is called, in a heading or beside its value. */
const LABELS: Record<Detail, RegExp> = {
  level: atEitherEnd("skill level|level|skill|preset|strength|niveau|nivel"),
  clan: atEitherEnd("clan"),
  school: atEitherEnd("school of go rank|school of go|school ?rank|school|rank|rango?"),
  startScore: atEitherEnd("(start|starting|mcmahon) ?score|starting|start|score|mcmahon|mms|points?|pts"),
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

function knownClan(text: string): string | undefined {
  const key = nameKey(text.replace(/\b(clan|of|the|du|del?|l[ae]?|el)(?= |['’:]|$)/gi, ""));
  return CLANS.find((names) => names.includes(key))?.[0];
}

/** "Fox" alone may be someone's name, but "Crane" and "Fox Clan" are not. */
export function isClan(text: string): boolean {
  return detailIn(text) === "clan" && (/\bclan\b/i.test(text) || !mentions(MINOR_CLANS, [text]));
}

/** Reads text that is known to be one detail. Undefined if it is no value of that. */
export function readDetail(detail: Detail, text: string): Details[Detail] {
  const value = unlabelled(text, detail);
  if (detail === "level") return PRESETS.find((level) => LEVELS[level].test(nameKey(value)));
  if (detail === "clan") {
    const own = value.toLowerCase().replace(/^(of )?the | ?[(,].*/g, "");
    const clan = knownClan(own) ?? own;
    return clan.replace(/(?<=^|[ -])\p{L}/gu, (first) => first.toUpperCase()) || undefined;
  }
  const number = numberIn(text, detail) ?? NaN;
  const isRank = Number.isInteger(number) && number >= 0 && number <= MAX_SCHOOL_RANK;
  return (detail === "school" ? isRank : isStartScore(number)) ? number : undefined;
}

/** Which detail the whole of some text is, where it says so itself. A number alone doesn't. */
export function detailIn(text: string): Detail | undefined {
  if (readDetail("level", text)) return "level";
  if (knownClan(text) || (OWN_CLAN.test(text) && !NO_CLAN.test(text))) return "clan";
  const labelled = (["school", "startScore"] as const).filter((each) => LABELS[each].test(text));
  return labelled.find((each) => numberIn(text, each) !== null);
}
