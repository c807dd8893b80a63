import { Setting } from "./documents.js";
import { Hooks } from "./hooks.js";
import { onlyOptions, strict } from "./strict.js";
import { collections } from "./world.js";

export const registered = new Map();
export const menus = new Map();

const storedAs = (key) => collections.Setting.find((setting) => setting.key === key);

function configOf(key) {
  if (!registered.has(key)) throw new Error(`"${key}" is not a registered game setting`);
  return registered.get(key);
}

for (const hook of ["createSetting", "updateSetting"])
  Hooks.on(hook, ({ key, value }) => registered.get(key)?.onChange?.(JSON.parse(value)));

export const settings = strict("game.settings", {
  register(namespace, key, config) {
    onlyOptions("a setting", config, [
      "name",
      "hint",
      "scope",
      "config",
      "type",
      "choices",
      "range",
      "default",
      "onChange",
    ]);
    if (config.scope !== "world") throw new Error("The sandbox has world settings only");
    registered.set(`${namespace}.${key}`, config);
  },
  registerMenu(namespace, key, menu) {
    if (!(menu.type.prototype instanceof foundry.applications.api.ApplicationV2))
      throw new Error("A menu's type must be an ApplicationV2");
    menus.set(`${namespace}.${key}`, menu);
  },
  get(namespace, key) {
    const [config, stored] = [configOf(`${namespace}.${key}`), storedAs(`${namespace}.${key}`)];
    return stored ? config.type(JSON.parse(stored.value)) : config.default;
  },
  async set(namespace, name, given) {
    const [key, value] = [`${namespace}.${name}`, JSON.stringify(given)];
    configOf(key);
    await (storedAs(key)?.update({ value }) ?? Setting.create({ key, value }));
    return given;
  },
});

settings.register("core", "time", { scope: "world", type: Number, default: 0 });

export const time = strict("game.time", {
  get worldTime() {
    return settings.get("core", "time");
  },
  advance: (seconds) => settings.set("core", "time", time.worldTime + seconds),
});
