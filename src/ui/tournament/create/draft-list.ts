import { at } from "../../../core/lists.ts";
import { Refusal } from "../../../core/refusal.ts";
import type { Preset } from "../../../core/stats.ts";
import { tabletop } from "../../../foundry/tabletop.ts";
import { type ActorDoc, findCharacter, hasPlayerOwner, requireFieldSize } from "../../../referee/queries.ts";
import { numberDuplicates } from "../../../storage/identity.ts";
import type { EntrantDraft } from "../../../storage/tournament-form.ts";
import { MIN_ENTRANTS } from "../../../tournament/types.ts";
import { actorDraft, DEFAULT_LEVEL, guestDraft } from "../entrants/entrant-draft.ts";
import { type PastedLine, pastedStats } from "./pasted-list.ts";

export type ListedDraft = EntrantDraft & { id: string };

function findDraftActor({ uuid }: EntrantDraft): ActorDoc | null {
  return (uuid && findCharacter(tabletop, uuid)?.actor) || null;
}

/** Checks only the upper limit, since a list that is still being made may be short. */
function requireRoomFor(count: number): void {
  requireFieldSize(Math.max(MIN_ENTRANTS, count));
}

export function isPlayersDraft(draft: EntrantDraft): boolean {
  const actor = findDraftActor(draft);
  return actor !== null && hasPlayerOwner(tabletop, actor);
}

/** The entrants of a tournament that is being set up, by seed. */
export class DraftList {
  drafts: ListedDraft[] = [];
  private lastId = 0;

  /** The first variation of a level that no guest in the list has. */
  nthOf = (level: Preset): number => {
    const taken = new Set(
      this.drafts.flatMap((each) => (!each.uuid && each.level === level ? each.nth : [])),
    );
    let nth = 0;
    while (taken.has(nth)) nth++;
    return nth;
  };

  find(id: string | undefined): ListedDraft | null {
    return this.drafts.find((each) => each.id === id) ?? null;
  }

  /** The entry that has this draft's actor already. */
  findSame(draft: EntrantDraft): ListedDraft | null {
    const actor = findDraftActor(draft);
    return (actor && this.drafts.find((each) => findDraftActor(each) === actor)) ?? null;
  }

  get actorUuids(): string[] {
    return this.drafts.flatMap((draft) => findDraftActor(draft)?.uuid ?? []);
  }

  /** Keeps even those whose actor has gone, so that the list can say so. */
  restore(drafts: EntrantDraft[]): void {
    this.drafts = drafts.map((draft) => ({ ...draft, id: `d${++this.lastId}` }));
  }

  /** Gives the id of the new entry. */
  add(draft: EntrantDraft): string {
    if (this.findSame(draft)) throw new Refusal("same-actor", { name: draft.name });
    const { name } = at(numberDuplicates<EntrantDraft>([...this.drafts, draft]), this.drafts.length);
    const id = `d${++this.lastId}`;
    this.drafts.push({ ...draft, name, id });
    return id;
  }

  /** Adds one entrant, unless the list is full. The window may open with too many, for the GM to choose among. */
  addOne(draft: EntrantDraft): void {
    requireRoomFor(this.drafts.length + 1);
    this.add(draft);
  }

  /** Adds those who aren't in the list yet: all of them, or none if they would be too many. */
  addAll(drafts: EntrantDraft[]): void {
    const added = drafts.filter((draft) => !this.findSame(draft));
    requireRoomFor(this.drafts.length + added.length);
    for (const draft of added) this.add(draft);
  }

  /** Enters the clear lines of a pasted list after `kept`. One who is there already gets the line's details. */
  addPasted(lines: PastedLine[], kept: ListedDraft[]): void {
    const clear = lines.flatMap(({ entrant, character, fault }) =>
      entrant && !fault ? { entrant, character } : [],
    );
    const keptActors = new Set(kept.map(findDraftActor));
    const added = clear.filter(({ character }) => !character || !keptActors.has(character.actor));
    requireRoomFor(kept.length + added.length);
    this.drafts = [...kept];
    for (const { entrant, character } of clear) {
      const { name, level = DEFAULT_LEVEL, startScore } = entrant;
      const draft = character ? actorDraft(character.uuid) : guestDraft(name, level, this.nthOf(level));
      const same = this.findSame(draft);
      const target = same ?? draft;
      target.level = entrant.level ?? target.level;
      target.details = { ...target.details, ...pastedStats(entrant) };
      if (startScore !== undefined) target.startScore = String(startScore);
      if (!same) this.add(draft);
    }
  }

  seed(order: string[]): void {
    this.drafts.sort((a, b) => order.indexOf(a.id) - order.indexOf(b.id));
  }

  remove(id: string | undefined): void {
    this.drafts = this.drafts.filter((each) => each.id !== id);
  }
}
