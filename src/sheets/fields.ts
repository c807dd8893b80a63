import { attempt, dig, isObject, listOf, textAt } from "./data.ts";
import { isNamed } from "./names.ts";
import { isBlank, parseRating } from "./rating.ts";

/** A plain value somewhere on a sheet whose layout isn't known. */
export interface Field {
  path: string;
  /** What it may be called: its label first, if it has one, then its key. */
  names: string[];
  value: unknown;
  /** For a table's row: the Ability that it is filed under, or "" if it names none. */
  ability?: string;
  /** It stands beside a rating, as its label or its maximum does. */
  aside?: boolean;
}

/** The keys under which systems keep a trait's rating, the permanent one before the current one. */
export const RATING_KEYS: readonly string[] = ["rank", "ranks", "rating", "dots", "level", "value"];

// A live sheet can link to the rest of the world, so the search is bounded.
const MAX_DEPTH = 6;
const MAX_FIELDS = 5000;

function cellsOf(holder: unknown): [string, unknown][] {
  const keys = attempt(() => (isObject(holder) ? Object.keys(holder) : []), []);
  return keys.map((key) => [key, dig(holder, key)]);
}

/** A numbered table row, such as {name: "War", dots: "3"}, is one field named by its text. */
function rowField(row: unknown, path: string): Field | undefined {
  const cells = cellsOf(row).filter(([, value]) => typeof value !== "boolean" && !isObject(value));
  const under = (keys: readonly string[]): [string, unknown] | undefined =>
    cells.find(([key]) => isNamed(key, keys));
  const nameCell = under(["name", "label"]) ?? cells.find(([, value]) => parseRating(value) === "invalid");
  if (typeof nameCell?.[1] !== "string") return undefined;
  const [key, value] =
    under(RATING_KEYS) ?? cells.find(([, cell]) => typeof parseRating(cell) === "number") ?? nameCell;
  const abilityCell = under(["ability"]);
  return {
    path: `${path}.${key}`,
    names: [nameCell[1].trim()],
    value: key === nameCell[0] ? undefined : value,
    ability: abilityCell && abilityCell !== nameCell ? textAt(row, abilityCell[0]) : "",
  };
}

/** Every plain value under a path of the actor. */
export function fieldsUnder(actor: unknown, root: string): Field[] {
  const fields: Field[] = [];
  const seen = new Set<unknown>();
  const visit = (holder: unknown, path: string, holderKey: string, depth: number): void => {
    if (depth > MAX_DEPTH || fields.length > MAX_FIELDS || seen.has(holder)) return;
    if (dig(holder, "deleted") === true || dig(holder, "$deleted") === true || dig(holder, "documentName"))
      return;
    seen.add(holder);
    const row = /^\d+$/.test(holderKey) ? rowField(holder, path) : undefined;
    if (row) return void fields.push(row);
    const cells = cellsOf(holder);
    const ratingKey = RATING_KEYS.find((key) =>
      cells.some(([other, value]) => other === key && !isObject(value)),
    );
    const label = textAt(holder, "label");
    for (const [key, value] of cells) {
      if (isObject(value)) visit(value, `${path}.${key}`, key, depth + 1);
      else if (key === ratingKey)
        fields.push({ path: `${path}.${key}`, names: label ? [label, holderKey] : [holderKey], value });
      // Beside a rank, `value` is what is left of a pool, as with Void.
      else if (key === "value")
        fields.push({ path: `${path}.${key}`, names: [`${holderKey} points`], value });
      else if (ratingKey)
        fields.push({ path: `${path}.${key}`, names: [`${holderKey} ${key}`], value, aside: true });
      else fields.push({ path: `${path}.${key}`, names: [key], value });
    }
  };
  visit(dig(actor, root), root, root, 0);
  return fields;
}

/** An item's rating, wherever its system keeps one. Undefined for an unrated item. */
export function itemRating(item: unknown): unknown {
  const paths = ["system", "system.attributes", "system.props"].flatMap((holder) =>
    RATING_KEYS.flatMap((key) => [`${holder}.${key}`, `${holder}.${key}.value`]),
  );
  return paths.map((path) => dig(item, path)).find((value) => !isObject(value) && !isBlank(value));
}

export function itemsNamed(actor: unknown, name: string): unknown[] {
  return listOf(dig(actor, "items")).filter((item) => isNamed(textAt(item, "name"), [name]));
}
