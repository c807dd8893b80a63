// What can be spent in a game, and amounts of it.

import * as v from "valibot";
import { Count, mapSchema } from "./schemas.ts";

/** Something that a player spends. Its balance is one of their stats. */
export interface Resource<Stat extends string = string, Setting extends string = string> {
  id: Stat;
  /** The stat that a refund stops at. */
  maximum: Stat;
  /** A refund stops at the maximum even if the balance was above it before the spend. */
  isCapped?: true;
  /**
   * The world setting that says whether what is spent comes off the sheet. Null for a resource that no sheet
   * counts, and that is back at its maximum each day.
   */
  setting: Setting | null;
}

/** An amount of each resource, by its id. An absent resource is 0. */
export const Amounts = mapSchema(Count);
export type Amounts = v.InferOutput<typeof Amounts>;

/** What a seat may still spend in a game, and what it has spent. */
export const Wallet = v.object({ left: Amounts, spent: Amounts });
export type Wallet = v.InferOutput<typeof Wallet>;

export const EMPTY_WALLET: Wallet = { left: {}, spent: {} };

export function addAmounts(a: Amounts, b: Amounts, sign = 1): Amounts {
  const sum = { ...a };
  for (const id of Object.keys(b)) sum[id] = (sum[id] ?? 0) + sign * (b[id] ?? 0);
  return sum;
}

/** The first resource of a cost that the wallet has too little of. */
export function findShortfall({ left }: Wallet, cost: Amounts): string | undefined {
  return Object.keys(cost).find((id) => (cost[id] ?? 0) > (left[id] ?? 0));
}

export function pay({ left, spent }: Wallet, cost: Amounts): Wallet {
  return { left: addAmounts(left, cost, -1), spent: addAmounts(spent, cost) };
}
