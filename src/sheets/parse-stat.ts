import { isObject } from "../core/data.ts";
import { isStatValue, kindOfStat, MAX_STAT_TEXT, type StatValue } from "../core/stats.ts";
import { definitionOf } from "../games/catalogue.ts";
import type { Stat } from "../games/index.ts";
import { nameKey } from "./names.ts";
import { isBlank, parseFlag, parseWhole } from "./rating.ts";

/** A stat as a sheet or a form holds it. An empty value is missing. */
export function parseStat(stat: Stat, value: unknown): { value: StatValue } | "missing" | "invalid" {
  const definition = definitionOf(stat);
  if (isBlank(value)) return "missing";
  if (isObject(value)) return "invalid";
  const parsed = {
    number: () => parseWhole(value),
    flag: () => parseFlag(value),
    choice: () => parseChoice(definition.choices ?? [], value),
    text: () => parseText(String(value)),
  }[kindOfStat(definition)]();
  return parsed !== undefined && isStatValue(definition, parsed) ? { value: parsed } : "invalid";
}

/** A stat as a control holds it. A checkbox gives "on", or nothing. */
export function parseStatField(stat: Stat, text: string): ReturnType<typeof parseStat> {
  return parseStat(stat, kindOfStat(definitionOf(stat)) === "flag" ? Boolean(text) : text);
}

/** A long text is cut, but never in the middle of a character. */
function parseText(text: string): string {
  return text
    .replace(/\s+/g, " ")
    .trim()
    .slice(0, MAX_STAT_TEXT)
    .replace(/\p{Surrogate}$/u, "");
}

/** A sheet may call a choice by another name. */
const OTHER_NAMES: Record<string, string> = {
  terrestrial: "dragon-blooded",
  db: "dragon-blooded",
  heroicmortal: "mortal",
};

function parseChoice(choices: readonly string[], value: unknown): string | undefined {
  const key = nameKey(String(value));
  const flag = parseFlag(value);
  const named = choices.find((choice) => nameKey(choice) === key || choice === OTHER_NAMES[key]);
  return named ?? (flag === undefined ? undefined : choices[Number(flag)]);
}
