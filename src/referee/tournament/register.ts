// Players can make journal entries, but only a GM can write the setting that lists the real tournaments.

import { isSame } from "../../core/lists.ts";
import { ownersOf } from "../actors/users.ts";
import type { JournalDoc, Tabletop } from "../tabletop.ts";

export function registeredIds(tabletop: Tabletop): string[] {
  return String(tabletop.setting("tournaments")).split(" ").filter(Boolean);
}

export function register(tabletop: Tabletop, id: string): Promise<void> {
  const present = registeredIds(tabletop).filter((each) => tabletop.findJournal(each));
  return tabletop.saveSetting("tournaments", [...present, id].join(" "));
}

/**
 * For a GM's request that is sent again. A new referee takes its id off the list if the last one's entry is
 * still on its way. An entry that a player made with that id has them as its owner.
 */
export async function registerLateEntry(tabletop: Tabletop, journal: JournalDoc): Promise<void> {
  if (!registeredIds(tabletop).includes(journal.id) && ownersOf(tabletop, journal).length === 0)
    await register(tabletop, journal.id);
}

/**
 * A deleted tournament's id must not vouch for an entry that someone makes in its place. And a replaced
 * referee's late write of the list can leave out entries that are `known` to have been on it.
 */
export async function repairRegister(tabletop: Tabletop, known: Set<JournalDoc>): Promise<void> {
  const ids = registeredIds(tabletop);
  for (const journal of known) if (tabletop.findJournal(journal.id) !== journal) known.delete(journal);
  const present = new Set([
    ...ids.filter((id) => tabletop.findJournal(id)),
    ...[...known].map(({ id }) => id),
  ]);
  if (!isSame([...present], ids)) await tabletop.saveSetting("tournaments", [...present].join(" "));
}
