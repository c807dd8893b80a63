import { expand, merge } from "../shared/objects.js";
import { strict } from "./strict.js";

const translations = {};
let isPseudo = false;

const lookUp = (key) => key.split(".").reduce((tree, step) => tree?.[step], translations);

/** Every letter outside a placeholder becomes one that no hard-coded text has. */
const pseudo = (text) => text.replace(/{[^}]+}|[A-Za-z]/g, (part) => (part.length > 1 ? part : "ж"));

export async function loadLanguage(url, options) {
  merge(translations, expand(await (await fetch(url)).json()));
  isPseudo = options.pseudoLocale;
}

export const i18n = strict("game.i18n", {
  lang: "en",
  has: (key) => typeof lookUp(key) === "string",
  localize(key) {
    if (i18n.has(key)) return isPseudo ? pseudo(lookUp(key)) : lookUp(key);
    // Foundry shows the key. Here that must not go unnoticed.
    if (Object.hasOwn(translations, key.split(".")[0])) console.error(`There is no translation of ${key}`);
    return key;
  },
  format(key, data = {}) {
    return i18n.localize(key).replace(/{([^}]+)}/g, (_, name) => {
      if (data[name] === undefined) console.error(`${key} was given no {${name}}`);
      return data[name];
    });
  },
});
