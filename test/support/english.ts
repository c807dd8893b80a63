import { readFileSync } from "node:fs";

const texts = JSON.parse(readFileSync("lang/en.json", "utf8"));
const lookUp = (key) => key.split(".").reduce((tree, step) => tree?.[step], texts);

function format(key, data = {}) {
  return lookUp(key).replace(/{([^}]+)}/g, (_, name) => {
    if (data[name] === undefined) throw new Error(`${key} was given no {${name}}`);
    return data[name];
  });
}

const escapeHTML = (text) => text.replace(/[&<>"']/g, (mark) => `&#${mark.charCodeAt(0)};`);

/** As much of Foundry as src/text/ needs. */
export const ENGLISH = {
  game: { i18n: { lang: "en", has: (key) => typeof lookUp(key) === "string", localize: format, format } },
  foundry: { utils: { escapeHTML } },
};
