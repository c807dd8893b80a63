import { tryOr } from "../core/data.ts";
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
  return data ? game.i18n.format(`GG.${key}`, asStrings(data)) : game.i18n.localize(`GG.${key}`);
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
const made = new Map<string, Formats>();

/** Cached for each language, since making these formats costs more than drawing a card. */
function formatsOf(lang: string): Formats {
  const of = (...langs: string[]): Formats => ({
    plural: new Intl.PluralRules(langs),
    list: new Intl.ListFormat(langs),
    number: new Intl.NumberFormat(langs, { maximumFractionDigits: 2 }),
    percent: new Intl.NumberFormat(langs, { style: "percent" }),
    date: new Intl.DateTimeFormat(langs, { dateStyle: "medium" }),
  });
  // A translation may give itself a code that Intl refuses, or doesn't know.
  const formats = made.get(lang) ?? tryOr(() => of(lang, "en"), null) ?? of("en");
  made.set(lang, formats);
  return formats;
}

/** Foundry shows the English of whatever the client's language lacks. */
function isTranslated(key: string): boolean {
  return game.i18n.has(`GG.${key}`, false);
}

/** For lists, numbers and dates. The words that join two players' names show which language they stand in. */
function formats(): Formats {
  return formatsOf(isTranslated("card.versus" satisfies TextKey) ? game.i18n.lang : "en");
}

/** Text that has a form for each plural category of its language. A translation may lack some texts. */
export function tCount(key: Counted<TextKey>, count: number, data?: Fillings): string {
  const [own, english] = [formatsOf(game.i18n.lang), formatsOf("en")];
  const formsIn = ({ plural }: Formats): string[] => [`${key}.${plural.select(count)}`, `${key}.other`];
  const translated = formsIn(own).find(isTranslated);
  const form = translated ?? formsIn(english).find((each) => game.i18n.has(`GG.${each}`));
  return t(form as TextKey, { ...data, count: (translated ? own : english).number.format(count) });
}

export function listText(items: readonly string[]): string {
  return formats().list.format(items);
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
export function daysText(minutes: number): string {
  const days = minutes / (24 * 60);
  return days % 7 === 0 ? tCount("time.weeks", days / 7) : tCount("time.days", days);
}

export function minutesText(total: number): string {
  const [hours, minutes] = [Math.floor(total / 60), Math.round(total % 60)];
  if (hours === 0) return t("time.minutes", { minutes });
  return t(minutes ? "time.both" : "time.hours", { hours: numberText(hours), minutes });
}
