// Reading stats from where the GM has said that they are.

import { dig, isObject, textAt } from "../core/data.ts";
import { kindOfStat } from "../core/stats.ts";
import { ALL_RESOURCES, ALL_STATS, definitionOf, isRated } from "../games/catalogue.ts";
import type { ResourceId, Stat } from "../games/index.ts";
import { findItemField, itemRating, RATING_KEYS } from "./fields.ts";
import { itemPath, itemsNamed, valueAt, withItemId } from "./items.ts";
import { isBlank, isRatedByMaximum, parseRating, parseStat, parseWhole, putStat } from "./parse.ts";
import { DEFAULT_SPECIALTY_CAP, isSpecialty, putDots } from "./specialties.ts";
import type { ActorData, Mapping, Reading } from "./types.ts";

function isResource(stat: Stat): boolean {
  return ALL_RESOURCES.some(({ id }) => id === stat);
}

/** Where a stat is kept in a holder such as {rank, value, max}, the likeliest first. */
function keysFor(stat: Stat, holder: unknown): readonly string[] {
  if (definitionOf(stat).isMaximum) return ["max", ...RATING_KEYS];
  if (isResource(stat)) return ["current", "value", ...RATING_KEYS];
  return isRatedByMaximum([stat], holder)
    ? RATING_KEYS.map((key) => (key === "value" ? "max" : key))
    : RATING_KEYS;
}

/**
 * The full path of the value that a typed path means, or null if the actor has none there.
 * As in a roll formula, "@" may stand for "system.", which may also be left out, as may ".value".
 */
export function resolvePath(actor: ActorData, typed: string, stat: Stat): string | null {
  const path = typed
    .replace(/\p{Cf}/gu, "")
    .replace(/\[(\w+)\]/g, ".$1")
    .split(".")
    .map((key) => key.trim())
    .join(".")
    .replace(/^(@|actor\.)/, "");
  const holdsValue = (full: string): boolean =>
    !isObject(valueAt(actor, full)) && !isBlank(valueAt(actor, full));
  const candidates = [`system.${path}`, path].flatMap((full) => [
    full,
    ...keysFor(stat, valueAt(actor, full)).map((key) => `${full}.${key}`),
  ]);
  return (path && candidates.find(holdsValue)) || null;
}

/** Where an item keeps a balance or its maximum. Uses come first, unless the item has no limit on them. */
function findBalanceField(item: unknown, stat: Stat): string | undefined {
  const uses = isResource(stat) ? "uses.value" : "uses.max";
  if (parseWhole(dig(item, "system.uses.max"))) return findItemField(item, [uses]);
  return (
    findItemField(item, keysFor(stat, item)) ??
    findItemField(item, isResource(stat) ? ["quantity", uses] : [])
  );
}

/** The path that a mapped resource is read from, and so comes off. */
export function mappedSpendPath(mapping: Mapping, actor: ActorData, resource: ResourceId): string | null {
  const typed = textAt(mapping, `${resource}.path`);
  if (typed) {
    const path = resolvePath(actor, typed, resource);
    return path && withItemId(actor, path);
  }
  for (const item of itemsNamed(actor, textAt(mapping, `${resource}.item`))) {
    const field = findBalanceField(item, resource);
    if (field) return itemPath(item, field);
  }
  return null;
}

/** A modifier, as in dnd5e, can be below 0, which bars nobody from a game. */
function putValue(reading: Reading, stat: Stat, value: unknown, path: string): void {
  const isBelowZero = path.endsWith(".mod") && typeof value === "number" && value < 0;
  putStat(reading, stat, isBelowZero ? 0 : value);
  if (isBelowZero) reading.notes.push({ code: "defaulted", stat, detail: "0" });
}

function putItems(reading: Reading, stat: Stat, items: unknown[], name: string): void {
  const isBalance = isResource(stat) || definitionOf(stat).isMaximum;
  const ratings = items.map((item) => {
    if (!isBalance) return itemRating(item);
    const field = findBalanceField(item, stat);
    return field && dig(item, field);
  });
  if (kindOfStat(definitionOf(stat)) === "text") {
    putStat(reading, stat, items.length > 0 ? name : undefined);
  } else if (!isRated(stat)) {
    // An item named "Lunar" says which choice it is. Any other is like a checkbox.
    const namesChoice = items.length > 0 && definitionOf(stat).choices && parseStat(stat, name) !== "invalid";
    putStat(reading, stat, namesChoice ? name : items.length > 0);
  } else if (isSpecialty(stat)) {
    putDots(reading, stat, ratings, DEFAULT_SPECIALTY_CAP);
  } else if (stat === "go" && items.length === 0) {
    reading.stats.go = 0;
    reading.notes.push({ code: "no-go-skill", stat });
  } else {
    const [first, ...others] = ratings.filter((rating) => !isBlank(rating));
    putStat(reading, stat, first);
    if (first === undefined) reading.notes.push({ code: "binding-empty", stat, detail: name });
    if (others.some((rating) => parseRating(rating) !== parseRating(first)))
      reading.notes.push({ code: "ambiguous", stat, detail: name });
  }
}

/** The stats that the GM's bindings find on an actor. Never throws. */
export function readMapping(mapping: Mapping, actor: ActorData): Reading {
  const reading: Reading = { stats: {}, notes: [] };
  for (const stat of ALL_STATS.filter((each) => dig(mapping, each))) {
    const path = textAt(mapping, `${stat}.path`);
    const item = textAt(mapping, `${stat}.item`);
    if (path) {
      const full = resolvePath(actor, path, stat);
      if (full) putValue(reading, stat, valueAt(actor, full), full);
      else reading.notes.push({ code: "binding-empty", stat, detail: path });
    } else if (item) {
      putItems(reading, stat, itemsNamed(actor, item), item);
    }
  }
  return reading;
}
