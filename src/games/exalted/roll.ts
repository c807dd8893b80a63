// Making a roll in any of the games from Exalted, with the Third Excellency's second chance.

import { addsAnything } from "../../core/bonus.ts";
import {
  doublesFrom,
  type ExaltedRoll,
  type Pool,
  rollPool,
  type Successes,
} from "../../core/dice/exalted.ts";
import type { Rolling } from "../../core/dice/request.ts";
import type { GameEvent } from "../../core/events.ts";
import { isPrivate, type Modifier, totalOf } from "../../core/modifiers.ts";
import { excellenciesFor } from "./excellency.ts";
import { canAfford } from "./spending.ts";
import type { DueRoll, ExaltedMove, ExaltedPosition, ExaltedRollEvent, RollMove } from "./types.ts";

export interface RollMade {
  events: ExaltedRollEvent[];
  /** The roll that stands. Null while it waits for the choice of a reroll. */
  roll: Successes | null;
  /** What the position becomes, apart from the roll's effect. */
  changes: Pick<ExaltedPosition, "offer" | "plans" | "rolled">;
}

export function isExaltedRoll(event: GameEvent): event is ExaltedRollEvent {
  return "difficulty" in event;
}

export function exaltedMoves({ offer }: ExaltedPosition): ExaltedMove["type"][] {
  return offer ? ["reroll", "keep"] : ["roll"];
}

/** `due` is as it stands once the move has been paid for. */
export function* makeRoll(
  due: DueRoll,
  position: ExaltedPosition,
  move: ExaltedMove,
  modifiers: Modifier[],
): Rolling<RollMade> {
  const { offer } = position;
  const changes = { offer: undefined, plans: position.plans, rolled: position.rolled.with(due.seat, true) };
  if (move.type === "keep") return { events: [], roll: offer ?? null, changes };

  if (move.type === "spare") return { ...(yield* feignFailure(due)), changes };
  const pool = { ...due.pool, modifiers };
  const roll = yield* rollPool(pool);
  const event = describeRoll(due, pool, roll);
  if (move.type === "reroll") {
    const isBetter = !offer || rankOf(roll) > rankOf(offer);
    return {
      events: [{ ...event, reroll: isBetter ? "stands" : "worse" }],
      roll: isBetter ? roll : offer,
      changes,
    };
  }

  const { plan, stunt, line } = move;
  const events = [stunt && line ? { ...event, line } : event];
  if (plan)
    changes.plans = position.exits.map((_, seat) =>
      seat === due.seat ? plan : (position.plans?.[seat] ?? {}),
    );
  if (!offersReroll(due, move, roll)) return { events, roll, changes };
  return {
    events,
    roll: null,
    changes: { ...changes, offer: { successes: roll.successes, botch: roll.botch, modifiers } },
  };
}

/** A botch that is let pass looks like any plain failure, whose dice all show 2 to 6. */
function* feignFailure(due: DueRoll): Rolling<Omit<RollMade, "changes">> {
  const modifiers = due.seatModifiers.map((each) => ({ ...each, bonus: { dice: each.bonus.dice } }));
  const pool = { ...due.pool, modifiers };
  const { faces } = yield* rollPool(pool);
  const roll = { faces: faces.map((face) => 2 + (face % 5)), successes: 0, botch: false };
  return { events: [describeRoll(due, pool, roll)], roll };
}

/** More successes are better, and no botch is better than a botch. */
function rankOf({ successes, botch }: Successes): number {
  return botch ? -1 : successes;
}

function offersReroll(
  due: DueRoll,
  { noReroll, excellency }: RollMove,
  { successes, botch }: Successes,
): boolean {
  const hasFailed = botch || (due.type !== "attack" && successes < due.needed);
  if (!hasFailed || noReroll || addsAnything(excellency)) return false;
  return excellenciesFor(due).rerolls && canAfford(due, { type: "reroll" });
}

function describeRoll(
  { type, seat, against, round, difficulty }: DueRoll,
  pool: Pool,
  roll: ExaltedRoll,
): ExaltedRollEvent {
  const event: ExaltedRollEvent = { type, seat, against, round, difficulty, ...roll, secret: pool };
  const shown = pool.modifiers.filter((each) => !isPrivate(each));
  const added = { dice: totalOf("dice", shown), successes: totalOf("successes", shown) };
  if (addsAnything(added)) event.added = added;
  if (doublesFrom(pool) !== 10) event.doublesFrom = doublesFrom(pool);
  if (pool.modifiers.some(({ cost }) => cost?.peripheralMotes)) event.spentPeripheral = true;
  return event;
}

/** What a waiting roll was given, and what the others plan, are their own secrets. */
export function exaltedView<Position extends ExaltedPosition>(
  position: Position,
  roller: number,
  seen: readonly number[],
): Position {
  const { offer, plans } = position;
  return {
    ...position,
    offer: offer && !seen.includes(roller) ? { ...offer, modifiers: [] } : offer,
    plans: plans?.map((plan, seat) => (seen.includes(seat) ? plan : {})),
  };
}
