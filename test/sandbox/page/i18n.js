import { expand, merge } from "../shared/objects.js";
import { pseudo } from "../shared/pseudo-locale.js";
import { strict } from "./strict.js";

const translations = {};
const fallback = {};
let isPseudo = false;

const textIn = (all, key) => key.split(".").reduce((tree, step) => tree?.[step], all);
const lookUp = (key) => textIn(translations, key) ?? textIn(fallback, key);

/** As in Foundry, English is the fallback of any other `lang`. A `translation` is what another module would bring. */
export async function loadLanguage(url, options) {
  i18n.lang = options.lang ?? "en";
  merge(i18n.lang === "en" ? translations : fallback, expand(await (await fetch(url)).json()));
  merge(translations, expand(options.translation ?? {}));
  isPseudo = options.pseudoLocale;
}

export const i18n = strict("game.i18n", {
  lang: "en",
  has: (key, orFallback = true) => typeof (orFallback ? lookUp(key) : textIn(translations, key)) === "string",
  localize(key) {
    if (i18n.has(key)) return isPseudo ? pseudo(lookUp(key)) : lookUp(key);
    // Foundry shows the key. Here that must not go unnoticed.
    if (Object.hasOwn({ ...fallback, ...translations }, key.split(".")[0]))
      console.error(`There is no translation of ${key}`);
    return key;
  },
  format(key, data = {}) {
    return i18n.localize(key).replace(/{([^}]+)}/g, (_, name) => {
      if (data[name] === undefined) console.error(`${key} was given no {${name}}`);
      return data[name];
    });
  },
});
