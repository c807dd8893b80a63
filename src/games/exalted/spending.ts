// What a move adds to an Exalted roll, and what that costs.

import { addsAnything } from "../../core/bonus.ts";
import type { Pool } from "../../core/dice/exalted.ts";
import type { Illegal } from "../../core/game.ts";
import { costOf, type Modifier } from "../../core/modifiers.ts";
import { chanceToReach } from "../../core/odds/pool-chances.ts";
import { type Amounts, findShortfall } from "../../core/resources.ts";
import { isWithinCap, priceOf, priceOfReroll } from "./excellency.ts";
import { motesIn, type Virtue, VIRTUES } from "./stats.ts";
import type { DueRoll, ExaltedMove, Excellency, Offer, Plan, RollMove } from "./types.ts";

export const EXALTED_BONUS_PARTS = ["dice", "successes"] as const;

export function exaltedModifiers(due: DueRoll, move: ExaltedMove, offer?: Offer): Modifier[] {
  if (move.type === "keep" || move.type === "spare") return [];
  if (move.type === "reroll") {
    // What the first roll was given is paid for already.
    const earlier = (offer?.modifiers ?? []).map((modifier) => ({ ...modifier, cost: undefined }));
    return [
      ...earlier,
      { source: "third-excellency", bonus: {}, cost: moteCost(due, priceOfReroll(due), move) },
    ];
  }
  const { stunt, willpower, excellency = {}, bonus = {}, doubles, label } = move;
  const modifiers = [...due.seatModifiers];
  if (stunt) modifiers.push(stuntModifier(due, stunt));
  if (willpower) modifiers.push(willpowerModifier(due, willpower));
  if (addsAnything(excellency))
    modifiers.push({
      source: "excellency",
      bonus: excellency,
      cost: moteCost(due, priceOf(due, excellency), move),
    });
  if (addsAnything(bonus) || doubles) modifiers.push({ source: "typed", bonus, doubles, label });
  return modifiers;
}

export function stuntModifier({ edition }: DueRoll, level: number): Modifier {
  return {
    source: "stunt",
    bonus: edition === "second" ? { dice: level } : { dice: 2, successes: level - 1 },
  };
}

export function willpowerModifier({ powers }: DueRoll, use: "success" | Virtue): Modifier {
  if (use === "success")
    return { source: "willpower", bonus: { successes: 1 }, cost: { willpowerPoints: 1 } };
  return {
    source: use,
    bonus: { dice: powers[use] ?? 0 },
    cost: { willpowerPoints: 1, [`${use}Channels`]: 1 },
  };
}

/** Only second edition has Virtues to channel. */
export function virtuesOf({ powers, edition }: DueRoll): Virtue[] {
  return edition === "second" ? VIRTUES.filter((virtue) => powers[virtue]) : [];
}

/** Motes come from one pool until it is empty. What both together lack is charged to the second, and so refused. */
function moteCost(
  { wallet }: DueRoll,
  motes: number,
  { peripheralFirst }: { peripheralFirst?: boolean },
): Amounts {
  const [first, second] = peripheralFirst
    ? ["peripheralMotes", "personalMotes"]
    : ["personalMotes", "peripheralMotes"];
  const fromFirst = Math.min(motes, wallet.left[first] ?? 0);
  return {
    ...(fromFirst > 0 && { [first]: fromFirst }),
    ...(motes > fromFirst && { [second]: motes - fromFirst }),
  };
}

export function whyNotSpendable(due: DueRoll, move: ExaltedMove): Illegal | null {
  if (move.type !== "roll") return null;
  const { excellency = {}, willpower = "success" } = move;
  const hasVirtue = willpower === "success" || virtuesOf(due).includes(willpower);
  return hasVirtue && isWithinCap(due, excellency) ? null : "bad-spending";
}

export function canAfford(due: DueRoll, move: ExaltedMove): boolean {
  return !findShortfall(due.wallet, costOf(exaltedModifiers(due, move)));
}

export function poolFor(due: DueRoll, move: ExaltedMove, offer?: Offer): Pool {
  return { ...due.pool, modifiers: exaltedModifiers(due, move, offer) };
}

/** The exact chance that a move makes its roll. */
export function chanceToMake(due: DueRoll, move: ExaltedMove, offer?: Offer): number {
  return chanceToReach(poolFor(due, move, offer), due.needed);
}

function plannedPurchase({ type }: DueRoll, plan: Plan): Excellency {
  return (type === "defence" ? plan.defence : type === "punish" ? undefined : plan.attack) ?? {};
}

/** The roll that a plan calls for. It buys nothing once the purchase can't be made. */
export function plannedRoll(due: DueRoll, plan: Plan = {}): RollMove {
  const { peripheralFirst, noReroll } = plan;
  const excellency = plannedPurchase(due, plan);
  const canBuy = isWithinCap(due, excellency) && isWithinMeans(due, plan, excellency);
  return canBuy ? { type: "roll", excellency, peripheralFirst, noReroll } : { type: "roll", noReroll };
}

/** Whether a purchase is within both the seat's motes and the plan's limit on them. */
export function isWithinMeans(due: DueRoll, { moteLimit = Infinity }: Plan, excellency: Excellency): boolean {
  return (
    motesIn(due.wallet.spent) + priceOf(due, excellency) <= moteLimit &&
    canAfford(due, { type: "roll", excellency })
  );
}

/** Whether the plan has run out of motes for this roll's Excellency. Its player is then told, and asked. */
export function isPlanSpent(due: DueRoll, plan: Plan = {}): boolean {
  const excellency = plannedPurchase(due, plan);
  return addsAnything(excellency) && !isWithinMeans(due, plan, excellency);
}

/** Whether a player added anything of their own to a roll. */
export function isBoosted(move: ExaltedMove): boolean {
  if (move.type !== "roll") return move.type === "reroll";
  const { stunt, willpower, doubles, excellency, bonus } = move;
  return Boolean(stunt ?? willpower ?? doubles) || addsAnything(excellency) || addsAnything(bonus);
}
