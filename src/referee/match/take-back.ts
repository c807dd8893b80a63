import { Refusal } from "../../core/refusal.ts";
import { getGame } from "../../games/index.ts";
import { isPositionFor, type Match, type Seat } from "../../storage/match.ts";
import { requireUndoable } from "../actors/records.ts";
import { actorsOf } from "../store/actors.ts";
import { type MatchUpdate, readLogEntry, requireCard } from "../store/cards.ts";
import type { Tabletop } from "../tabletop.ts";

/** Undoes the last click, with the moves that the built-in player made in answer to it. */
export function takeBack(tabletop: Tabletop, match: Match): MatchUpdate {
  const { before } = readLogEntry(requireCard(tabletop, match.id), match, match.undoable ?? 0);
  if (!before?.position || !isPositionFor(getGame(match.game), before.position, match.seats.length))
    throw new Refusal("nothing-to-undo");
  const recorded = match.settled ? actorsOf(tabletop, match.seats) : [];
  for (const actor of recorded) requireUndoable(actor, match.id);

  const { position, recent, chances, passed, undoable, bonuses } = before;
  const restored = { position, recent, chances, passed, undoable, settleFailed: undefined };
  // Who plays a seat is no part of a move. Rolling on is, and would only make the move again.
  const seats = match.seats.map((seat, index): Seat => ({
    ...seat,
    bonus: bonuses?.[index] ?? seat.bonus,
    control: seat.control === "built-in" ? "built-in" : "player",
    since: match.revision,
    hours: [],
  }));
  const reopened = { stage: "playing", endedAt: null, settled: false, entries: match.entries + 1 } as const;
  return {
    match: { ...match, ...restored, ...reopened, seats },
    added: [{ events: [], moments: [], before: null, undoes: match.undoable }],
  };
}
