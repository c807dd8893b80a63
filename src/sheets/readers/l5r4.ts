// The reader for Legend of the Five Rings, fourth edition.

import { dig, isObject, listOf, textAt } from "../../core/data.ts";
import { isNamed, mentions, splitWords } from "../../core/words.ts";
import { itemNames } from "../items.ts";
import { parseRating, putRating } from "../parse.ts";
import { GAMES_WORDS } from "../skill-names.ts";
import type { NoteCode, Reader, Reading } from "../types.ts";
import { putSamuraiPowers, skillBonusOf } from "./l5r4-powers.ts";

const TRAITS = [
  ["awareness", "traits.awa"],
  ["willpower", "traits.wil"],
  ["intelligence", "traits.int"],
  ["void", "rings.void"],
] as const;

/** Knowing Go's history, or carving its boards, isn't playing it. */
const OTHER_SKILLS = ["lore", "craft", "artisan", "perform"];

interface Skill {
  name: string;
  /** With its name before translation. */
  names: string[];
  item: unknown;
  rank: unknown;
  emphases: string[];
}

function skillsOf(items: unknown): Skill[] {
  return listOf(items)
    .filter((item) => dig(item, "type") === "skill")
    .map((item) => ({
      name: textAt(item, "name"),
      names: itemNames(item),
      item,
      rank: dig(item, "system.rank"),
      emphases: [dig(item, "system.emphasis"), ...listOf(dig(item, "system.trainedEmphases"))]
        .filter((text) => typeof text === "string")
        .flatMap(splitWords),
    }));
}

/** Gives the skill that Go was read from. */
function putGo(reading: Reading, skills: Skill[], go: string[]): Skill | undefined {
  const has = ({ names }: Skill, words: readonly string[]): boolean =>
    names.some((name) => mentions(name, words));
  const isGames = (skill: Skill): boolean => has(skill, GAMES_WORDS);
  // Surest first. The last way serves languages whose word for Games isn't known here.
  const ways: [(skill: Skill) => boolean, NoteCode?][] = [
    [(skill) => skill.names.some((name) => isNamed(name, go)) || (isGames(skill) && has(skill, go))],
    [(skill) => isGames(skill) && skill.emphases.some((text) => mentions(text, go)), "go-emphasis"],
    [
      (skill) =>
        !has(skill, OTHER_SKILLS) && (has(skill, go) || skill.emphases.some((text) => isNamed(text, go))),
      "loose-name",
    ],
  ];
  const rankOf = (skill: Skill): number => Number(parseRating(skill.rank)) || 0;
  for (const [matches, code] of ways) {
    const [best, ...others] = skills.filter(matches).sort((a, b) => rankOf(b) - rankOf(a));
    if (!best) continue;
    putRating(reading, "go", best.rank);
    if (code) reading.notes.push({ code, stat: "go", detail: best.name });
    if (others.some((skill) => parseRating(skill.rank) !== parseRating(best.rank)))
      reading.notes.push({ code: "ambiguous", stat: "go", detail: best.name });
    return best;
  }
  reading.stats.go = 0;
  reading.notes.push({ code: "no-go-skill", stat: "go" });
  return undefined;
}

export const l5r4: Reader = {
  systems: ["l5r4", "l5r4-enhanced", "l5r45"],
  voidPointsPath: "system.rings.void.value",
  read(actor, words) {
    const { system, items } = actor;
    const reading: Reading = { stats: {}, notes: [] };
    if (!isObject(dig(system, "traits"))) return reading;
    for (const [stat, path] of TRAITS) {
      const trait = dig(system, path);
      putRating(reading, stat, isObject(trait) ? trait.rank : trait);
    }
    putRating(reading, "voidPoints", dig(system, "rings.void.value"));
    putRating(reading, "insightRank", dig(system, "insightRank") ?? dig(system, "insight.rank"));
    const skill = putGo(reading, skillsOf(items), words.go);
    putSamuraiPowers(reading, actor, skill?.emphases ?? []);
    return { ...reading, bonus: skillBonusOf(system, skill?.item) };
  },
};
