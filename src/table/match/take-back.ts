import { movers } from "../../engine/games.ts";
import { actorAt } from "../actors/players.ts";
import { mustBeUndoable } from "../actors/records.ts";
import { Refusal } from "../refusal.ts";
import type { Match, Seat } from "../schemas/match.ts";
import type { Asked } from "../schemas/request.ts";
import { mustBeReopenable } from "../tournament/boards.ts";
import { entryAt } from "./cards.ts";
import { mustBeAt, mustBeGM, termsOfMatch } from "./match.ts";
import type { Played } from "./run.ts";

/** Undoes the last click, with the moves that the built-in player made in answer to it. */
export function takeBack(match: Match, { revision, sender }: Asked<"take-back">, card: ChatMessage): Played {
  mustBeGM(sender);
  mustBeAt(match, "playing", "finished");
  // The referee has already counted this request.
  if (revision !== match.revision - 1) throw new Refusal("stale");
  const before = match.undoable === null ? null : entryAt(card, match.undoable).before;
  if (!before?.position) throw new Refusal("nothing-to-undo");
  if (match.tournament && match.stage === "finished") mustBeReopenable(match);
  const recorded = match.settled ? match.seats.flatMap((seat) => actorAt(seat.actor) ?? []) : [];
  for (const actor of recorded) mustBeUndoable(actor, match.id);

  const { controls, ...restored } = before;
  const waitedFor = movers(termsOfMatch(match), before.position);
  const seats = match.seats.map((seat, index): Seat => {
    // A seat that moved by itself would only make its move again, so it is left for the GM.
    const keeps = controls[index] === "built-in" && !waitedFor.includes(index);
    return { ...seat, control: keeps ? "built-in" : "player", since: match.revision, hours: [] };
  });
  const reopened = { stage: "playing", endedAt: null, settled: false, entries: match.entries + 1 } as const;
  return {
    match: { ...match, ...restored, ...reopened, seats },
    added: [{ events: [], moments: [], before: null, undoes: match.undoable }],
  };
}
