// The built-in player of Gateway and its variants.

import { at } from "../../core/lists.ts";
import { chanceToReach } from "../../core/odds/pool-chances.ts";
import { chooseSpending, type RollWorth } from "../exalted/budget.ts";
import type { DueRoll, ExaltedMove } from "../exalted/types.ts";
import { dueGatewayRoll, gatewayPool, isRoundOver, possibleDefenders, withDefender } from "./position.ts";
import type { GatewayConfig, GatewayPosition } from "./types.ts";
import { variantOf } from "./variants.ts";

/** A botch that is punished ends the game, which is worth about this many Points. */
const GAME_WORTH = 3;
/** What it is worth to hold the attack, in Points. */
const ATTACK_WORTH = 0.3;

export function chooseGatewayMove(config: GatewayConfig, before: GatewayPosition): ExaltedMove {
  const target = isRoundOver(before) ? chooseDefender(config, before) : undefined;
  const position = withDefender(before, target);
  const due = dueGatewayRoll(config, position);
  const move = chooseSpending(due, position.offer, {
    situation: at(position.against, position.defender),
    create: () => rollWorth(config, position, due),
  });
  if (move.type !== "roll") return move;
  // A spread here would take a tenth of an estimate's time.
  return {
    type: "roll",
    willpower: move.willpower,
    excellency: move.excellency,
    noReroll: move.noReroll,
    target,
  };
}

/**
 * Hunts the strongest, so as to meet a weak rival at the end; finishing off the wounded measures worse
 * than chance. Strength is War, which every attacker is told as a difficulty, less the Points against.
 * Ties go round the table from the attacker, which favours no seat.
 */
function chooseDefender({ players }: GatewayConfig, position: GatewayPosition): number {
  const strength = (seat: number): number => at(players, seat).war - at(position.against, seat);
  return possibleDefenders(position).reduce((best, seat) => (strength(seat) > strength(best) ? seat : best));
}

/** The built-in player knows only its opponent's War and Points, and assumes traits like its own. */
function rollWorth(config: GatewayConfig, position: GatewayPosition, due: DueRoll): RollWorth {
  if (due.type === "punish") return ({ successes }) => (successes > 0 ? GAME_WORTH : 0);
  const { attackTrait, attackPasses } = variantOf(config.game);
  const seizesAt = attackPasses === "seize" ? at(config.players, due.seat)[attackTrait] : Infinity;
  if (due.type === "defence")
    return ({ successes, botch }) =>
      botch
        ? -GAME_WORTH
        : Number(successes >= due.needed) + (successes >= due.difficulty + seizesAt ? ATTACK_WORTH : 0);

  const defence = {
    ...gatewayPool(config, due.seat, false, at(position.against, position.defender)),
    ability: due.difficulty,
  };
  const worths: number[] = [];
  return ({ successes, botch }) => {
    if (botch) return -GAME_WORTH;
    const threshold = Math.max(0, successes - due.difficulty);
    return (worths[threshold] ??=
      1 - chanceToReach(defence, threshold) - ATTACK_WORTH * chanceToReach(defence, threshold + seizesAt));
  };
}
