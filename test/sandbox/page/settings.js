import { Setting } from "./documents.js";
import { Hooks } from "./hooks.js";
import { onlyOptions, strict } from "./strict.js";
import { collections } from "./world.js";

export const registered = new Map();
export const menus = new Map();

/** These last until the page is loaded again. */
const clientValues = new Map();

export class FilePathField {
  constructor(options) {
    onlyOptions("a FilePathField", options, ["categories", "blank"]);
  }
}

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
    if (!["world", "client"].includes(config.scope))
      throw new Error(`The sandbox has no scope ${config.scope}`);
    registered.set(`${namespace}.${key}`, config);
  },
  registerMenu(namespace, key, menu) {
    if (!(menu.type.prototype instanceof foundry.applications.api.ApplicationV2))
      throw new Error("A menu's type must be an ApplicationV2");
    menus.set(`${namespace}.${key}`, menu);
  },
  get(namespace, key) {
    const [config, stored] = [configOf(`${namespace}.${key}`), storedAs(`${namespace}.${key}`)];
    if (config.scope === "client") return clientValues.get(`${namespace}.${key}`) ?? config.default;
    const cast = config.type instanceof FilePathField ? String : config.type;
    return stored ? cast(JSON.parse(stored.value)) : config.default;
  },
  async set(namespace, name, given) {
    const [key, value] = [`${namespace}.${name}`, JSON.stringify(given)];
    const { scope, onChange } = configOf(key);
    if (scope === "client") (clientValues.set(key, given), onChange?.(given));
    else await (storedAs(key)?.update({ value }) ?? Setting.create({ key, value }));
    return given;
  },
});

settings.register("core", "diceConfiguration", { scope: "client", type: Object, default: {} });
