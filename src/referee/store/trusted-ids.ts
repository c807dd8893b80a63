// Players can make journal entries, but only a GM can write the setting that lists the real tournaments.

import type { Tabletop, WritableTabletop } from "../tabletop.ts";

export function trustedIds(tabletop: Tabletop): string[] {
  return String(tabletop.setting("tournaments")).split(" ").filter(Boolean);
}

export function trust(tabletop: WritableTabletop, id: string): Promise<void> {
  const present = trustedIds(tabletop).filter((each) => tabletop.findJournal(each));
  return tabletop.saveSetting("tournaments", [...new Set([...present, id])].join(" "));
}

/** A deleted tournament's id must not vouch for an entry that someone makes in its place. */
export async function distrustDeleted(tabletop: WritableTabletop): Promise<void> {
  const ids = trustedIds(tabletop);
  const present = ids.filter((id) => tabletop.findJournal(id));
  if (present.length < ids.length) await tabletop.saveSetting("tournaments", present.join(" "));
}
