// Reading stats from an actor's items.

import { dig, isObject, listOf, textAt } from "../core/data.ts";
import { isNamed } from "../core/words.ts";

/** An item's name, then the one that it had before Babele translated it. */
export function itemNames(item: unknown): string[] {
  return [textAt(item, "name"), textAt(item, "flags.babele.originalName")].filter(Boolean);
}

export function itemsNamed(actor: unknown, name: string): unknown[] {
  return listOf(dig(actor, "items")).filter((item) => isNamed(name, itemNames(item)));
}

/** Ex3's own Abilities are fixed, and a table adds others as items. */
export function isCustomAbility(item: unknown): boolean {
  return dig(item, "type") === "customability";
}

/** The parts of a path into an item, which is written "items.<its id>.<the path within it>". */
export function splitItemPath(path: string): { id: string; inner: string } | null {
  const [, id, inner] = /^items\.([^.]+)\.(.+)$/.exec(path) ?? [];
  return id && inner ? { id, inner } : null;
}

export function itemPath(item: unknown, inner: string): string | null {
  const id = textAt(item, "_id");
  return id ? `items.${id}.${inner}` : null;
}

/** The value at a path from an actor, live or stored. The path may name an item by its id. */
export function valueAt(actor: unknown, path: string): unknown {
  const parts = splitItemPath(path);
  const item = parts && listOf(dig(actor, "items")).find((each) => dig(each, "_id") === parts.id);
  return parts && item ? dig(item, parts.inner) : dig(actor, path);
}

/** A path that reaches an item through some list, such as "items.contents.2", is rewritten to use its id. */
export function withItemId(actor: unknown, path: string): string | null {
  const keys = path.split(".");
  const items = listOf(dig(actor, "items"));
  for (let length = 2; length < keys.length; length++) {
    const holder = dig(actor, keys.slice(0, length).join("."));
    if (items.includes(holder)) return itemPath(holder, keys.slice(length).join("."));
  }
  return path;
}

/** An actor's update, by dotted paths. Foundry merges each entry of its `items` into the item with that id. */
type Update = Record<string, unknown>;

/** Adds a value to an update, at a path that may lead into an item. */
export function withValue(update: Update, path: string, value: number): Update {
  const parts = splitItemPath(path);
  if (!parts) return { ...update, [path]: value };
  const items = listOf(update.items).filter(isObject);
  const same = items.find(({ _id }) => _id === parts.id);
  const others = items.filter((item) => item !== same);
  return { ...update, items: [...others, { ...same, _id: parts.id, [parts.inner]: value }] };
}

/** Each path that an update sets, with its value. */
export function valuesIn({ items, ...own }: { items?: unknown }): [path: string, value: unknown][] {
  const ofItems = listOf(items)
    .filter(isObject)
    .flatMap(({ _id, ...values }) =>
      Object.entries(values).map(([path, value]): [string, unknown] => [`items.${_id}.${path}`, value]),
    );
  return [...Object.entries(own), ...ofItems];
}

/** A sheet may keep a number as text. */
function contains(stored: unknown, wanted: unknown): boolean {
  if (!isObject(wanted)) return wanted === undefined || String(stored) === String(wanted);
  if (Array.isArray(wanted) && dig(stored, "length") !== wanted.length) return false;
  return Object.entries(wanted).every(([path, value]) => contains(dig(stored, path), value));
}

/** Whether a document's stored data has all of an update. */
export function isStored(source: object, update: object): boolean {
  return valuesIn(update).every(([path, value]) => contains(valueAt(source, path), value));
}
