// Finding a skill or a specialty by its name.

import { isNamed, mentions } from "../core/words.ts";
import type { Stat } from "../games/index.ts";
import { isAboutTrait } from "./fields.ts";
import { GAMES_WORDS } from "./skill-names.ts";
import { isSpecialty } from "./specialties.ts";
import type { Words } from "./types.ts";

const SHORT: Partial<Record<Stat, string[]>> = {
  intelligence: ["int", "intel"],
  wits: ["wit"],
  dexterity: ["dex"],
  occult: ["occ"],
  awareness: ["awa"],
  willpower: ["wil", "will", "wp"],
  voidPoints: ["vp"],
  insightRank: ["insight", "school rank"],
};

const ALSO: Partial<Record<Stat, string[]>> = {
  void: ["void ring", "void rank"],
  voidPoints: ["void current", "current void", "void left", "void points current", "current void points"],
  extra: ["is extra"],
  exalt: ["exalt type", "kind of exalt"],
  personalMotes: ["motes", "personal", "motes personal"],
  peripheralMotes: ["peripheral", "motes peripheral"],
};

function spellsOut(name: string, stat: Stat, words: Words): boolean {
  if (isAboutTrait(name) && !isNamed(name, [...words.gateway, ...words.doctrine, ...words.go])) return false;
  if (isSpecialty(stat)) return isNamed(name, [stat]) || mentions(name, words[stat]);
  if (stat !== "go") return isNamed(name, [stat, ...(ALSO[stat] ?? [])]);
  return isNamed(name, words.go) || (mentions(name, words.go) && mentions(name, GAMES_WORDS));
}

/** The candidates that spell a stat's name out, or failing that, those that abbreviate it. */
export function namedFor<T extends { names: string[] }>(
  stat: Stat,
  candidates: readonly T[],
  words: Words,
): { found: T[]; abbreviated: boolean } {
  const found = candidates.filter(({ names }) => names.some((name) => spellsOut(name, stat, words)));
  if (found.length > 0) return { found, abbreviated: false };
  const short = SHORT[stat] ?? [];
  return {
    found: candidates.filter(({ names }) => names.some((name) => isNamed(name, short))),
    abbreviated: true,
  };
}
