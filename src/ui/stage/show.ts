import { Refusal } from "../../core/refusal.ts";
import { isVisibleHere } from "../../foundry/card-changes.ts";
import { onSignal, sendSignal } from "../../foundry/relay/socket.ts";
import { openWindow } from "../open.ts";

/** Opens a game on the stage, here and on every other screen that may see it. */
export function showOnStage(card: string): Promise<void> {
  if (!game.user.isGM) throw new Refusal("gm-only");
  if (!isVisibleHere(card)) throw new Refusal("no-card");
  sendSignal({ kind: "show", card });
  return openWindow.stage(card);
}

export function followStage(): void {
  onSignal("show", ({ card }, sender) => {
    if (sender.isGM && isVisibleHere(card)) void openWindow.stage(card);
  });
}
