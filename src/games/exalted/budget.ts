// How the built-in player spends a budget. It buys whatever adds most to a roll's worth, less a price for
// what it uses up. That price rises as the budget runs low, so the last motes wait for the rolls that matter.

import type { Pool, Successes } from "../../core/dice/exalted.ts";
import { at } from "../../core/lists.ts";
import { poolChances } from "../../core/odds/pool-chances.ts";
import { allPurchases, priceOf, priceOfReroll } from "./excellency.ts";
import { poolFor, virtuesOf, willpowerModifier } from "./spending.ts";
import { hasChoicesWith, motesIn, type Powers } from "./stats.ts";
import type { DueRoll, ExaltedMove, Excellency, Offer, RollMove } from "./types.ts";

/** What a roll is worth to its player, in Points. */
export type RollWorth = (roll: Successes) => number;

export interface Valuation {
  /** All that the worth depends on, besides the set-up and the roll that is due. */
  situation: number;
  create(): RollWorth;
}

/** One way to make a roll. */
interface Option {
  willpower: RollMove["willpower"];
  excellency: Excellency;
  motes: number;
  worth: number;
}

/**
 * A mote or a point of Willpower must bring `worth / (left + cushion)` Points. Of the figures that were tried
 * against a player who spends all it can, these did as well as any in both editions.
 */
const RESERVE = { mote: { worth: 0.8, cushion: 8 }, willpower: { worth: 0.6, cushion: 2 } };

const NO_SPENDING: RollMove = { type: "roll", noReroll: true };

/** A cache for each player's stats. An estimate of the odds meets the same few situations thousands of times. */
const knownOptions = new WeakMap<Powers, Map<string, Option[]>>();

export function chooseSpending(due: DueRoll, offer: Offer | undefined, valuation: Valuation): ExaltedMove {
  if (!hasChoicesWith(due.powers, due.wallet.left)) return offer ? { type: "keep" } : NO_SPENDING;
  const left = budgetLeft(due);
  const moteWorth = RESERVE.mote.worth / (left.motes + RESERVE.mote.cushion);
  const canReroll = priceOfReroll(due) <= left.motes;
  if (offer) {
    const worth = valuation.create();
    const gain = expectedWorth(poolFor(due, { type: "reroll" }, offer), (roll) =>
      Math.max(0, worth(roll) - worth(offer)),
    );
    return { type: canReroll && gain > moteWorth * priceOfReroll(due) ? "reroll" : "keep" };
  }

  const willpowerWorth = RESERVE.willpower.worth / (left.willpower + RESERVE.willpower.cushion);
  const options = optionsFor(due, valuation);
  // Buying nothing is always among the options.
  let best = at(options, 0);
  let mostWorth = -Infinity;
  for (const option of options) {
    const { worth, motes, willpower } = option;
    const netWorth = worth - moteWorth * motes - (willpower ? willpowerWorth : 0);
    if (netWorth <= mostWorth || motes > left.motes || (willpower && left.willpower === 0)) continue;
    if (willpower && willpower !== "success" && !due.wallet.left[`${willpower}Channels`]) continue;
    [best, mostWorth] = [option, netWorth];
  }
  const { willpower, excellency } = best;
  return { type: "roll", willpower, excellency, noReroll: !canReroll };
}

function budgetLeft({ powers, wallet: { left, spent } }: DueRoll): { motes: number; willpower: number } {
  const { moteBudget = 0, willpowerBudget = 0 } = powers;
  return {
    motes: Math.max(0, Math.min(motesIn(left), moteBudget - motesIn(spent))),
    willpower: Math.max(
      0,
      Math.min(left.willpowerPoints ?? 0, willpowerBudget - (spent.willpowerPoints ?? 0)),
    ),
  };
}

function optionsFor(due: DueRoll, valuation: Valuation): Option[] {
  const known = knownOptions.get(due.powers) ?? new Map<string, Option[]>();
  const key = `${due.type} ${due.difficulty} ${due.needed} ${due.pool.penalty} ${valuation.situation}`;
  let options = known.get(key);
  if (!options) {
    options = valueOptions(due, valuation.create());
    knownOptions.set(due.powers, known.set(key, options));
  }
  return options;
}

/** Of the purchases at one price, only the best is kept. */
function valueOptions(due: DueRoll, worthOf: RollWorth): Option[] {
  const uses = due.powers.willpowerBudget ? (["success", ...virtuesOf(due)] as const) : [];
  const purchases = allPurchases(due).filter((each) => priceOf(due, each) <= (due.powers.moteBudget ?? 0));
  return [undefined, ...uses].flatMap((willpower) => {
    const given = [...due.seatModifiers, ...(willpower ? [willpowerModifier(due, willpower)] : [])];
    const byPrice = new Map<number, Option>();
    for (const excellency of purchases) {
      const modifiers = [...given, { source: "excellency", bonus: excellency }];
      const motes = priceOf(due, excellency);
      const worth = expectedWorth({ ...due.pool, modifiers }, worthOf);
      if (worth > (byPrice.get(motes)?.worth ?? -Infinity))
        byPrice.set(motes, { willpower, excellency, motes, worth });
    }
    return [...byPrice.values()];
  });
}

function expectedWorth(pool: Pool, worthOf: RollWorth): number {
  return poolChances(pool).reduce((sum, [roll, chance]) => sum + chance * worthOf(roll), 0);
}
