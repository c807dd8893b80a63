// What can happen in any game, and how an event loses its secret.

import * as v from "valibot";
import { Face, MAX_REROLLS } from "./dice/request.ts";
import { Exit } from "./position.ts";
import { listSchema, perSeat, SeatNumber } from "./schemas.ts";

/** Something that happened in a game. Each game has its own kinds, besides the two here. */
export interface GameEvent {
  type: string;
  seat: number;
  /** For the seat alone. `eventView` blanks it for everyone else. */
  secret?: unknown;
  /** For a roll whose dice its player entered. */
  byHand?: boolean | undefined;
}

export const RollOffEvent = v.object({
  type: v.literal("roll-off"),
  seat: SeatNumber,
  /** Each throw lists the seats that took part, with their faces. */
  throws: listSchema(perSeat(v.tuple([SeatNumber, Face])), MAX_REROLLS),
});
export type RollOffEvent = v.InferOutput<typeof RollOffEvent>;

export const ExitEvent = v.object({ type: v.literal("exit"), seat: SeatNumber, exit: Exit });
export type ExitEvent = v.InferOutput<typeof ExitEvent>;

/** The event as known to someone who sees the secrets of these seats only. */
export function eventView<Event extends GameEvent>(event: Event, seen: readonly number[]): Event {
  return "secret" in event && !seen.includes(event.seat) ? { ...event, secret: null } : event;
}
