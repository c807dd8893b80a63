import type { BonusTexts } from "../bonus-fields.ts";

/** What a user has opened or half typed on a card. Foundry rebuilds a card at each change, so it is kept here. */
export interface Draft {
  open: Set<string>;
  /** By seat: the bonus's parts, `void` and `target`. */
  fields: BonusTexts[];
  /** A request that is on its way. */
  sending: Promise<unknown> | null;
}

const drafts = new Map<string, Draft>();

export function draftOf(id: string): Draft {
  const draft = drafts.get(id) ?? { open: new Set(), fields: [], sending: null };
  drafts.set(id, draft);
  return draft;
}

export function fieldsOf(id: string, seat: number): BonusTexts {
  return (draftOf(id).fields[seat] ??= {});
}

export function toggle(id: string, panel: string): void {
  const { open } = draftOf(id);
  if (!open.delete(panel)) open.add(panel);
}
