import { MODULE_ID } from "./module.ts";

export type Change = "create" | "update" | "delete";

const listeners: ((card: ChatMessage, change: Change) => void)[] = [];

/** All the work that anyone else's message costs. */
export function isOurs(message: ChatMessage): boolean {
  return MODULE_ID in message.flags;
}

/** Hears of our own messages alone. */
export function onCardChange(listener: (card: ChatMessage, change: Change) => void): void {
  if (listeners.push(listener) > 1) return;
  const tell = (change: Change) => (message: ChatMessage) => {
    if (isOurs(message)) for (const each of listeners) each(message, change);
  };
  Hooks.on("createChatMessage", tell("create"));
  Hooks.on("updateChatMessage", tell("update"));
  Hooks.on("deleteChatMessage", tell("delete"));
}
