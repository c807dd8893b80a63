// Suggesting a mapping from an actor's data.

import { dig, listOf } from "../core/data.ts";
import { MAX_STAT_TEXT, type StatValue } from "../core/stats.ts";
import { nameKey } from "../core/words.ts";
import { ALL_STATS, isPower, isRated } from "../games/catalogue.ts";
import { namedFor } from "./aliases.ts";
import { fieldsUnder, itemRating } from "./fields.ts";
import { itemNames } from "./items.ts";
import { isBlank, parseRating, parseStat, parseWhole } from "./parse.ts";
import { allWords } from "./skill-names.ts";
import { isSpecialty } from "./specialties.ts";
import type { ActorData, Binding, Mapping, Words } from "./types.ts";

export interface Bindable {
  binding: Binding;
  /** The sheet's own name for it. */
  label: string;
  /** A rating, or a checkbox. An unrated item is true. For a power, it may be a larger number or a text. */
  value: StatValue;
}

type Candidate = Omit<Bindable, "label"> & { names: string[]; ofItem?: boolean | undefined };

function findRatingOrFlag(stored: unknown): StatValue | null {
  const value = typeof stored === "boolean" ? stored : parseRating(stored);
  return typeof value === "string" ? null : value;
}

function findPowerValue(stored: unknown): StatValue | null {
  const isText = typeof stored === "string" && !isBlank(stored) && stored.length <= MAX_STAT_TEXT;
  return parseWhole(stored) ?? (isText ? stored : findRatingOrFlag(stored));
}

function candidatesOf(actor: ActorData, forPowers: boolean): Candidate[] {
  const fields = fieldsUnder(actor, "system").flatMap(({ path, names, value: stored, ofItem }) => {
    const value = forPowers ? findPowerValue(stored) : findRatingOrFlag(stored);
    return value === null ? [] : [{ binding: { path }, names, value, ofItem }];
  });
  const items = new Map<string, Candidate>();
  for (const item of listOf(dig(actor, "items"))) {
    const names = itemNames(item);
    const [name = ""] = names;
    const key = nameKey(name);
    const rating = parseRating(itemRating(item));
    if (!key || items.has(key) || rating === "invalid") continue;
    items.set(key, { binding: { item: name }, names, value: rating === "missing" || rating });
  }
  // A path through an item's id fits only this actor, so the item's name is the better binding.
  return [
    ...fields.filter(({ ofItem }) => !ofItem),
    ...items.values(),
    ...fields.filter(({ ofItem }) => ofItem),
  ];
}

/** Everything on an actor that a stat could be bound to: paths first, then items. */
export function listBindings(actor: ActorData, forPowers = false): Bindable[] {
  return candidatesOf(actor, forPowers).map(({ binding, names, value }) => ({
    binding,
    label: names[0] ?? "",
    value,
  }));
}

/** The path of the modifier beside a score such as 16, from which it comes as in the d20 games. */
export function findModifier(actor: ActorData, path: string): string | null {
  const score = dig(actor, path);
  const beside = path.replace(/\w+$/, "mod");
  return typeof score === "number" && dig(actor, beside) === Math.floor((score - 10) / 2) ? beside : null;
}

/** A binding for each stat that something on the actor is named after, for the GM to confirm. */
export function suggestMapping(actor: ActorData, words?: Partial<Words>): Mapping {
  const forRatings = candidatesOf(actor, false);
  const forPowers = candidatesOf(actor, true);
  const mapping: Mapping = {};
  for (const stat of ALL_STATS) {
    const fits = ({ binding, value }: Candidate): boolean =>
      !isRated(stat)
        ? typeof value === "boolean"
        : typeof value === "number" || (isSpecialty(stat) && "item" in binding);
    const candidates = isPower(stat)
      ? forPowers.filter(({ value }) => typeof parseStat(stat, value) === "object")
      : forRatings.filter(fits);
    const [best] = namedFor(stat, candidates, allWords(words)).found;
    if (!best) continue;
    const modifier = "path" in best.binding ? findModifier(actor, best.binding.path) : null;
    mapping[stat] = modifier ? { path: modifier } : best.binding;
  }
  return mapping;
}
