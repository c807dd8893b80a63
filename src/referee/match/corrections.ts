// The GM's corrections to a game. An intervention is one log entry like any move, and so is taken back like one.

import type * as v from "valibot";
import { at } from "../../core/lists.ts";
import { addBonuses, findBadPart } from "../../core/bonus.ts";
import type { Step } from "../../core/game.ts";
import type { Intervention, InterventionEvent } from "../../core/intervention.ts";
import { Refusal } from "../../core/refusal.ts";
import { getGame } from "../../games/index.ts";
import { configOf, isPositionFor, type Match, type Seat } from "../../storage/match.ts";
import { requireUndoable } from "../actors/records.ts";
import { requirePosition } from "../actors/wallets.ts";
import { rollDice } from "../runtime/context.ts";
import { actorsOf } from "../store/actors.ts";
import { type MatchUpdate, readLogEntry, requireCard } from "../store/cards.ts";
import type { Tabletop, WritableTabletop } from "../tabletop.ts";
import { isPaused, withSeat } from "./match.ts";
import { playTurn } from "./turn.ts";

export async function intervene(
  tabletop: WritableTabletop,
  match: Match,
  { act, reason, isReasonSecret }: v.InferOutput<typeof Intervention>,
): Promise<MatchUpdate> {
  const seat = act.type === "call" ? 0 : act.type === "point" ? act.against : act.seat;
  if (seat >= match.seats.length) throw new Refusal("malformed", { field: "seat", value: seat });
  const { bonusParts, rulings } = getGame(match.game);
  const position = requirePosition(tabletop, match);
  const event: InterventionEvent = { type: "intervention", seat, act, reason, isReasonSecret };
  // A game that the GM is stepping through stays where it is.
  const until = (): boolean => isPaused(match);

  if (act.type === "bonus") {
    if (findBadPart(bonusParts, act.bonus)) throw new Refusal("bad-bonus");
    const quietBonus = addBonuses(act.bonus, at(match.seats, seat).bonus, -1);
    const changed = withSeat(
      match,
      seat,
      isReasonSecret ? { quietBonus } : { bonus: act.bonus, quietBonus: undefined },
    );
    const update = await playTurn(tabletop, changed, { opening: { position, events: [event] }, until });
    const bonuses = match.seats.map(({ bonus }) => bonus);
    const quietBonuses = match.seats.map((each) => each.quietBonus ?? {});
    const added = update.added.map((entry) => ({
      ...entry,
      before: entry.before && { ...entry.before, bonuses, quietBonuses },
    }));
    return { ...update, added };
  }

  if (!rulings?.allows(position, act)) throw new Refusal("no-ruling");
  const step = await rollDice(tabletop, rulings.apply(configOf(match), position, act));
  const told: InterventionEvent = { ...event, waits: !rulings.isImmediate(position) };
  const opening: Step = { ...step, events: [told, ...step.events] };
  return playTurn(tabletop, match, { opening, until });
}

/** Undoes the last click, with the moves that the built-in player made in answer to it. */
export function takeBack(tabletop: Tabletop, match: Match): MatchUpdate {
  const { before } = readLogEntry(requireCard(tabletop, match.id), match, match.undoable ?? 0);
  if (!before?.position || !isPositionFor(getGame(match.game), before.position, match.seats.length))
    throw new Refusal("nothing-to-undo");
  const recorded = match.settled ? actorsOf(tabletop, match.seats) : [];
  for (const actor of recorded) requireUndoable(actor, match.id);

  const { position, recent, chances, passed, undoable, bonuses, quietBonuses } = before;
  const restored = { position, recent, chances, passed, undoable, settleFailed: undefined };
  // Who plays a seat is no part of a move. Rolling on is, and would only make the move again.
  const seats = match.seats.map((seat, index): Seat => ({
    ...seat,
    bonus: bonuses?.[index] ?? seat.bonus,
    quietBonus: quietBonuses?.[index] ?? seat.quietBonus,
    control: seat.control === "built-in" ? "built-in" : "player",
    since: match.revision,
    hours: [],
  }));
  const reopened = { stage: "playing", endedAt: null, settled: false, entries: match.entries + 1 } as const;
  return {
    match: {
      ...match,
      ...restored,
      ...reopened,
      reopenedAt: Math.max(match.reopenedAt ?? 0, match.endedAt ?? 0) || undefined,
      seats,
    },
    added: [{ events: [], moments: [], before: null, undoes: match.undoable }],
  };
}
