// What the GM can do to a game in progress.

import * as v from "valibot";
import { Bonus } from "./bonus.ts";
import type { GameEvent } from "./events.ts";
import { SeatNumber, typedText } from "./schemas.ts";

export const MAX_REASON = 200;

/** What the GM can do to a position: end the game now, or add or take away a Point against a seat. */
export const GameRuling = v.variant("type", [
  v.object({ type: v.literal("call") }),
  v.object({ type: v.literal("point"), against: SeatNumber, change: v.picklist([1, -1]) }),
]);
export type GameRuling = v.InferOutput<typeof GameRuling>;

/** The GM's intervention: a ruling, or a seat's new standing bonus. */
export const Intervention = v.object({
  act: v.variant("type", [
    GameRuling,
    v.object({ type: v.literal("bonus"), seat: SeatNumber, bonus: Bonus }),
  ]),
  reason: v.optional(typedText(MAX_REASON), ""),
  isReasonSecret: v.optional(v.boolean(), false),
});

/** An intervention in a game's log. Any game can have one, and none has to know of it. */
export const InterventionEvent = v.object({
  type: v.literal("intervention"),
  seat: SeatNumber,
  ...Intervention.entries,
  /** Whether the ruling waits for the end of the round. */
  waits: v.optional(v.boolean()),
});
export type InterventionEvent = v.InferOutput<typeof InterventionEvent>;

export function isIntervention(event: GameEvent): event is InterventionEvent {
  return event.type === "intervention";
}
