// An attack's chance to score, as its own player can know it.

import { type Pool, thresholdOf } from "../../core/dice/exalted.ts";
import { at, sum } from "../../core/lists.ts";
import { chanceToReach, poolChances } from "../../core/odds/pool-chances.ts";
import { difficultyOf, gatewayPool, tieScores } from "./position.ts";
import type { GatewayConfig, GatewayPosition } from "./types.ts";

/**
 * The defender's pool. Until they have rolled it, someone who can't see their sheet knows only their War and their
 * Points, and assumes a defence trait like the attacker's own.
 */
export function knownDefence(
  config: GatewayConfig,
  { attacker, defender, against, defenceSeen = [] }: GatewayPosition,
  seen: readonly number[],
): { pool: Pool; isGuess: boolean } {
  const actual = gatewayPool(config, defender, false, at(against, defender));
  if (seen.includes(defender) || defenceSeen.includes(defender))
    return {
      pool: { ...actual, modifiers: at(config.seatModifiers, defender) },
      isGuess: false,
    };
  const { trait } = gatewayPool(config, attacker, false, 0);
  return { pool: { ...actual, trait, specialty: 0, extra: false }, isGuess: true };
}

/** The chance that a defence to which nothing is added gives up a Point. A botch is punished instead. */
export function chanceToScore(
  config: GatewayConfig,
  position: GatewayPosition,
  attack: Pool,
  defence: Pool,
): number {
  const difficulty = difficultyOf(config, position);
  return sum(
    poolChances(attack).map(([roll, chance]) => {
      if (roll.botch) return 0;
      const threshold = thresholdOf(roll, difficulty);
      const needed = (threshold ?? 0) + Number(tieScores(config, { ...position, threshold }));
      return chance * (chanceToReach(defence, 0) - chanceToReach(defence, needed));
    }),
  );
}
