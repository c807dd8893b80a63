// Text, numbers, lists and times in the user's language.

import type { English } from "../core/refusal.ts";
import type { GameId } from "../games/index.ts";

type Paths<Tree> = {
  [Key in keyof Tree & string]: Tree[Key] extends string ? Key : `${Key}.${Paths<Tree[Key]>}`;
}[keyof Tree & string];

/** The compiler so proves that every key in the source is in the language file. */
export type TextKey = Paths<English>;
type Counted<Key> = Key extends `${infer Stem}.other` ? Stem : never;
export type Fillings = Record<string, string | number>;

/** Plain text, never HTML. */
export function t(key: TextKey, data?: Fillings): string {
  if (!data) return game.i18n.localize(`GG.${key}`);
  const text = game.i18n.format(`GG.${key}`, asStrings(data));
  return game.i18n.lang === "fr" ? Object.values(asStrings(data)).reduce(elideBefore, text) : text;
}

/** French drops the "e" of "de" and "que" before a name that begins with a vowel. */
function elideBefore(text: string, filling: string): string {
  if (!/^[aeiouœ]/i.test(filling.normalize("NFD"))) return text;
  return text.replace(/(?<=(?<!\p{L})(?:d|qu))e /giu, (ending, index: number) =>
    text.startsWith(filling, index + 2) ? "’" : ending,
  );
}

/** The text for an id that may come from stored data or the socket. Null unless it is one of the group's own. */
export function findText(group: string, id: string, data?: Fillings): string | null {
  const key = `${group}.${id}`;
  return /^[a-z][\w-]*$/i.test(id) && game.i18n.has(`GG.${key}`) ? t(key as TextKey, data) : null;
}

export function gameName(gameId: GameId): string {
  return t(`game.${gameId}.name`);
}

function asStrings(data: Fillings): Record<string, string> {
  return Object.fromEntries(Object.entries(data).map(([name, value]) => [name, String(value)]));
}

interface Formats {
  plural: Intl.PluralRules;
  list: Intl.ListFormat;
  number: Intl.NumberFormat;
  percent: Intl.NumberFormat;
  date: Intl.DateTimeFormat;
}
let made: Formats | undefined;

/** Made once, since that costs more than drawing a card. Foundry shows English for a language that we lack. */
function formats(): Formats {
  const lang = game.i18n.has("GG.title", false) ? game.i18n.lang : "en";
  return (made ??= {
    plural: new Intl.PluralRules(lang),
    list: new Intl.ListFormat(lang),
    number: new Intl.NumberFormat(lang, { maximumFractionDigits: 2 }),
    percent: new Intl.NumberFormat(lang, { style: "percent" }),
    date: new Intl.DateTimeFormat(lang, { dateStyle: "medium" }),
  });
}

/** Text that has a form for one, and for other counts. */
export function tCount(key: Counted<TextKey>, count: number, data?: Fillings): string {
  const form = formats().plural.select(count) === "one" ? "one" : "other";
  return t(`${key}.${form}` as TextKey, { ...data, count: numberText(count) });
}

export function listText(items: readonly string[]): string {
  return formats().list.format(items);
}

/** Short facts on one line. Those that don't apply are left out. */
export function joinDetails(...parts: (string | number | boolean | null | undefined)[]): string {
  return parts.filter(Boolean).join(" · ");
}

export function numberText(value: number): string {
  return formats().number.format(value);
}

/** Never rounds a chance to a certainty. */
export function percentText(chance: number): string {
  const { percent } = formats();
  if (chance > 1e-9 && chance < 0.005) return `<${percent.format(0.01)}`;
  return chance >= 0.995 && chance < 1 - 1e-9 ? `>${percent.format(0.99)}` : percent.format(chance);
}

export function dateText(at: number): string {
  return formats().date.format(at);
}

/** For downtime, which takes whole or half days. */
export function daysText(
  minutes: number,
  { daysAWeek, minutesADay }: { daysAWeek: number; minutesADay: number },
): string {
  const days = Math.round((10 * minutes) / minutesADay) / 10;
  return days % daysAWeek === 0 ? tCount("time.weeks", days / daysAWeek) : tCount("time.days", days);
}

export function minutesText(total: number): string {
  const hours = Math.floor(total / 60);
  const minutes = Math.round(total % 60);
  if (hours === 0) return t("time.minutes", { minutes });
  return t(minutes ? "time.both" : "time.hours", { hours: numberText(hours), minutes });
}
