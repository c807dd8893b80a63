// Every move asks for these, and a long campaign's log has thousands of messages, so the list is kept current.

import { unsettledActorsOn } from "../referee/match/cards.ts";
import type { MessageDoc } from "../referee/tabletop.ts";
import { type CardChange, onCardChange } from "./card-changes.ts";

/** By the id of their card. */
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
