// What differs between Foundry v13 and v14, apart from detached windows, which are in ui/kit/open.ts.

import { dig, textAt } from "../core/data.ts";
import { flagPath } from "../storage/flags.ts";

export interface MenuEntry {
  label: string;
  icon: string;
  isVisible(target: HTMLElement): boolean;
  open(target: HTMLElement): void;
}

/** An entry of a directory's context menu. v14 renamed the keys, and warns of the old ones. */
export function menuEntry({ label, icon, isVisible, open }: MenuEntry): object {
  const markup = `<i class="${icon}"></i>`;
  return game.release.generation >= 14
    ? { label, icon: markup, visible: isVisible, onClick: (_: Event, target: HTMLElement) => open(target) }
    : { name: label, icon: markup, condition: isVisible, callback: open };
}

/** The level that is in view, with the height of its floor if it has one. Only v14 has levels. */
export function viewedLevel(): { level: string; bottom: number | null } | null {
  const level = game.release.generation >= 14 && textAt(canvas, "level.id");
  const bottom = level && dig(canvas, "level.elevation.bottom");
  return level ? { level, bottom: Number.isFinite(bottom) ? Number(bottom) : null } : null;
}

/** An update that deletes one of our flags. v14 warns of v13's way, and the v13 types lack v14's. */
export function flagDeletion(key: string): object {
  if (game.release.generation < 14) return { [flagPath(`-=${key}`)]: null };
  const ForcedDeletion = dig(foundry.data, "operators.ForcedDeletion") as new () => object;
  return { [flagPath(key)]: new ForcedDeletion() };
}
