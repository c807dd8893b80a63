// Following our own chat messages as they change.

import { unsettledActorsOn } from "../referee/store/cards.ts";
import type { MessageDoc } from "../referee/tabletop.ts";
import { type Flagged, MODULE_ID } from "../storage/flags.ts";

export type CardChange = "create" | "update" | "delete";
type Listener = (message: MessageDoc, change: CardChange) => void;

const listeners: Listener[] = [];

/** Whether a message has flags of ours. This check is all that other messages cost. */
export function isOurs(message: Flagged): boolean {
  return MODULE_ID in message.flags;
}

/** Calls the listener when one of our own messages changes. */
export function onCardChange(listener: Listener): void {
  if (listeners.push(listener) > 1) return;
  const tell = (change: CardChange) => (message: Flagged) => {
    if (isOurs(message)) for (const each of listeners) each(message as MessageDoc, change);
  };
  Hooks.on("createChatMessage", tell("create"));
  Hooks.on("updateChatMessage", tell("update"));
  Hooks.on("deleteChatMessage", tell("delete"));
}

/** The actors of each unsettled card. Every move asks for these, and a long log has thousands of messages. */
let seated: Map<string, string[]> | undefined;

/** `allMessages` is called only the first time. */
export function unsettledCardsOf(uuid: string, allMessages: () => MessageDoc[]): string[] {
  seated ??= trackUnsettled(allMessages());
  const ids: string[] = [];
  for (const [id, actors] of seated) if (actors.includes(uuid)) ids.push(id);
  return ids;
}

function trackUnsettled(messages: MessageDoc[]): Map<string, string[]> {
  const byCard = new Map<string, string[]>();
  const note = (message: MessageDoc, change: CardChange): void => {
    const actors = change === "delete" ? [] : unsettledActorsOn(message);
    if (actors.length > 0) byCard.set(message.id, actors);
    else byCard.delete(message.id);
  };
  for (const message of messages) note(message, "create");
  onCardChange(note);
  return byCard;
}
