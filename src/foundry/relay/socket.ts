import * as v from "valibot";
import { DocumentId, mapSchema, ShortText } from "../../core/schemas.ts";
import type { UserDoc } from "../../referee/tabletop.ts";
import { MODULE_ID } from "../../storage/flags.ts";

const CHANNEL = `module.${MODULE_ID}`;

const Signal = v.variant("kind", [
  v.object({
    kind: v.literal("request"),
    id: DocumentId,
    tab: ShortText,
    version: v.optional(ShortText),
    request: v.unknown(),
  }),
  v.object({ kind: v.literal("working"), id: DocumentId }),
  v.object({
    kind: v.literal("answer"),
    id: DocumentId,
    refusal: v.nullable(v.object({ code: ShortText, data: mapSchema(v.union([v.string(), v.number()])) })),
  }),
  v.object({ kind: v.literal("show"), card: DocumentId }),
  v.object({ kind: v.literal("elect"), user: DocumentId }),
  v.object({ kind: v.literal("ping"), id: DocumentId }),
  v.object({ kind: v.literal("pong"), id: DocumentId, tab: ShortText }),
]);
type Signal = v.InferOutput<typeof Signal>;
export type SignalOf<Kind extends Signal["kind"]> = Extract<Signal, { kind: Kind }>;

const listeners = new Set<(signal: Signal, sender: UserDoc) => void>();

export function openSocket(): void {
  // The server supplies the sender's id, so it can't be forged.
  game.socket.on(CHANNEL, (payload: unknown, senderId: unknown) => {
    const signal = v.safeParse(Signal, payload);
    const sender = typeof senderId === "string" ? game.users.get(senderId) : undefined;
    if (signal.success && sender)
      for (const listener of [...listeners]) listener(signal.output, sender as UserDoc);
  });
}

/** Reaches every tab but this one. */
export function sendSignal(signal: Signal): void {
  if (game.socket.connected) game.socket.emit(CHANNEL, signal);
}

/** Returns the way to stop listening. */
export function onSignal<Kind extends Signal["kind"]>(
  kind: Kind,
  hear: (signal: SignalOf<Kind>, sender: UserDoc) => void,
): () => void {
  const listener = (signal: Signal, sender: UserDoc): void => {
    if (signal.kind === kind) hear(signal as SignalOf<Kind>, sender);
  };
  listeners.add(listener);
  return () => listeners.delete(listener);
}
