// The readers for Exalted's second and third editions.

import { dig, isObject, listOf, textAt } from "../../core/data.ts";
import { isNamed, mentions } from "../../core/words.ts";
import { isCustomAbility, itemNames } from "../items.ts";
import { isBlank, parseFlag, parseRating, putRating, putSum } from "../parse.ts";
import {
  ABILITY_OF,
  DEFAULT_SPECIALTY_CAP,
  putSpecialties,
  SPECIALTIES,
  type SpecialtyRow,
} from "../specialties.ts";
import type { ActorData, Reader, Reading, Words } from "../types.ts";
import {
  exaltedSpendPaths,
  missingPowerNotes,
  putEarnedExcellencies,
  putPowers,
  suggestFromCommand,
} from "./exalted-powers.ts";

const ATTRIBUTES = ["intelligence", "wits", "dexterity"] as const;
const ABILITIES = ["war", "lore", "occult"] as const;

/** Unrelated systems share these ids, so every known place for specialties is searched. */
function specialtyRows({ type, system, items }: ActorData): SpecialtyRow[] {
  const abilities = dig(system, "abilities");
  const underAbilities = Object.keys(isObject(abilities) ? abilities : {}).flatMap((ability) =>
    listOf(dig(abilities, `${ability}.specialties`)).map((row) => ({
      name: textAt(row, "name"),
      ability,
      value: dig(row, "value"),
    })),
  );
  const inOneList = listOf(dig(system, "specialties")).map((row) => ({
    name: textAt(row, "label"),
    ability: textAt(row, "parentAbility"),
    value: dig(row, "value"),
  }));
  // An NPC that rolls pools may use any specialty, so nobody files them.
  const isUnfiled = type === "npc" && isObject(dig(system, "pools"));
  const abilityOf = (item: unknown): string => {
    const key = textAt(item, "system.ability");
    const custom = listOf(items).find((other) => isCustomAbility(other) && dig(other, "_id") === key);
    return textAt(custom, "name") || key;
  };
  const asItems = listOf(items)
    .filter((item) => dig(item, "type") === "specialty")
    .map((item) => ({
      name: itemNames(item).join(", "),
      ability: isUnfiled ? undefined : abilityOf(item) || undefined,
      value: dig(item, "system.value"),
    }));
  return [...underAbilities, ...inOneList, ...asItems];
}

/** Only the GM can say whether a custom Ability stands in for the one that a game rolls. */
function noteCustomAbilities(reading: Reading, { items }: ActorData, words: Words): void {
  for (const names of listOf(items).filter(isCustomAbility).map(itemNames)) {
    const specialty = SPECIALTIES.find((each) => names.some((name) => mentions(name, words[each])));
    const stat = specialty ? ABILITY_OF[specialty] : ABILITIES.find((each) => isNamed(each, names));
    if (stat) reading.notes.push({ code: "custom-ability", stat, detail: names[0] ?? "" });
  }
}

function isUntouched({ type, system }: ActorData): boolean {
  const allAt = (group: string, rating: number): boolean => {
    const traits = listOf(dig(system, group));
    return traits.length > 0 && traits.every((trait) => parseRating(dig(trait, "value")) === rating);
  };
  return type === "npc" && allAt("attributes", 1) && allAt("abilities", 0);
}

function readExalted(actor: ActorData, words: Words, edition: "second" | "third"): Reading {
  const reading: Reading = { stats: {}, notes: [] };
  const putTrait = (group: string, stat: (typeof ATTRIBUTES | typeof ABILITIES)[number]): void => {
    const trait = dig(actor.system, `${group}.${stat}`);
    if (!isObject(trait)) putRating(reading, stat, trait);
    else if (!isBlank(trait.value)) putSum(reading, stat, [trait.value, trait.upgrade]);
  };
  for (const stat of ATTRIBUTES) putTrait("attributes", stat);
  for (const stat of ABILITIES) putTrait("abilities", stat);
  notePoolsOnly(reading, actor);
  if (isUntouched(actor)) reading.notes.push({ code: "untouched-npc" });
  putSpecialties(reading, specialtyRows(actor), words, edition === "third" ? 1 : DEFAULT_SPECIALTY_CAP);
  noteCustomAbilities(reading, actor, words);
  const extra = parseFlag(dig(actor.system, "isExtra"));
  if (extra !== undefined) reading.stats.extra = extra;
  putPowers(reading, actor);
  if (edition === "third") putEarnedExcellencies(reading, actor);
  reading.notes.push(...missingPowerNotes(reading.stats));
  return reading;
}

/** Explains a reading that found no traits on an NPC that has dice pools in their place. */
export function notePoolsOnly(reading: Reading, actor: ActorData): void {
  const foundNothing = Object.keys(reading.stats).length + reading.notes.length === 0;
  if (foundNothing && isObject(dig(actor.system, "pools"))) reading.notes.push({ code: "pools-only" });
}

export const exaltedSecond: Reader = {
  systems: ["exalted2e", "exaltedsecond"],
  rules: { exaltedEdition: "second" },
  spendPaths: exaltedSpendPaths,
  read: (actor, words) => readExalted(actor, words, "second"),
};

export const exaltedThird: Reader = {
  systems: ["exaltedthird"],
  rules: { exaltedEdition: "third" },
  specialtyCap: 1,
  spendPaths: exaltedSpendPaths,
  read(actor, words) {
    const reading = readExalted(actor, words, "third");
    const hasOnlyPools = reading.notes.some(({ code }) => code === "pools-only");
    return hasOnlyPools ? { ...reading, suggested: suggestFromCommand(actor) } : reading;
  },
};
