// Every move asks for these, and a long campaign's log has thousands of messages, so the list is kept current.

import { isUnsettledCard } from "../referee/match/cards.ts";
import type { MessageDoc } from "../referee/tabletop.ts";
import { onCardChange } from "./card-changes.ts";

let ids: Set<string> | undefined;

/** `allMessages` is called only the first time. */
export function unsettledCardIds(allMessages: () => MessageDoc[]): string[] {
  ids ??= trackUnsettled(allMessages());
  return [...ids];
}

function trackUnsettled(messages: MessageDoc[]): Set<string> {
  const unsettled = new Set(messages.filter(isUnsettledCard).map(({ id }) => id));
  onCardChange((message, change) => {
    if (change !== "delete" && isUnsettledCard(message)) unsettled.add(message.id);
    else unsettled.delete(message.id);
  });
  return unsettled;
}
