import { fromKeys } from "../core/lists.ts";
import { allSettings } from "../referee/store/settings.ts";
import { MODULE_ID } from "../storage/flags.ts";
import { settingsRegistry } from "./tabletop.ts";

export function registerSettings(onChange: () => void): void {
  for (const { key, fallback, choices, range, isHidden } of allSettings()) {
    const type = { string: String, number: Number, boolean: Boolean }[
      typeof fallback as "string" | "number" | "boolean"
    ];
    settingsRegistry().register(MODULE_ID, key, {
      scope: "world",
      config: !isHidden,
      type,
      default: fallback,
      onChange,
      ...(!isHidden && { name: `GG.setting.${key}.name`, hint: `GG.setting.${key}.hint` }),
      ...(choices && { choices: fromKeys(choices, (choice) => `GG.ruleChoice.${choice}`) }),
      ...(range && { range }),
    });
  }
}
