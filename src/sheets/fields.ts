// Reading a field of a sheet as a stat.

import { dig, isObject, textAt, tryOr } from "../core/data.ts";
import { isNamed, nameKey, wordsOf } from "../core/words.ts";
import { isCustomAbility } from "./items.ts";
import { hasMaximum, isBlank, isRatedByMaximum, parseFlag, parseRating } from "./parse.ts";

/** A plain value somewhere on a sheet whose layout isn't known. */
export interface Field {
  path: string;
  /** What it may be called: its label first, if it has one, then its key. */
  names: string[];
  value: unknown;
  /** For a table's row: the Ability that it is filed under, or "" if it names none. */
  ability?: string;
  /** Whether a field only describes a rating, as its label or its maximum does. */
  aside?: boolean;
  /** Its row is keyed by an item's id, so no other actor has this path. */
  ofItem?: boolean;
  /** A maximum beside it, which the sheet may mean as the rating. */
  max?: unknown;
}

/** The keys under which systems keep a trait's rating, the permanent one before the current one. */
export const RATING_KEYS: readonly string[] = ["rank", "ranks", "rating", "dots", "level", "value"];

// A live sheet can link to the rest of the world, so the search is bounded.
const MAX_DEPTH = 6;
const MAX_FIELDS = 5000;

function cellsOf(holder: unknown): [string, unknown][] {
  const keys = tryOr(() => (isObject(holder) ? Object.keys(holder) : []), []);
  return keys.map((key) => [key, dig(holder, key)]);
}

function isItemRow(row: unknown, key: string): boolean {
  return textAt(row, "name") !== "" && (dig(row, "id") === key || /^[a-z\d]{16}$/i.test(key));
}

/** A table row, such as {name: "War", dots: "3"}, is one field named by its text. */
function rowField(row: unknown, path: string): Field | undefined {
  const cells = cellsOf(row).filter(
    ([key, value]) => typeof value !== "boolean" && !isObject(value) && !isNamed(key, ["id", "uuid", "img"]),
  );
  const own = cells.filter(([key]) => !isAboutTrait(key));
  const under = (keys: readonly string[]): [string, unknown] | undefined =>
    cells.find(([key]) => isNamed(key, keys));
  const nameCell = under(["name", "label"]) ?? own.find(([, value]) => parseRating(value) === "invalid");
  if (typeof nameCell?.[1] !== "string") return undefined;
  // Outside a table of specialties, a row with only a pool or a quantity is that, and not an unrated trait.
  const rated = /special/i.test(path) ? own : [...own, ...cells];
  const [key, value] =
    under(RATING_KEYS) ?? rated.find(([, cell]) => typeof parseRating(cell) === "number") ?? nameCell;
  const abilityCell = under(["ability"]);
  return {
    path: `${path}.${key}`,
    names: [nameCell[1].trim()],
    value: key === nameCell[0] ? undefined : value,
    ability: abilityCell && abilityCell !== nameCell ? textAt(row, abilityCell[0]) : "",
  };
}

/** A trait that gets spent is two fields: its maximum is the rating, and its value the points left. */
function spentFields(left: Field, maxPath: string, max: unknown): Field[] {
  return [
    { ...left, path: maxPath, value: max },
    { ...left, names: left.names.map((name) => `${name} points`) },
  ];
}

/** The field or fields that a rating makes, given what stands beside it in its holder. */
function ratedFields(field: Field, holder: unknown): Field[] {
  if (!/\.(value|current)$/.test(field.path) || !hasMaximum(holder)) return [field];
  const max = dig(holder, "max");
  if (isRatedByMaximum(field.names, holder))
    return spentFields(field, field.path.replace(/\w+$/, "max"), max);
  return [dig(holder, "dtype") === "Resource" ? { ...field, max } : field];
}

/** The same for a flat sheet, which has `void` and `void_max` side by side. */
function flatFields(path: string, [key, value]: [string, unknown], cells: [string, unknown][]): Field[] {
  const field = { path: `${path}.${key}`, names: [key], value };
  const name = nameKey(key);
  if (name !== "void" && name !== "willpower") return [field];
  const beside = (...words: string[]): [string, unknown] | undefined => {
    const names = words.flatMap((word) => [name + word, word + name]);
    return cells.find(([other, cell]) => !isBlank(cell) && isNamed(other, names));
  };
  const max = beside("max", "maximum");
  if (!max || beside("points", "current", "left")) return [field];
  return isRatedByMaximum([key], { max: max[1] })
    ? spentFields(field, `${path}.${max[0]}`, max[1])
    : [{ ...field, max: max[1] }];
}

