// Socket.IO sends what was emitted while disconnected when it reconnects, however late that is, and never
// replays what the tab missed. So nothing is sent meanwhile, and such a tab referees no more.

import { Refusal } from "../core/refusal.ts";
import { t } from "../text/localize.ts";

let wasLost = false;

/** Whether this tab has heard of every change since it loaded. */
export function isInSync(): boolean {
  return !wasLost && game.socket.connected;
}

/** For a tab that has lost its connection, or is closing. */
export function markOutOfSync(): void {
  wasLost = true;
}

export function requireConnection(): void {
  if (!game.socket.connected) throw new Refusal("disconnected");
}

export function watchConnection(): void {
  const onLost = (): void => {
    if (!wasLost)
      ui.notifications.warn(foundry.utils.escapeHTML(t("refusal.disconnected")), {
        permanent: true,
        console: false,
      });
    markOutOfSync();
  };
  game.socket.on("disconnect", onLost);
  if (!game.socket.connected) onLost();
}
