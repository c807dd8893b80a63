// What a reader is given, and what it gives back.

import type { Bonus } from "../core/bonus.ts";
import type { HouseRules, ResourceId, Stat, Stats } from "../games/index.ts";

/** A live actor or its exported JSON. People and other packages fill it, so nothing in it is trusted. */
export interface ActorData {
  type: string;
  system: unknown;
  items: Iterable<unknown>;
}

export const NOTE_CODES = [
  // No reader knows this game system: type the stats, or ask the GM to map them.
  "unknown-system",
  // The sheet's layout isn't one that its reader knows, or reading it failed: type or map the stats.
  "unreadable",
  // Actors of this type (`detail`) can't play.
  "cannot-play",
  // This NPC has only dice pools: type its stats or pick a preset.
  "pools-only",
  // Every Attribute is 1 and every Ability 0, so this NPC was probably never filled in.
  "untouched-npc",
  // `stat` holds `detail`, which isn't a whole number from 0 to 20.
  "invalid-rating",
  // The sheet gives `stat` more than once with different values; the one named `detail` was used.
  "ambiguous",
  // `stat` was read from something named `detail`, which may mean something else.
  "loose-name",
  // The specialty `stat` doesn't count, because it is filed under another Ability (`detail`).
  "specialty-elsewhere",
  // The specialty `stat` adds up to more than the edition allows, so it counts as `detail`.
  "specialty-capped",
  // Essence has other traits: Intelligence is Force, Wits and Dexterity Finesse, Lore and Occult Sagacity.
  "essence-traits",
  // Fifth edition has other traits: Awareness is Air, Willpower Earth, Intelligence Fire, and Go is Games.
  "fifth-edition-traits",
  // Go was read from the skill `detail`, which has Go as an emphasis.
  "go-emphasis",
  // The actor has no Go skill, so plays with Go 0 and tens don't explode.
  "no-go-skill",
  // The GM's mapping binds `stat` to the path or item `detail`, where this actor has no value.
  "binding-empty",
  // The sheet gives no usable `stat`, so it counts as `detail`.
  "defaulted",
  // The custom Ability `detail` isn't counted until the GM maps `stat` to it.
  "custom-ability",
  // `stat` is read from the path `detail`, which is a rating, so spending leaves the sheet alone.
  "points-are-rating",
  // The power `stat` holds `detail`, which it can't be, so it is left out.
  "invalid-power",
  // The character has an Excellency, but no kind of Exalt or GM's cap that says how many dice it may add.
  "no-cap",
  // An Exalt, or someone else who knows an Excellency, has no motes.
  "no-motes",
  // An Exalt knows no Excellency of the traits that are rolled.
  "no-excellency",
  // The budget `stat` can't be spent: there is nothing to pay with, or nothing to buy.
  "idle-budget",
  // The School rank calls for more Insight or Go (`detail`) than the character has. It works all the same.
  "school-needs",
  // The School's fifth rank plays as its fourth.
  "hand-of-god",
] as const;
export type NoteCode = (typeof NOTE_CODES)[number];

/** A doubt about a reading. `detail` can be text from the sheet, so escape it. */
export interface Note {
  code: NoteCode;
  stat?: Stat;
  detail?: string;
}

export interface Reading {
  stats: Partial<Stats>;
  notes: Note[];
  /** The sheet's own bonus on Go rolls. */
  bonus?: Bonus;
  /** Stats that the sheet only hints at, for a person to accept. */
  suggested?: Partial<Stats>;
}

/** Further names for the two specialties and the Go skill, for other languages. */
export interface Words {
  gateway: string[];
  doctrine: string[];
  go: string[];
}

/** A path from the actor, such as "system.abilities.int.value", or the name of an item. */
export type Binding = { path: string } | { item: string };
export type Mapping = Partial<Record<Stat, Binding>>;

export interface Reader {
  /** The ids of the game systems that it reads. */
  systems: string[];
  /** `words` holds the English names as well as the GM's. */
  read(actor: ActorData, words: Words): Reading;
  /** Where the Void Points left are stored, from the actor. A function serves sheets that vary. */
  voidPointsPath?: string | ((actor: ActorData) => string | undefined);
  /** The same for motes, Willpower and channels, by the stat that holds each balance. */
  spendPaths?:
    Partial<Record<ResourceId, string>> | ((actor: ActorData) => Partial<Record<ResourceId, string>>);
  /** The house rules that the system settles, such as its edition. */
  rules?: Partial<HouseRules>;
  /** Whether its sheets show no more of a resource than its maximum, whatever is stored. */
  hidesExcess?: boolean;
  /** The most dice that one specialty gives; 3 when left out. */
  specialtyCap?: number;
}
