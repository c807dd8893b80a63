import { expand, merge } from "../shared/objects.js";
import { pseudo } from "../shared/pseudo-locale.js";
import { strict } from "./strict.js";

const translations = {};
const fallback = {};
let isPseudo = false;

const textIn = (all, key) => key.split(".").reduce((tree, step) => tree?.[step], all);
const lookUp = (key) => textIn(translations, key) ?? textIn(fallback, key);

/** As in Foundry, English is the fallback of any other language, and each client has its own: here, the link's `lang`. */
export async function loadLanguages(languages, urlOf, options) {
  i18n.lang = new URLSearchParams(location.search).get("lang") ?? options.lang ?? "en";
  for (const { lang, path } of languages.filter((each) => ["en", i18n.lang].includes(each.lang)))
    merge(lang === i18n.lang ? translations : fallback, expand(await (await fetch(urlOf(path))).json()));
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
