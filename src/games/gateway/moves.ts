// What moves a game of Gateway on: its start, a roll, a resignation and a ruling.

import { type Rolling, rollOff } from "../../core/dice/request.ts";
import type { Turn } from "../../core/game.ts";
import type { GameRuling } from "../../core/intervention.ts";
import { at } from "../../core/lists.ts";
import type { BasePosition } from "../../core/position.ts";
import { makeRoll } from "../exalted/roll.ts";
import { endRound, putOut, withAttacker, withRulings } from "./ending.ts";
import { dueGatewayRoll, isRoundOver, rollerOf, seatsStillIn, withDefender } from "./position.ts";
import { resolveRoll } from "./round.ts";
import {
  type GatewayConfig,
  type GatewayEvent,
  type GatewayPosition,
  type GatewayStep,
  type GatewayTypes,
  MAX_RULINGS,
} from "./types.ts";

export function* beginGateway(config: GatewayConfig, start: BasePosition): Rolling<GatewayStep> {
  const step = { position: firstPosition(start, config.firstAttacker ?? 0), events: [] };
  return config.firstAttacker === null ? yield* rollForAttack(step) : step;
}

export function firstPosition(start: BasePosition, attacker: number): GatewayPosition {
  const none = start.exits.map(() => 0);
  const counts = { points: none, against: none, embarrassments: none };
  return withAttacker(
    { ...start, next: "attack", attacker, defender: 0, threshold: null, ...counts },
    attacker,
  );
}

export function* playRoll(
  config: GatewayConfig,
  before: GatewayPosition,
  { move, modifiers }: Turn<GatewayTypes>,
): Rolling<GatewayStep> {
  const named = withDefender(before, move.type === "roll" ? move.target : undefined);
  const { events, roll, changes } = yield* makeRoll(dueGatewayRoll(config, named), named, move, modifiers);
  const position = withMemory({ ...named, ...changes }, before);
  if (!roll) return { position, events };
  const step = resolveRoll(config, position, roll);
  return yield* replaceLostAttacker({ position: step.position, events: [...events, ...step.events] });
}

/** Notes whose defence was seen, and whom each seat attacked last. */
function withMemory(position: GatewayPosition, before: GatewayPosition): GatewayPosition {
  const { plans, defender, defenceSeen = [] } = position;
  const roller = rollerOf(before);
  if (before.next !== "attack") return { ...position, defenceSeen: [...new Set([...defenceSeen, roller])] };
  const known = plans ?? (position.exits.length > 2 ? position.exits.map(() => ({})) : undefined);
  return { ...position, plans: known?.with(roller, { ...known[roller], target: defender }) };
}

export function* resignGateway(
  config: GatewayConfig,
  before: GatewayPosition,
  seat: number,
): Rolling<GatewayStep> {
  const events: GatewayEvent[] = [];
  const position = putOut(before, seat, "resignation", events);
  // In Hunting Cat, an exchange between two others goes on.
  const isBystander = !isRoundOver(position) && seat !== position.attacker && seat !== position.defender;
  if (isBystander) return { position, events };
  return yield* replaceLostAttacker(
    endRound(config, { ...position, offer: undefined }, position.attacker, events),
  );
}

export function* replaceLostAttacker(step: GatewayStep): Rolling<GatewayStep> {
  const { result, exits, attacker } = step.position;
  return !result && exits[attacker] ? yield* rollForAttack(step) : step;
}

function* rollForAttack({ position, events }: GatewayStep): Rolling<GatewayStep> {
  const event = yield* rollOff(seatsStillIn(position));
  return { position: withAttacker(position, event.seat), events: [...events, event] };
}

// The GM's intervention in a game: a Point given or taken away, or a call.

export function mayRule(position: GatewayPosition, ruling: GameRuling): boolean {
  const { rulings = [], exits } = position;
  if (rulings.length >= MAX_RULINGS || rulings.some(({ type }) => type === "call")) return false;
  if (ruling.type === "call") return true;
  return (
    exits[ruling.against] === null && at(withRulings(position).against, ruling.against) + ruling.change >= 0
  );
}

export function* applyRuling(
  config: GatewayConfig,
  before: GatewayPosition,
  ruling: GameRuling,
): Rolling<GatewayStep> {
  const position = { ...before, rulings: [...(before.rulings ?? []), ruling] };
  if (!isRoundOver(position)) return { position, events: [] };
  return yield* replaceLostAttacker(endRound(config, position, position.attacker, []));
}
