import * as v from "valibot";
import { MODULE_ID } from "../module.ts";
import { Id, Text } from "../schemas/common.ts";

const CHANNEL = `module.${MODULE_ID}`;

const Signal = v.variant("kind", [
  v.object({ kind: v.literal("request"), id: Id, tab: Text, request: v.unknown() }),
  v.object({ kind: v.literal("working"), id: Id }),
  v.object({
    kind: v.literal("answer"),
    id: Id,
    refusal: v.nullable(
      v.object({ code: Text, data: v.record(v.string(), v.union([v.string(), v.number()])) }),
    ),
  }),
  v.object({ kind: v.literal("elect"), user: Id }),
  v.object({ kind: v.literal("take-over"), id: Id }),
  v.object({ kind: v.literal("handed-over"), id: Id, tab: Text }),
]);
type Signal = v.InferOutput<typeof Signal>;
export type SignalOf<Kind extends Signal["kind"]> = Extract<Signal, { kind: Kind }>;

const listeners = new Set<(signal: Signal, sender: User) => void>();

export function openWire(): void {
  // The server supplies the sender's id, so it can't be forged.
  game.socket.on(CHANNEL, (payload: unknown, senderId: unknown) => {
    const signal = v.safeParse(Signal, payload);
    const sender = typeof senderId === "string" ? game.users.get(senderId) : undefined;
    if (signal.success && sender) for (const listener of [...listeners]) listener(signal.output, sender);
  });
}

/** Reaches every tab but this one. */
export function send(signal: Signal): void {
  game.socket.emit(CHANNEL, signal);
}

/** Returns the way to stop listening. */
export function listen<Kind extends Signal["kind"]>(
  kind: Kind,
  hear: (signal: SignalOf<Kind>, sender: User) => void,
): () => void {
  const listener = (signal: Signal, sender: User): void => {
    if (signal.kind === kind) hear(signal as SignalOf<Kind>, sender);
  };
  listeners.add(listener);
  return () => listeners.delete(listener);
}
