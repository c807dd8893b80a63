import { dig, listOf, textAt } from "../core/data.ts";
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
  const [keys, items] = [path.split("."), listOf(dig(actor, "items"))];
  for (let length = 2; length < keys.length; length++) {
    const holder = dig(actor, keys.slice(0, length).join("."));
    if (items.includes(holder)) return itemPath(holder, keys.slice(length).join("."));
  }
  return path;
}
