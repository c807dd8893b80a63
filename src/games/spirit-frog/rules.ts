import * as v from "valibot";
import { type Successes, thresholdOf } from "../../core/dice/exalted.ts";
import { ExitEvent } from "../../core/events.ts";
import type { GameConfig, RulesOf, Step } from "../../core/game.ts";
import { at } from "../../core/lists.ts";
import type { BasePosition, Result } from "../../core/position.ts";
import { Count, countUpTo, SeatNumber } from "../../core/schemas.ts";
import type { StatsOf } from "../../core/stats.ts";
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
  const [player, difficulty] = [at(players, 0), frogDifficulty(position)];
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