/** Every plain value under a path of the actor. */
export function fieldsUnder(actor: unknown, root: string): Field[] {
  const fields: Field[] = [];
  const seen = new Set<unknown>();
  const visit = (holder: unknown, path: string, holderKey: string, depth: number): void => {
    if (depth > MAX_DEPTH || fields.length > MAX_FIELDS || seen.has(holder)) return;
    if (dig(holder, "deleted") === true || dig(holder, "$deleted") === true || dig(holder, "documentName"))
      return;
    // Simple Worldbuilding's formulas are roll buttons.
    if (dig(holder, "dtype") === "Formula") return;
    seen.add(holder);
    const ofItem = isItemRow(holder, holderKey);
    const row = ofItem || /^\d+$/.test(holderKey) ? rowField(holder, path) : undefined;
    if (row) return void fields.push(...ratedFields({ ...row, ofItem }, holder));
    const cells = cellsOf(holder);
    const ratingKey = RATING_KEYS.find((key) =>
      cells.some(([other, value]) => other === key && !isObject(value)),
    );
    const label = textAt(holder, "label");
    const names = label ? [label, holderKey] : [holderKey];
    for (const [key, value] of cells) {
      if (isObject(value)) visit(value, `${path}.${key}`, key, depth + 1);
      else if (key === ratingKey)
        fields.push(...ratedFields({ path: `${path}.${key}`, names, value }, holder));
      // Beside a rank, `value` is what is left of a pool, as with Void.
      else if (key === "value")
        fields.push({ path: `${path}.${key}`, names: [`${holderKey} points`], value });
      else if (ratingKey)
        fields.push({ path: `${path}.${key}`, names: [`${holderKey} ${key}`], value, aside: true });
      else fields.push(...flatFields(path, [key, value], cells));
    }
  };
  visit(dig(actor, root), root, root, 0);
  // A maximum that was taken as a rating is listed once, as that.
  const taken = new Set(fields.filter(({ aside }) => !aside).map(({ path }) => path));
  return fields.filter(({ aside, path }) => !aside || !taken.has(path));
}

/** The first of these keys under which an item has a value, as a path within it. */
export function findItemField(item: unknown, keys: readonly string[]): string | undefined {
  const paths = ["system", "system.attributes", "system.props"].flatMap((holder) =>
    keys.flatMap((key) => [`${holder}.${key}`, `${holder}.${key}.value`]),
  );
  return paths.find((path) => !isObject(dig(item, path)) && !isBlank(dig(item, path)));
}

/** An item's rating, wherever its system keeps one. Undefined for an unrated item. */
export function itemRating(item: unknown): unknown {
  const path = isCustomAbility(item) ? "system.points" : findItemField(item, RATING_KEYS);
  return path && dig(item, path);
}

/** Words that mark a thing as being about a trait, as "Gateway pool" is, and not the trait itself. */
const ABOUT_A_TRAIT: ReadonlySet<string> = new Set(
  [
    "pool pools dice total totals bonus mod modifier formula roll rolls button buttons btn macro check",
    "caption title header tooltip hint note notes description",
    "xp hours wins losses played score board set quantity qty weight cost price",
  ].flatMap((line) => line.split(" ")),
);

const FORMULA = /[@$<{]|\dd\d|\dk\d|\w\s*[+*]\s*\w/;
const MEANT_AS_RATING = /^(zero|one|two|three|four|five|yes|no|x)$|^[^\p{L}]*(\d|$)/iu;

/** Whether a key, label or path names something worked out from a trait, or shown beside it. */
export function isAboutTrait(name: string): boolean {
  return wordsOf(name.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")).some((word) => ABOUT_A_TRAIT.has(word));
}

export function isFormula(value: unknown): boolean {
  return typeof value === "string" && FORMULA.test(value);
}

/** Whether a value is a button's text or a formula, and not a rating that was typed badly. */
export function isCaption(value: unknown): boolean {
  if (typeof value !== "string" || parseRating(value) !== "invalid" || parseFlag(value) !== undefined)
    return false;
  return isFormula(value) || !MEANT_AS_RATING.test(value.trim());
}
