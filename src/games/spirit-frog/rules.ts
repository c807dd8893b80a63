// Spirit Frog, in the order of the rules.

import * as v from "valibot";
import { type Successes, thresholdOf } from "../../core/dice/exalted.ts";
import { ExitEvent } from "../../core/events.ts";
import type { GameConfig, RulesOf, Step } from "../../core/game.ts";
import { at } from "../../core/lists.ts";
import { addResult, emptyOutlook, type Outlook } from "../../core/odds/outlook.ts";
import { poolChances } from "../../core/odds/pool-chances.ts";
import { startOf } from "../../core/play.ts";
import type { BasePosition, Result } from "../../core/position.ts";
import { Count, countUpTo, SeatNumber } from "../../core/schemas.ts";
import type { StatsOf } from "../../core/stats.ts";
import { poolFor } from "../exalted/spending.ts";
import {
  ABILITY,
  ATTRIBUTE,
  EXALTED_RULES,
  EXCELLENCY,
  EXTRA,
  POWER_STATS,
  SPECIALTY,
} from "../exalted/stats.ts";
import { type DueRoll, type ExaltedMove, ExaltedPosition, ExaltedRollEvent } from "../exalted/types.ts";

export const FROG = { firstDifficulty: 5, lostAt: 1, successesToWin: 5 } as const;

export const FROG_STATS = {
  intelligence: ATTRIBUTE,
  lore: ABILITY,
  doctrine: SPECIALTY,
  // Occult only decides what can be trained, so it has no fallback: a guess would offer the wrong target.
  occult: {},
  extra: EXTRA,
  ...POWER_STATS,
  loreExcellency: EXCELLENCY,
  intelligenceExcellency: EXCELLENCY,
} as const;

export const FROG_RULES = {
  frogBanks: ["threshold", "threshold-plus-one", "all"],
  ...EXALTED_RULES,
} as const;

export const FrogPosition = v.object({
  ...ExaltedPosition.entries,
  round: countUpTo(FROG.firstDifficulty - FROG.lostAt),
  banked: Count,
});
export type FrogPosition = v.InferOutput<typeof FrogPosition>;

export const FrogEvent = v.variant("type", [
  ExaltedRollEvent,
  ExitEvent,
  v.object({ type: v.literal("bank"), seat: SeatNumber, successes: Count }),
]);

export interface FrogTypes {
  stats: StatsOf<typeof FROG_STATS>;
  rules: RulesOf<typeof FROG_RULES>;
  position: FrogPosition;
  move: ExaltedMove;
  event: v.InferOutput<typeof FrogEvent>;
}

export type FrogConfig = GameConfig<FrogTypes>;

function frogDifficulty({ round }: BasePosition): number {
  return FROG.firstDifficulty - round;
}

export function dueFrogRoll({ players, seatModifiers, rules }: FrogConfig, position: BasePosition): DueRoll {
  const player = at(players, 0);
  const difficulty = frogDifficulty(position);
  const { intelligence, lore, doctrine, extra } = player;
  return {
    type: "meditation",
    seat: 0,
    against: null,
    round: position.round + 1,
    difficulty,
    needed: difficulty,
    attribute: "intelligence",
    ability: "lore",
    pool: { trait: intelligence, ability: lore, specialty: doctrine, penalty: 0, modifiers: [], extra },
    seatModifiers: at(seatModifiers, 0),
    powers: player,
    edition: rules.exaltedEdition,
    wallet: at(position.wallets, 0),
  };
}

/** What a roll does to the game. It needs no dice, so the exact odds walk the same rules. */
export function meditate({ rules }: FrogConfig, position: FrogPosition, roll: Successes): Step<FrogTypes> {
  const threshold = thresholdOf(roll, frogDifficulty(position));
  const successes =
    threshold === null
      ? 0
      : { threshold, "threshold-plus-one": threshold + 1, all: roll.successes }[rules.frogBanks];
  const after = {
    ...position,
    round: position.round + 1,
    offer: undefined,
    banked: position.banked + successes,
  };
  return {
    position: { ...after, result: resultOf(after) },
    events: successes ? [{ type: "bank", seat: 0, successes }] : [],
  };
}

function resultOf(position: FrogPosition): Result | null {
  if (position.banked >= FROG.successesToWin) return { ending: "win", winner: 0, how: "banked" };
  return frogDifficulty(position) <= FROG.lostAt ? { ending: "loss", winner: null, how: "banked" } : null;
}

export function solveFrog(config: FrogConfig, position: FrogPosition | null): Outlook {
  const start: FrogPosition = position ?? { ...startOf(config), banked: 0 };
  const rolls = poolChances(poolFor(dueFrogRoll(config, start), { type: "roll" }));
  const sum = emptyOutlook(1);
  // The positions of one round differ only in what is banked.
  let unfinished = new Map<number, [FrogPosition, number]>([[start.banked, [start, 1]]]);
  while (unfinished.size > 0) {
    const next: typeof unfinished = new Map();
    for (const [from, weight] of unfinished.values()) {
      sum.rounds += weight;
      // A roll that waits for a reroll is taken to be kept.
      for (const [roll, chance] of from.offer ? [[from.offer, 1] as const] : rolls) {
        const after = meditate(config, from, roll).position;
        if (after.result) addResult(sum, after.result, weight * chance);
        else next.set(after.banked, [after, (next.get(after.banked)?.[1] ?? 0) + weight * chance]);
      }
    }
    unfinished = next;
  }
  return sum;
}
