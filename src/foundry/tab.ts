// Foundry names a user, not a browser tab. So each tab writes its id to its user, and the last write wins.

import { readFlag } from "../storage/flags.ts";
import { isInSync } from "./connection.ts";

let ownTab: string | undefined;

export function thisTab(): string {
  return (ownTab ??= foundry.utils.randomID());
}

/** The tab that referees for a user. */
export function tabOf(userId: string | null): string {
  const user = game.users.get(userId ?? "");
  const tab = user && readFlag(user, "tab");
  return typeof tab === "string" ? tab : "";
}

export function isChosenTab(): boolean {
  return tabOf(game.user.id) === thisTab();
}

/** The active GM referees everything. With none online, each user referees their own games. */
export function isReferee(): boolean {
  return isInSync() && isChosenTab() && (game.users.activeGM ?? game.user).id === game.user.id;
}
