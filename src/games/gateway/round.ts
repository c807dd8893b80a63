// A round of Gateway, in the order of the rules.

import { type Successes, thresholdOf } from "../../core/dice/exalted.ts";
import { at } from "../../core/lists.ts";
import { endRound, putOut } from "./ending.ts";
import { difficultyOf, tieScores } from "./position.ts";
import type { GatewayConfig, GatewayEvent, GatewayPosition, GatewayStep } from "./types.ts";
import { variantOf } from "./variants.ts";

/** What the next roll does to the game. It needs no dice, so the exact odds walk the same rules. */
export function resolveRoll(config: GatewayConfig, position: GatewayPosition, roll: Successes): GatewayStep {
  if (position.next === "attack") return attack(config, position, roll);
  if (position.next === "defence") return defence(config, position, roll);
  return punish(config, position, roll);
}

function attack(config: GatewayConfig, position: GatewayPosition, roll: Successes): GatewayStep {
  const threshold = thresholdOf(roll, difficultyOf(config, position));
  const next = roll.botch ? "punish-attacker" : "defence";
  return { position: { ...position, round: position.round + 1, threshold, next }, events: [] };
}

function defence(config: GatewayConfig, position: GatewayPosition, roll: Successes): GatewayStep {
  if (roll.botch) return { position: { ...position, next: "punish-defender" }, events: [] };
  return afterDefence(config, position, thresholdOf(roll, difficultyOf(config, position)), []);
}

function afterDefence(
  config: GatewayConfig,
  position: GatewayPosition,
  threshold: number | null,
  events: GatewayEvent[],
): GatewayStep {
  const { attackTrait, attackPasses } = variantOf(config.game);
  const { attacker, defender } = position;
  let after = position;

  if (threshold === null || (threshold === 0 && tieScores(config, position))) {
    events.push({ type: "point", seat: attacker, against: defender });
    after = { ...after, points: oneMore(after.points, attacker), against: oneMore(after.against, defender) };
  }

  const seizes =
    attackPasses === "seize" && threshold !== null && threshold >= at(config.players, attacker)[attackTrait];
  if (seizes) events.push({ type: "seize", seat: defender, against: attacker });

  return endRound(config, after, seizes || attackPasses === "always" ? defender : attacker, events);
}

function punish(config: GatewayConfig, position: GatewayPosition, roll: Successes): GatewayStep {
  const { attacker, defender, next } = position;
  const [botcher, punisher] = next === "punish-attacker" ? [attacker, defender] : [defender, attacker];
  const events: GatewayEvent[] = [];
  let after = position;

  if (roll.successes >= 1)
    return endRound(config, putOut(after, botcher, "punish", events), punisher, events);

  if (roll.botch) {
    events.push({ type: "embarrassment", seat: punisher, against: botcher });
    after = { ...after, embarrassments: oneMore(oneMore(after.embarrassments, botcher), punisher) };
    if (config.rules.doubleBotch === "ends") {
      after = putOut(putOut(after, botcher, "embarrassment", events), punisher, "embarrassment", events);
      return endRound(config, after, attacker, events);
    }
  }

  // The first botch stands as a failed roll.
  if (botcher === attacker) return { position: { ...after, next: "defence" }, events };
  return afterDefence(config, after, null, events);
}

function oneMore(counts: number[], seat: number): number[] {
  return counts.with(seat, at(counts, seat) + 1);
}
