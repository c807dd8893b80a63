import { openWindow } from "./open.ts";

/** The game that each of our windows shows, by the window's id. Those games need no reminder. */
export const gamesInWindows = new Map<string, string>();

export function isInWindow(id: string): boolean {
  return [...gamesInWindows.values()].includes(id);
}

/** Foundry starts with the sidebar collapsed, and then shows a new card for five seconds at most. */
export function isLogInSight(): boolean {
  return (
    (ui.sidebar.expanded && ui.sidebar.tabGroups.primary === "chat") || ui.chat.popout?.rendered === true
  );
}

/** Opens a game's window for someone who couldn't see its card otherwise. */
export async function keepInSight(id: string): Promise<void> {
  if (!isLogInSight() && !isInWindow(id)) await openWindow.game(id);
}
