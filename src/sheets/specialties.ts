// Reading specialties.

import { isNamed, mentions } from "../core/words.ts";
import { isBlank, putSum } from "./parse.ts";
import type { Reading, Words } from "./types.ts";

export const SPECIALTIES = ["gateway", "doctrine"] as const;
export type Specialty = (typeof SPECIALTIES)[number];

export const DEFAULT_SPECIALTY_CAP = 3;
export const ABILITY_OF = { gateway: "war", doctrine: "lore" } as const;

export interface SpecialtyRow {
  name: string;
  /** Left out where the sheet doesn't file specialties under Abilities. */
  ability?: string | undefined;
  value: unknown;
}

export function isSpecialty(stat: string): stat is Specialty {
  return stat === "gateway" || stat === "doctrine";
}

/** Adds up the dots of one specialty's rows. An unrated row is one dot. */
export function putDots(reading: Reading, stat: Specialty, values: readonly unknown[], cap: number): void {
  if (values.length === 0) return;
  const dots = values.map((value) => (isBlank(value) ? 1 : value));
  putSum(reading, stat, dots);
  if ((reading.stats[stat] ?? 0) <= cap) return;
  reading.stats[stat] = cap;
  reading.notes.push({ code: "specialty-capped", stat, detail: String(cap) });
}

/** Finds Gateway and Immaculate Doctrine among a sheet's specialties. Each counts only under its Ability. */
export function putSpecialties(
  reading: Reading,
  rows: readonly SpecialtyRow[],
  words: Words,
  cap: number,
): void {
  for (const stat of SPECIALTIES) {
    const values: unknown[] = [];
    for (const { name, ability, value } of rows) {
      if (!mentions(name, words[stat])) continue;
      if (ability === undefined || isNamed(ability, [ABILITY_OF[stat]])) values.push(value);
      else reading.notes.push({ code: "specialty-elsewhere", stat, detail: ability });
    }
    putDots(reading, stat, values, cap);
  }
}
