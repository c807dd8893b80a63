// Choosing which of a user's tabs referees, and passing the work from one referee to the next.

import type { Referee } from "../../referee/referee.ts";
import { ourFlags } from "../../storage/flags.ts";
import { showError } from "../errors.ts";
import { isChosenTab, isReferee, tabOf, thisTab } from "../tab.ts";
import { updateDocument } from "../writes.ts";
import { onSignal, sendSignal } from "./socket.ts";

/** How long a new referee waits for a tab that may be gone. */
const HAND_OVER_MS = 1500;
/** Another user's call for an election is heeded this often at most, since each one interrupts play. */
const ELECTION_INTERVAL_MS = 5000;

/** Asks a user's tabs to choose again, as when the chosen one doesn't answer. */
export function callElection(userId: string): void {
  if (userId === game.user.id) void claimUser();
  else sendSignal({ kind: "elect", user: userId });
}

async function claimUser(): Promise<void> {
  if (!isChosenTab()) await updateDocument(game.user, ourFlags({ tab: thisTab() })).catch(showError);
}

/** Waits until no other tab has a write on its way, so that we start from what it wrote. */
function awaitHandOver(formerTab: string): Promise<void> {
  const others = game.users
    .filter((user) => user.active && user.id !== game.user.id)
    .map(({ id }) => tabOf(id));
  const waiting = new Set([formerTab, ...others].filter((tab) => tab && tab !== thisTab()));
  if (waiting.size === 0) return Promise.resolve();
  const id = foundry.utils.randomID();
  return new Promise((resolve) => {
    const finish = (): void => {
      stopListening();
      resolve();
    };
    const stopListening = onSignal("handed-over", (signal) => {
      if (signal.id === id && waiting.delete(signal.tab) && waiting.size === 0) finish();
    });
    setTimeout(finish, HAND_OVER_MS);
    sendSignal({ kind: "take-over", id });
  });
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
  let formerTab = tabOf(game.user.id);
  let wasReferee = false;
  const review = (): void => {
    if (!isChosenTab()) formerTab = tabOf(game.user.id);
    if (wasReferee === isReferee()) return;
    wasReferee = !wasReferee;
    if (!wasReferee) return;
    referee.takeOver(awaitHandOver(formerTab));
    formerTab = "";
  };
  Hooks.on("updateUser", review);
  Hooks.on("userConnected", review);
  heedElections();
  onSignal(
    "take-over",
    ({ id }) => void referee.finishJob().then(() => sendSignal({ kind: "handed-over", id, tab: thisTab() })),
  );
  window.addEventListener("pagehide", () => {
    if (isChosenTab() && game.user.id) sendSignal({ kind: "elect", user: game.user.id });
  });
  await claimUser();
}
