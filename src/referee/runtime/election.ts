// Which browser tab referees. Foundry names a user, not a tab, so each tab writes its name to its user, and the
// last write wins. A tab's name is the module's version, a space, and an id.

import { Refusal } from "../../core/refusal.ts";
import { readFlag } from "../../storage/flags.ts";
import { requireCard } from "../store/cards.ts";
import { requireMatch } from "../store/games.ts";
import { ownsSeat } from "../store/users.ts";
import type { MessageDoc, Tabletop, UserDoc } from "../tabletop.ts";

/** In place of a tab's name: the tab has closed, or it has missed changes and must be reloaded. */
export const NO_TAB = "";
export const LOST_TAB = "lost";

/** The tab that referees for a user. */
export function tabOf(user: UserDoc): string {
  const tab = readFlag(user, "tab");
  return typeof tab === "string" ? tab : NO_TAB;
}

export function hasTab(user: UserDoc): boolean {
  return ![NO_TAB, LOST_TAB].includes(tabOf(user));
}

/** Empty for a tab whose name has none. */
export function versionOf(tab: string): string {
  return tab.slice(0, Math.max(0, tab.indexOf(" ")));
}

/** The same on every client. A GM who is still loading, or must reload, gives way to one who is ready. */
export function refereeingGM(tabletop: Tabletop): UserDoc | null {
  const online = tabletop.users().filter(({ isGM, active }) => isGM && active);
  online.sort((a, b) => b.role - a.role || (a.id < b.id ? -1 : 1));
  return online.find(hasTab) ?? online[0] ?? null;
}

/** One GM referees everything. With none online, each user referees their own games. */
export function isReferee(tabletop: Tabletop): boolean {
  const user = tabletop.user();
  const isChosen = tabletop.isInSync() && tabOf(user) === tabletop.tabName();
  return isChosen && (refereeingGM(tabletop) ?? user).id === user.id;
}

/** Who referees a card: a GM, or failing that its author, who owns every seat. */
export function refereeOf(tabletop: Tabletop, { author }: MessageDoc): UserDoc | null {
  return refereeingGM(tabletop) ?? (author?.active ? author : null);
}

/** The user to whom a request goes, which may be about a card. Throws when nobody can take it. */
export function refereeFor(tabletop: Tabletop, sender: UserDoc, cardId?: string): UserDoc {
  const gm = refereeingGM(tabletop);
  if (gm || !cardId) return gm ?? sender;
  const { seats } = requireMatch(tabletop, cardId);
  const { author } = requireCard(tabletop, cardId);
  if (author?.active) return author;
  const isOwnGame = seats.every((seat) => ownsSeat(tabletop, sender, seat));
  throw isOwnGame ? new Refusal("author-away", { name: author?.name ?? "" }) : new Refusal("no-gm");
}
