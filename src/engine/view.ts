import type { GameEvent } from "./events.ts";
import type { Position } from "./games.ts";
import type { DuelPosition } from "./gateway/position.ts";
import type { FrogPosition } from "./gateway/spirit-frog.ts";
import type { GoView } from "./go/position.ts";

export type PositionView = DuelPosition | FrogPosition | GoView;

/** The position as known to someone who sees the secrets of these seats only. */
export function positionView(position: Position, seen: readonly number[]): PositionView {
  if (position.kind !== "go") return position;
  const seats = position.seats.map((each, seat) => (seen.includes(seat) ? each : { ...each, secret: null }));
  return { ...position, seats };
}

export function eventView(event: GameEvent, seen: readonly number[]): GameEvent {
  return "secret" in event && !seen.includes(event.seat) ? { ...event, secret: null } : event;
}
