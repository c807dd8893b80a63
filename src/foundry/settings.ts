// Registering our settings with Foundry.

import { fromKeys } from "../core/lists.ts";
import { allSettings } from "../referee/store/settings.ts";
import { MODULE_ID } from "../storage/flags.ts";
import { settingsRegistry } from "./tabletop.ts";

function labelsOf(key: string): object {
  return { name: `GG.setting.${key}.name`, hint: `GG.setting.${key}.hint`, config: true };
}

export function registerSettings(onChange: () => void): void {
  const register = (key: string, data: object): void =>
    settingsRegistry().register(MODULE_ID, key, { scope: "world", config: false, onChange, ...data });
  for (const { key, fallback, choices, range, isHidden } of allSettings())
    register(key, {
      type: fallback.constructor,
      default: fallback,
      ...(!isHidden && labelsOf(key)),
      ...(choices && { choices: fromKeys(choices, (choice) => `GG.ruleChoice.${choice}`) }),
      ...(range && { range }),
    });
  const picture = new foundry.data.fields.FilePathField({ categories: ["IMAGE"], blank: true });
  register("backdrop", { ...labelsOf("backdrop"), type: picture, default: "" });
  register("sounds", { ...labelsOf("sounds"), scope: "client", type: Boolean, default: true });
}
