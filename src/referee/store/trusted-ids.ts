// Players can make journal entries, but only a GM can write the setting that lists the real tournaments.

import { isSame } from "../../core/lists.ts";
import type { JournalDoc, Tabletop, WritableTabletop } from "../tabletop.ts";
import { ownersOf } from "./users.ts";

export function trustedIds(tabletop: Tabletop): string[] {
  return String(tabletop.setting("tournaments")).split(" ").filter(Boolean);
}

export function trust(tabletop: WritableTabletop, id: string): Promise<void> {
  const present = trustedIds(tabletop).filter((each) => tabletop.findJournal(each));
  return tabletop.saveSetting("tournaments", [...present, id].join(" "));
}

/**
 * For a GM's request that is sent again. A new referee takes its id off the list if the last one's entry is
 * still on its way. An entry that a player made with that id has them as its owner.
 */
export async function trustLateEntry(tabletop: WritableTabletop, journal: JournalDoc): Promise<void> {
  if (!trustedIds(tabletop).includes(journal.id) && ownersOf(tabletop, journal).length === 0)
    await trust(tabletop, journal.id);
}

/**
 * A deleted tournament's id must not vouch for an entry that someone makes in its place. And a replaced
 * referee's late write of the list can leave out entries that are `known` to have been on it.
 */
export async function repairTrustedIds(tabletop: WritableTabletop, known: Set<JournalDoc>): Promise<void> {
  const ids = trustedIds(tabletop);
  for (const journal of known) if (tabletop.findJournal(journal.id) !== journal) known.delete(journal);
  const present = new Set([
    ...ids.filter((id) => tabletop.findJournal(id)),
    ...[...known].map(({ id }) => id),
  ]);
  if (!isSame([...present], ids)) await tabletop.saveSetting("tournaments", [...present].join(" "));
}
