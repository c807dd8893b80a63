// This browser tab and its socket. Socket.IO sends what was emitted while disconnected when it reconnects, however
// late that is, and never replays what the tab missed. So nothing is sent meanwhile, and such a tab referees no more.

import * as v from "valibot";
import { DocumentId, ShortText } from "../core/schemas.ts";
import { RelaySignal } from "../referee/relay.ts";
import type { UserDoc } from "../referee/tabletop.ts";
import { MODULE_ID } from "../storage/flags.ts";

const CHANNEL = `module.${MODULE_ID}`;
/** The key in the browser's storage for the names of its last tabs to close. */
const CLOSED_TABS = `${MODULE_ID}.closedTabs`;
const CLOSED_TABS_KEPT = 10;

const Signal = v.variant("kind", [
  RelaySignal,
  v.object({ kind: v.literal("show"), card: DocumentId }),
  v.object({ kind: v.literal("show-tournament"), tournament: DocumentId }),
  v.object({ kind: v.literal("ping"), id: DocumentId }),
  v.object({ kind: v.literal("pong"), id: DocumentId, tab: ShortText }),
]);
type Signal = v.InferOutput<typeof Signal>;

const listeners = new Set<(signal: Signal, sender: UserDoc) => void>();
let tabId: string | undefined;
let hasMissedChanges = false;

export function tabName(): string {
  return `${game.modules.get(MODULE_ID).version} ${(tabId ??= foundry.utils.randomID())}`;
}

export function isInSync(): boolean {
  return !hasMissedChanges && game.socket.connected;
}

function closedTabs(): string[] {
  return localStorage.getItem(CLOSED_TABS)?.split("\n") ?? [];
}

export function hasClosed(tab: string): boolean {
  return closedTabs().includes(tab);
}

interface ConnectionListener {
  hear(signal: RelaySignal, sender: UserDoc): void;
  onReconnect(): void;
  onClose(): void;
  /** Also for when another tab of this browser closes. */
  onUserChange(): void;
}

export function connect(relay: ConnectionListener): void {
  // The server supplies the sender's id, so it can't be forged.
  game.socket.on(CHANNEL, (payload: unknown, senderId: unknown) => {
    const { success, output: signal } = v.safeParse(Signal, payload);
    const sender = (typeof senderId === "string" && game.users.get(senderId)) as UserDoc | false | undefined;
    if (!success || !sender) return;
    if (v.is(RelaySignal, signal)) relay.hear(signal, sender);
    for (const listener of [...listeners]) listener(signal, sender);
  });
  hasMissedChanges = !game.socket.connected;
  game.socket.on("disconnect", () => (hasMissedChanges = true));
  game.socket.on("connect", () => relay.onReconnect());
  Hooks.on("updateUser", () => relay.onUserChange());
  Hooks.on("userConnected", () => relay.onUserChange());
  // Firefox has closed the socket by now, so the browser's next tab is told through its storage.
  window.addEventListener("pagehide", () => {
    relay.onClose();
    hasMissedChanges = true;
    localStorage.setItem(CLOSED_TABS, [...closedTabs(), tabName()].slice(-CLOSED_TABS_KEPT).join("\n"));
  });
  window.addEventListener("storage", ({ key }) => key === CLOSED_TABS && relay.onUserChange());
}

/** Reaches every tab but this one. */
export function sendSignal(signal: Signal): void {
  if (game.socket.connected) game.socket.emit(CHANNEL, signal);
}

/** Returns the way to stop listening. */
export function onSignal<Kind extends Signal["kind"]>(
  kind: Kind,
  hear: (signal: Signal & { kind: Kind }, sender: UserDoc) => void,
): () => void {
  const listener = (signal: Signal, sender: UserDoc): void => {
    if (signal.kind === kind) hear(signal as Signal & { kind: Kind }, sender);
  };
  listeners.add(listener);
  return () => listeners.delete(listener);
}
