import { Refusal, tellUser } from "../refusal.ts";
import { flagOf, ourFlags, update, type Updatable } from "../stored.ts";
import { t } from "../text.ts";
import { inTurn } from "./queue.ts";
import { listen, send } from "./wire.ts";

// Foundry names a user, not a tab. So each tab writes its id to its user, and the last write wins.

/** How long a new referee waits for a tab that may be gone. */
const HAND_OVER_MS = 1500;

let ownTab: string | undefined;
let inOffice = false;

export function thisTab(): string {
  return (ownTab ??= foundry.utils.randomID());
}

export function tabOf(user: User): string {
  return String(flagOf(user, "tab") ?? "");
}

/** The active GM referees everything. With none online, each user referees their own games. */
export function isReferee(): boolean {
  return tabOf(game.user) === thisTab() && (game.users.activeGM ?? game.user).id === game.user.id;
}

/** Called before each of the referee's writes, since the office can pass on between any two. */
export function mustBeReferee(): void {
  if (!isReferee()) throw new Refusal("not-referee");
}

export function refereeUpdate(document: Updatable, name: string, data: object): Promise<void> {
  mustBeReferee();
  return update(document, name, data);
}

/** Asks a user's tabs to choose again, as when the chosen one doesn't answer. */
export function callElection(user: User): void {
  if (user.id === game.user.id) void stand();
  else if (user.id) send({ kind: "elect", user: user.id });
}

async function stand(): Promise<void> {
  if (tabOf(game.user) === thisTab()) return;
  await update(game.user, t("what.user"), ourFlags({ tab: thisTab() })).catch(tellUser);
}

/** Waits until no other tab has a write on its way, so that we start from what it wrote. */
function handOver(formerTab: string): Promise<void> {
  const others = game.users.filter((user) => user.active && user.id !== game.user.id).map(tabOf);
  const waiting = new Set([formerTab, ...others].filter((tab) => tab && tab !== thisTab()));
  if (waiting.size === 0) return Promise.resolve();
  const id = foundry.utils.randomID();
  return new Promise((resolve) => {
    const finish = (): void => {
      stopListening();
      resolve();
    };
    const stopListening = listen("handed-over", (signal) => {
      if (signal.id === id && waiting.delete(signal.tab) && waiting.size === 0) finish();
    });
    setTimeout(finish, HAND_OVER_MS);
    send({ kind: "take-over", id });
  });
}

/** `takeOffice` runs in the queue each time that this tab becomes the referee. */
export async function joinElection(takeOffice: () => Promise<void>): Promise<void> {
  let formerTab = tabOf(game.user);
  const review = (): void => {
    if (tabOf(game.user) !== thisTab()) formerTab = tabOf(game.user);
    if (inOffice === isReferee()) return;
    inOffice = !inOffice;
    if (!inOffice) return;
    const ready = handOver(formerTab);
    formerTab = "";
    inTurn(() => ready.then(() => (isReferee() ? takeOffice() : undefined))).catch(tellUnlessReplaced);
  };
  Hooks.on("updateUser", review);
  Hooks.on("userConnected", review);
  listen("elect", ({ user }) => user === game.user.id && void stand());
  listen("take-over", ({ id }) => void inTurn(async () => send({ kind: "handed-over", id, tab: thisTab() })));
  window.addEventListener("pagehide", () => {
    if (tabOf(game.user) === thisTab() && game.user.id) send({ kind: "elect", user: game.user.id });
  });
  await stand();
}

/** For work that nobody asked for. Whoever replaced us finishes it, so that is no news. */
export function tellUnlessReplaced(error: unknown): void {
  if (!(error instanceof Refusal && error.code === "not-referee")) tellUser(error);
}
