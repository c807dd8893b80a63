// Choosing which of a user's tabs referees.

import type { Referee } from "../../referee/referee.ts";
import { ourFlags } from "../../storage/flags.ts";
import { isInSync, markOutOfSync } from "../connection.ts";
import { showError } from "../errors.ts";
import { isChosenTab, isReferee, thisTab } from "../tab.ts";
import { updateDocument } from "../writes.ts";
import { onSignal, sendSignal } from "./socket.ts";

/** Another user's call for an election is heeded this often at most, since each one interrupts play. */
const ELECTION_INTERVAL_MS = 5000;

/** Asks a user's tabs to choose again, as when the chosen one doesn't answer. */
export function callElection(userId: string): void {
  if (userId === game.user.id) void claimUser();
  else sendSignal({ kind: "elect", user: userId });
}

async function claimUser(): Promise<void> {
  if (isInSync() && !isChosenTab())
    await updateDocument(game.user, ourFlags({ tab: thisTab() })).catch(showError);
}

function heedElections(): void {
  const lastCalled = new Map<string, number>();
  onSignal("elect", ({ user }, sender) => {
    if (user !== game.user.id) return;
    // A user's own tab calls one as it closes, and that must never be missed.
    const isTooSoon = performance.now() - (lastCalled.get(sender.id) ?? -Infinity) < ELECTION_INTERVAL_MS;
    if (isTooSoon && sender.id !== user) return;
    lastCalled.set(sender.id, performance.now());
    void claimUser();
  });
}

export async function joinElection(referee: Referee): Promise<void> {
  let wasReferee = false;
  const review = (): void => {
    referee.context.lock.onUserChange();
    if (wasReferee === isReferee()) return;
    wasReferee = !wasReferee;
    if (wasReferee) referee.takeOver();
  };
  const stepDown = (): void => {
    if (isChosenTab() && game.user.id) sendSignal({ kind: "elect", user: game.user.id });
  };
  Hooks.on("updateUser", review);
  Hooks.on("userConnected", review);
  heedElections();
  game.socket.on("connect", stepDown);
  window.addEventListener("pagehide", () => {
    referee.context.lock.release();
    markOutOfSync();
    stepDown();
  });
  await claimUser();
}
