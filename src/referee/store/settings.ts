// The world's settings: which there are, and reading them.

import * as v from "valibot";
import { at, fromKeys, keysOf } from "../../core/lists.ts";
import { ALL_RESOURCES, allHouseRules, allTournamentRules } from "../../games/catalogue.ts";
import type { GameResource, HouseRules } from "../../games/index.ts";
import { DEFAULT_TRAINING, type TrainingRules } from "../../records/hours.ts";
import { specialtyCap, systemRules } from "../../sheets/read.ts";
import { WORD_KEYS } from "../../sheets/skill-names.ts";
import { parseStored, toStoredText } from "../../storage/format.ts";
import { MAPPING_FORMAT, type RuleSettings, type SheetSettings } from "../../storage/stats.ts";
import type { Tabletop, WritableTabletop } from "../tabletop.ts";

const NUMBER_SETTINGS = {
  untutoredRate: { min: 0, max: 1, step: 0.05 },
  hoursPerDot: { min: 4, max: 500, step: 1 },
  hoursForNew: { min: 4, max: 1000, step: 1 },
};

const SWITCHES = { playersSeeOdds: false, playersTypeOver: true, downtimeNeedsApproval: true };

const HIDDEN = {
  /** JSON text. */
  mapping: "",
  /** The ids of the journal entries that a GM made as tournaments, with spaces between. */
  tournaments: "",
  /** The id of the GM's last request for a new day, a space, and the world time then. */
  day: "",
};

type Switch = keyof typeof SWITCHES | NonNullable<GameResource["setting"]>;

export interface SettingDefinition {
  key: string;
  fallback: string | number | boolean;
  choices?: readonly string[];
  range?: { min: number; max: number; step: number };
  isHidden?: boolean;
}

/** Every world setting, in the order in which the GM sees them. */
export function allSettings(): SettingDefinition[] {
  const tournamentRules = Object.entries(allTournamentRules()).map(
    ([key, { choices }]) => [key, choices] as const,
  );
  const picks = [...Object.entries(allHouseRules()), ...tournamentRules];
  const spending = [...new Set(ALL_RESOURCES.flatMap(({ setting }) => setting ?? []))];
  return [
    ...picks.map(([key, choices]) => ({ key, choices, fallback: at(choices, 0) })),
    ...keysOf(NUMBER_SETTINGS).map((key) => ({
      key,
      range: NUMBER_SETTINGS[key],
      fallback: DEFAULT_TRAINING[key],
    })),
    ...spending.map((key) => ({ key, fallback: true })),
    ...Object.entries(SWITCHES).map(([key, fallback]) => ({ key, fallback })),
    ...Object.entries(HIDDEN).map(([key, fallback]) => ({ key, fallback, isHidden: true })),
  ];
}

export function isSwitchedOn(tabletop: Tabletop, key: Switch): boolean {
  return Boolean(tabletop.setting(key));
}

/** A macro can store anything in a setting, and the default then stands in. */
function readChoice(tabletop: Tabletop, key: string, choices: readonly string[]): string {
  return choices.find((choice) => choice === tabletop.setting(key)) ?? at(choices, 0);
}

export function readRuleSettings(tabletop: Tabletop): RuleSettings {
  const houseRules = allHouseRules();
  const chosen = fromKeys(keysOf(houseRules), (key) =>
    readChoice(tabletop, key, houseRules[key]),
  ) as HouseRules;
  return {
    rules: { ...chosen, ...systemRules(tabletop.systemId()) },
    training: readTrainingRules(tabletop),
    deductedFromSheet: ALL_RESOURCES.flatMap(({ id, setting }) =>
      setting && isSwitchedOn(tabletop, setting) ? id : [],
    ),
  };
}

export function readTournamentSettings(tabletop: Tabletop): RuleSettings {
  const settings = readRuleSettings(tabletop);
  const own = Object.entries(allTournamentRules()).map(([key, { replaces, choices }]) => [
    replaces,
    readChoice(tabletop, key, choices),
  ]);
  return { ...settings, rules: { ...settings.rules, ...Object.fromEntries(own) } };
}

export function readTrainingRules(tabletop: Tabletop): TrainingRules {
  const rules = { ...DEFAULT_TRAINING, specialtyCap: specialtyCap(tabletop.systemId()) };
  for (const key of keysOf(NUMBER_SETTINGS)) {
    const { min, max } = NUMBER_SETTINGS[key];
    const value = tabletop.setting(key);
    if (v.is(v.pipe(v.number(), v.minValue(min), v.maxValue(max)), value)) rules[key] = value;
  }
  return rules;
}

export function readSheetSettings(tabletop: Tabletop): SheetSettings {
  const stored = tabletop.setting("mapping");
  if (!stored) return { mapping: {}, words: fromKeys(WORD_KEYS, () => []) };
  return parseStored(MAPPING_FORMAT, stored, { what: "mapping" });
}

export function saveSheetSettings(tabletop: WritableTabletop, settings: SheetSettings): Promise<void> {
  return tabletop.saveSetting("mapping", toStoredText(MAPPING_FORMAT, settings, { what: "mapping" }));
}
