import { limitVoidPoints } from "../../engine/go/position.ts";
import type { Position } from "../../engine/games.ts";
import { actorAt } from "../actors/players.ts";
import { recordOf, voidTaken } from "../actors/records.ts";
import { seatingOf } from "../actors/seating.ts";
import { orNull } from "../refusal.ts";
import type { Match, Seat } from "../schemas/match.ts";
import { matchAt } from "./cards.ts";

export function voidSpentBy({ position, stage }: Match, seat: number): number {
  return position?.kind === "go" && stage !== "cancelled" ? (position.seats[seat]?.secret.voidSpent ?? 0) : 0;
}

/** What an actor has left, counting what its games have spent and not yet taken from the sheet. */
function onHand(match: Match, seat: Seat, actor: Actor): number {
  const record = recordOf(actor);
  const others = record.playing.flatMap(({ id }) => (id === match.id ? [] : (matchAt(id) ?? [])));
  const owed = [match, ...others].reduce((sum, each) => {
    const spent = voidSpentBy(
      each,
      each.seats.findIndex((other) => other.actor === seat.actor),
    );
    return sum + spent - (seat.sheetVoid ? voidTaken(record, each.id) : 0);
  }, 0);
  return ((seat.sheetVoid ? seatingOf(actor, "go").stats : seat.stats).voidPoints ?? 0) - owed;
}

/** The position without the Void Points that were spent elsewhere since the players sat down. */
export function withVoidOnHand(match: Match, position: Position): Position {
  if (position.kind !== "go") return position;
  return match.seats.reduce((limited, seat, index) => {
    const actor = actorAt(seat.actor);
    // A damaged record is reported when the game is settled; it needn't stop the play.
    const left = actor && orNull(() => onHand(match, seat, actor));
    return left === null ? limited : limitVoidPoints(limited, index, left);
  }, position);
}
