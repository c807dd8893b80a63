// What differs between Foundry v13 and v14, apart from detached windows, which are in ui/kit/placement.ts.

import { textAt } from "../core/data.ts";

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

/** The id of the scene's level that is in view. Only v14 has levels. */
export function viewedLevel(): string | undefined {
  return (game.release.generation >= 14 && textAt(canvas, "level.id")) || undefined;
}
