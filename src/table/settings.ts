import * as v from "valibot";
import { type HouseRules, RULE_CHOICES } from "../engine/house-rules.ts";
import { DEFAULT_TRAINING, type TrainingRules } from "../engine/training/hours.ts";
import { specialtyCap } from "../sheets/read.ts";
import type { Mapping, Words } from "../sheets/types.ts";
import { MODULE_ID } from "./module.ts";
import { MappingSetting } from "./schemas/actor.ts";
import { opened, VERSION, written } from "./stored.ts";
import { t } from "./text.ts";

const CHOICES = { ...RULE_CHOICES, tournamentGoTie: ["higher-total", "draw"] } as const;
const SWITCHES = {
  spendVoid: true,
  playersSeeOdds: false,
  playersTypeOver: true,
  downtimeNeedsApproval: true,
};
const NUMBERS = {
  untutoredRate: { min: 0, max: 1, step: 0.05 },
  hoursPerDot: { min: 4, max: 500, step: 1 },
  hoursForNew: { min: 4, max: 1000, step: 1 },
};

export interface Settings
  extends HouseRules, Record<keyof typeof SWITCHES, boolean>, Record<keyof typeof NUMBERS, number> {
  tournamentGoTie: HouseRules["goTie"];
  welcomed: boolean;
  /** JSON text. */
  mapping: string;
  /** The ids of the journal entries that a GM made as tournaments, with spaces between. */
  tournaments: string;
}

/** One signature for every key, where Foundry's types have one for each. */
interface Registry {
  register(namespace: string, key: string, data: object): void;
  get(namespace: string, key: string): unknown;
  set(namespace: string, key: string, value: unknown): Promise<unknown>;
}
const registry = (): Registry => game.settings as Registry;

function keysOf<T extends object>(object: T): (keyof T & string)[] {
  return Object.keys(object) as (keyof T & string)[];
}

export function registerSettings(onChange: () => void): void {
  const register = (key: keyof Settings, config: boolean, data: object): void => {
    const labels = config ? { name: `GG.setting.${key}.name`, hint: `GG.setting.${key}.hint` } : {};
    registry().register(MODULE_ID, key, { scope: "world", config, onChange, ...labels, ...data });
  };
  for (const key of keysOf(CHOICES)) {
    const choices = Object.fromEntries(CHOICES[key].map((choice) => [choice, `GG.ruleChoice.${choice}`]));
    register(key, true, { type: String, choices, default: CHOICES[key][0] });
  }
  for (const key of keysOf(NUMBERS))
    register(key, true, { type: Number, range: NUMBERS[key], default: DEFAULT_TRAINING[key] });
  for (const key of keysOf(SWITCHES)) register(key, true, { type: Boolean, default: SWITCHES[key] });
  register("welcomed", false, { type: Boolean, default: false });
  register("mapping", false, { type: String, default: "" });
  register("tournaments", false, { type: String, default: "" });
}

export function setting<Key extends keyof Settings>(key: Key): Settings[Key] {
  return registry().get(MODULE_ID, key) as Settings[Key];
}

export async function saveSetting<Key extends keyof Settings>(key: Key, value: Settings[Key]): Promise<void> {
  await written(t("what.settings"), async () => {
    await registry().set(MODULE_ID, key, value);
    return setting(key) === value;
  });
}

/** The settings that a game or a tournament takes with it, so that no later change alters it. */
export interface Customs {
  rules: HouseRules;
  training: TrainingRules;
  spendVoid: boolean;
}

export function currentCustoms(): Customs {
  const rules = Object.fromEntries(keysOf(RULE_CHOICES).map((key) => [key, choiceOf(key)])) as HouseRules;
  return { rules, training: trainingRules(), spendVoid: setting("spendVoid") };
}

/** A macro can store anything in a setting, and the default then stands in. */
export function choiceOf<Key extends keyof typeof CHOICES>(key: Key): Settings[Key] {
  const choices: readonly unknown[] = CHOICES[key];
  return (choices.includes(setting(key)) ? setting(key) : choices[0]) as Settings[Key];
}

export function trainingRules(): TrainingRules {
  const rules = { ...DEFAULT_TRAINING, specialtyCap: specialtyCap(game.system.id) };
  for (const key of keysOf(NUMBERS)) {
    const { min, max } = NUMBERS[key];
    if (v.is(v.pipe(v.number(), v.minValue(min), v.maxValue(max)), setting(key))) rules[key] = setting(key);
  }
  return rules;
}

export interface SheetSettings {
  mapping: Mapping;
  words: Words;
}

export function sheetSettings(): SheetSettings {
  const stored = setting("mapping");
  if (!stored) return { mapping: {}, words: { gateway: [], doctrine: [], go: [] } };
  const { mapping, words } = opened(MappingSetting, stored, () => t("mapping.title"));
  return { mapping, words };
}

export function saveSheetSettings(value: SheetSettings): Promise<void> {
  return saveSetting("mapping", JSON.stringify({ version: VERSION, ...value }));
}
