// The GM's intervention. It is one log entry like any move, and so is taken back like one.

import type * as v from "valibot";
import { findBadPart } from "../../core/bonus.ts";
import type { Step } from "../../core/game.ts";
import type { Intervention, InterventionEvent } from "../../core/intervention.ts";
import { Refusal } from "../../core/refusal.ts";
import { getGame } from "../../games/index.ts";
import { configOf, type Match } from "../../storage/match.ts";
import { requirePosition } from "../actors/wallets.ts";
import { rollDice } from "../runtime/context.ts";
import type { MatchUpdate } from "../store/cards.ts";
import type { WritableTabletop } from "../tabletop.ts";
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
    const changed = withSeat(match, seat, { bonus: act.bonus });
    const update = await playTurn(tabletop, changed, { opening: { position, events: [event] }, until });
    const bonuses = match.seats.map(({ bonus }) => bonus);
    const added = update.added.map((entry) => ({
      ...entry,
      before: entry.before && { ...entry.before, bonuses },
    }));
    return { ...update, added };
  }

  if (!rulings?.allows(position, act)) throw new Refusal("no-ruling");
  const step = await rollDice(tabletop, rulings.apply(configOf(match), position, act));
  const told: InterventionEvent = { ...event, waits: !rulings.isImmediate(position) };
  const opening: Step = { ...step, events: [told, ...step.events] };
  return playTurn(tabletop, match, { opening, until });
}
