// The GM's intervention in a game: a Point given or taken away, or a call.

import type { Rolling } from "../../core/dice/request.ts";
import type { GameRuling } from "../../core/intervention.ts";
import { at } from "../../core/lists.ts";
import { endRound, withRulings } from "./ending.ts";
import { replaceLostAttacker } from "./moves.ts";
import { isRoundOver } from "./position.ts";
import { type GatewayConfig, type GatewayPosition, type GatewayStep, MAX_RULINGS } from "./types.ts";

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
