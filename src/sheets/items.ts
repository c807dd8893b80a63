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
