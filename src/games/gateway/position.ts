// A game of Gateway as it stands, and the roll that is due in it.

import type { Pool } from "../../core/dice/exalted.ts";
import { at } from "../../core/lists.ts";
import { holdsBack } from "../../core/modifiers.ts";
import type { BasePosition } from "../../core/position.ts";
import type { DueRoll } from "../exalted/types.ts";
import type { GatewayConfig, GatewayPosition } from "./types.ts";
import { variantOf } from "./variants.ts";

export const POINTS_TO_END = 5;

const ROLL_NAMES = {
  attack: "attack",
  defence: "defence",
  "punish-attacker": "punish",
  "punish-defender": "punish",
} as const;

export function rollerOf({ next, attacker, defender }: GatewayPosition): number {
  return next === "attack" || next === "punish-defender" ? attacker : defender;
}

export function difficultyOf(
  { players }: GatewayConfig,
  { next, defender, threshold }: GatewayPosition,
): number {
  if (next === "attack") return at(players, defender).war;
  return next === "defence" ? (threshold ?? 0) : 1;
}

/** Whether a defence that only just meets the attack gives up the Point. */
export function tieScores({ rules }: GatewayConfig, { threshold }: GatewayPosition): boolean {
  return rules.tiedDefence === "scores" && threshold !== null;
}

export function isRoundOver({ next, offer }: GatewayPosition): boolean {
  return next === "attack" && !offer;
}

/** The position with the attacker's choice of defender. At any other roll there is none to make. */
export function withDefender(position: GatewayPosition, target: number | undefined): GatewayPosition {
  const isNamed =
    isRoundOver(position) && target !== undefined && possibleDefenders(position).includes(target);
  return isNamed ? { ...position, defender: target } : position;
}

/** A seat's pool without modifiers, with a die off for each Point against it. */
export function gatewayPool(config: GatewayConfig, seat: number, isAttack: boolean, penalty: number): Pool {
  const { attackTrait, defenceTrait } = variantOf(config.game);
  const player = at(config.players, seat);
  const trait = player[isAttack ? attackTrait : defenceTrait];
  return {
    trait,
    ability: player.war,
    specialty: player.gateway,
    penalty,
    modifiers: [],
    extra: player.extra,
  };
}

export function dueGatewayRoll(config: GatewayConfig, position: GatewayPosition): DueRoll {
  const { next, attacker, defender, round } = position;
  const seat = rollerOf(position);
  const isAttack = next === "attack";
  const difficulty = difficultyOf(config, position);
  const { attackTrait, defenceTrait } = variantOf(config.game);
  return {
    type: ROLL_NAMES[next],
    seat,
    against: seat === defender ? attacker : defender,
    round: round + Number(isAttack),
    difficulty,
    needed: difficulty + Number(next === "defence" && tieScores(config, position)),
    attribute: isAttack ? attackTrait : defenceTrait,
    ability: "war",
    pool: gatewayPool(config, seat, isAttack, at(position.against, seat)),
    seatModifiers: at(config.seatModifiers, seat),
    powers: at(config.players, seat),
    edition: config.rules.exaltedEdition,
    wallet: at(position.wallets, seat),
  };
}

export function seatsStillIn({ exits }: BasePosition): number[] {
  return [...exits.keys()].filter((seat) => !exits[seat]);
}

/** Whom the attacker may name, starting from the seat after their own. */
export function possibleDefenders({ exits, attacker }: GatewayPosition): number[] {
  const seats: number[] = [];
  for (let i = 1; i < exits.length; i++) {
    const seat = (attacker + i) % exits.length;
    if (!exits[seat]) seats.push(seat);
  }
  return seats;
}

/** Whether the roll that is due is a punishment, by someone who is holding back and so may let the botch pass. */
export function maySpare(config: GatewayConfig, position: GatewayPosition): boolean {
  return (
    position.next.startsWith("punish") &&
    !position.offer &&
    holdsBack(at(config.seatModifiers, rollerOf(position)))
  );
}
