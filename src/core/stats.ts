// How a game defines a stat, and which values one can have.

export const MAX_RATING = 20;
export const MAX_STAT_TEXT = 60;

export const PRESETS = ["novice", "competent", "expert", "master"] as const;
export type Preset = (typeof PRESETS)[number];

export type StatValue = number | boolean | string;

/** How a game uses one stat. It is a rating from 0 to `MAX_RATING` unless this says otherwise. */
export interface StatDefinition {
  /** The game can't be played without it. */
  isNeeded?: true;
  /** What stands in when the sheet has none. A stat whose fallback is a boolean is a checkbox. */
  fallback?: number | boolean;
  /** Its rating for each of `PRESETS`. Left out where it isn't skill at the game. */
  presets?: readonly [number, number, number, number];
  /** Most characters lack it. It is then simply absent, and forms keep it folded away. */
  isPower?: true;
  /** What a player types for it doesn't count. */
  isGMs?: true;
  /** The referee works it out, so no sheet or form has it. */
  isCounted?: true;
  /** The maximum of a balance. It matters only to a sheet, so nobody types it. */
  isMaximum?: true;
  /** Forms offer it only under these house rules. */
  usedUnder?: Record<string, string>;
  /** Forms offer it only to a character with such stats, or to one who has it already. */
  appliesTo?: (stats: Record<string, StatValue | undefined>) => boolean;
  min?: number;
  max?: number;
  /** The values that the stat can take. A checkbox on a sheet stands for the first two. */
  choices?: readonly string[];
  /** Those of the choices that forms offer under these house rules, if not all. */
  offeredChoices?: (rules: Record<string, string>) => readonly string[] | null;
  isText?: true;
}

type ValueOf<Definition> = Definition extends { fallback: boolean }
  ? boolean
  : Definition extends { choices: readonly (infer Choice)[] }
    ? Choice
    : Definition extends { isText: true }
      ? string
      : number;

type PowersOf<Definitions> = {
  [Stat in keyof Definitions]: Definitions[Stat] extends { isPower: true } ? Stat : never;
}[keyof Definitions];

/** A player's stats, as a game with these definitions sees them. */
export type StatsOf<Definitions> = {
  -readonly [Stat in Exclude<keyof Definitions, PowersOf<Definitions>>]: ValueOf<Definitions[Stat]>;
} & { -readonly [Stat in PowersOf<Definitions>]?: ValueOf<Definitions[Stat]> };

export function isRating(value: unknown): value is number {
  return isStatValue({}, value);
}

export function kindOfStat({
  fallback,
  choices,
  isText,
}: StatDefinition): "number" | "flag" | "choice" | "text" {
  if (typeof fallback === "boolean") return "flag";
  return choices ? "choice" : isText ? "text" : "number";
}

export function isStatValue(definition: StatDefinition, value: unknown): boolean {
  const { choices = [], min = 0, max = MAX_RATING } = definition;
  switch (kindOfStat(definition)) {
    case "flag":
      return typeof value === "boolean";
    case "choice":
      return choices.some((choice) => choice === value);
    case "text":
      return typeof value === "string" && value.length <= MAX_STAT_TEXT;
    case "number":
      return typeof value === "number" && Number.isInteger(value) && value >= min && value <= max;
  }
}

/** What a stat may be, in the language of the code. */
export function describeRange(definition: StatDefinition): string {
  const { choices, isText, min = 0, max = MAX_RATING } = definition;
  if (choices) return `one of: ${choices.join(", ")}`;
  return isText ? `a text of at most ${MAX_STAT_TEXT} characters` : `a whole number from ${min} to ${max}`;
}
