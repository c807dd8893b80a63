// The position, moves and events of Gateway and its variants.

import * as v from "valibot";
import { ExitEvent, RollOffEvent } from "../../core/events.ts";
import type { GameConfig, RulesOf, Step } from "../../core/game.ts";
import { GameRuling } from "../../core/intervention.ts";
import { MAX_ROUNDS } from "../../core/position.ts";
import { Count, countUpTo, eachKey, listSchema, perSeat, SeatNumber } from "../../core/schemas.ts";
import { EXALTED_RULES, type Powers } from "../exalted/stats.ts";
import { type ExaltedMove, ExaltedPosition, ExaltedRollEvent } from "../exalted/types.ts";
import type { Attribute } from "./variants.ts";

export const MAX_RULINGS = 20;

export const GATEWAY_RULES = {
  tiedDefence: ["holds", "scores"],
  doubleBotch: ["ends", "plays-on"],
  ...EXALTED_RULES,
} as const;

/** A game of Gateway, Hunting Cat or Guardian Gate. */
export const GatewayPosition = v.object({
  ...ExaltedPosition.entries,
  /** The roll that comes next. */
  next: v.picklist(["attack", "defence", "punish-attacker", "punish-defender"]),
  attacker: SeatNumber,
  defender: SeatNumber,
  /** The attack's threshold, or null when it failed. */
  threshold: v.nullable(Count),
  /** Points scored by each seat, and against it. */
  ...eachKey(["points", "against"], perSeat(countUpTo(MAX_ROUNDS))),
  embarrassments: perSeat(countUpTo(2 * MAX_ROUNDS)),
  /** The seats that have rolled their defence, whose pool everyone has therefore seen. */
  defenceSeen: v.optional(perSeat(SeatNumber)),
  /** The GM's rulings in mid-round. They take effect when it ends. */
  rulings: v.optional(listSchema(GameRuling, MAX_RULINGS)),
});
export type GatewayPosition = v.InferOutput<typeof GatewayPosition>;

export const GatewayEvent = v.variant("type", [
  ExaltedRollEvent,
  RollOffEvent,
  ExitEvent,
  v.object({ type: v.picklist(["point", "seize", "embarrassment"]), seat: SeatNumber, against: SeatNumber }),
]);
export type GatewayEvent = v.InferOutput<typeof GatewayEvent>;

export interface GatewayTypes {
  /** Of the three Attributes, a variant has only those that it rolls. */
  stats: Record<Attribute | "war" | "gateway", number> & { extra: boolean } & Powers;
  rules: RulesOf<typeof GATEWAY_RULES>;
  position: GatewayPosition;
  move: ExaltedMove;
  event: GatewayEvent;
}

export type GatewayConfig = GameConfig<GatewayTypes>;
export type GatewayStep = Step<GatewayTypes>;
