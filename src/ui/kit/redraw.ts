// Telling cards and windows that what they show has changed.

import { onCardChange } from "../../foundry/card-changes.ts";
import { tabletop } from "../../foundry/tabletop.ts";
import { currentDay, isTournament } from "../../referee/queries.ts";

/** What changed. `id` is that of a card, a tournament or an actor. */
export type Topic = "settings" | "users" | "actors" | "cards" | "local" | "tournaments";
type Listener = (topic: Topic, id?: string) => void;

const listeners = new Set<Listener>();

/** Returns the way to stop. */
export function onRedraw(listener: Listener): () => void {
  listeners.add(listener);
  return () => listeners.delete(listener);
}

export function redraw(topic: Topic, id?: string): void {
  for (const listener of [...listeners]) listener(topic, id);
}

export function redrawOnWorldChanges(): void {
  const onActor = (actor: { id: string | null } | null): void => redraw("actors", actor?.id ?? undefined);
  const onToken = ({ actorId }: TokenDocument): void => onActor({ id: actorId });
  const onItem = ({ parent }: Item): void => onActor(parent);
  const onEffect = ({ parent }: { parent: Actor | Item | null }): void =>
    onActor(parent && "actor" in parent ? parent.actor : parent);
  const onJournal = (entry: JournalEntry): void => {
    if (isTournament(entry)) redraw("tournaments", entry.id ?? undefined);
  };
  onCardChange((card) => redraw("cards", card.id));
  const onUser = (): void => redraw("users");
  Hooks.on("userConnected", onUser);
  Hooks.on("deleteUser", onUser);
  Hooks.on("updateUser", (_, changes) => {
    if ("role" in changes) onUser();
  });
  Hooks.on("createActor", onActor);
  Hooks.on("updateActor", onActor);
  Hooks.on("deleteActor", onActor);
  Hooks.on("createToken", onToken);
  Hooks.on("deleteToken", onToken);
  Hooks.on("createItem", onItem);
  Hooks.on("updateItem", onItem);
  Hooks.on("deleteItem", onItem);
  Hooks.on("createActiveEffect", onEffect);
  Hooks.on("updateActiveEffect", onEffect);
  Hooks.on("deleteActiveEffect", onEffect);
  // A calendar may move the clock every second, and only a new day shows.
  let day = currentDay(tabletop);
  Hooks.on("updateWorldTime", () => {
    if (day !== currentDay(tabletop)) redraw("settings");
    day = currentDay(tabletop);
  });
  Hooks.on("createJournalEntry", onJournal);
  Hooks.on("updateJournalEntry", onJournal);
  Hooks.on("deleteJournalEntry", onJournal);
}

const BURST_MS = 40;

/** Runs a job once for a burst of calls. */
export function coalesce(job: () => void): () => void {
  let waiting = false;
  return () => {
    if (waiting) return;
    waiting = true;
    setTimeout(() => {
      waiting = false;
      job();
    }, BURST_MS);
  };
}
