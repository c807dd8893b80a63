// The moves and events that the games from Exalted share.

import * as v from "valibot";
import { Bonus } from "../../core/bonus.ts";
import { ExaltedRoll, Pool } from "../../core/dice/exalted.ts";
import { type Modifier, Modifiers } from "../../core/modifiers.ts";
import { BasePosition } from "../../core/position.ts";
import type { Wallet } from "../../core/resources.ts";
import { Count, countUpTo, eachKey, perSeat, SeatNumber, typedText } from "../../core/schemas.ts";
import { MAX_STAT_TEXT } from "../../core/stats.ts";
import { type Edition, type ExaltedTrait, type Powers, VIRTUES } from "./stats.ts";

const MAX_BOUGHT = 50;
export const MAX_STUNT_LINE = 300;

/** Dice from the First Excellency, and successes from the Second. */
const Excellency = v.partial(v.object(eachKey(["dice", "successes"], countUpTo(MAX_BOUGHT))));
export type Excellency = v.InferOutput<typeof Excellency>;

/** The lowest face that counts twice. */
export const Doubles = v.picklist([7, 8, 9]);

/** What a player keeps doing while they roll on. */
export const Plan = v.partial(
  v.object({
    attack: Excellency,
    defence: Excellency,
    /** Nothing is bought that would take the motes spent in this game past this. */
    moteLimit: Count,
    peripheralFirst: v.boolean(),
    noReroll: v.boolean(),
    /** In Hunting Cat: whether to stop before every risky defence. */
    asksWhenRisky: v.boolean(),
    /** Whom to attack, where there is more than one to name. */
    target: SeatNumber,
  }),
);
export type Plan = v.InferOutput<typeof Plan>;

const RollMove = v.object({
  type: v.literal("roll"),
  ...v.partial(
    v.object({
      /** The defender, where there is more than one to name. */
      target: SeatNumber,
      stunt: v.picklist([1, 2, 3]),
      /** The player's own words for the stunt. */
      line: typedText(MAX_STUNT_LINE),
      willpower: v.picklist(["success", ...VIRTUES]),
      excellency: Excellency,
      peripheralFirst: v.boolean(),
      /** The Third Excellency isn't to be offered for this roll. */
      noReroll: v.boolean(),
      bonus: Bonus,
      doubles: Doubles,
      /** What the bonus and the doubles come from. */
      label: typedText(MAX_STAT_TEXT),
      plan: Plan,
    }),
  ).entries,
});
export type RollMove = v.InferOutput<typeof RollMove>;

export const ExaltedMove = v.variant("type", [
  RollMove,
  v.object({ type: v.literal("reroll"), peripheralFirst: v.optional(v.boolean()) }),
  v.object({ type: v.literal("keep") }),
  /** Lets a botch pass. */
  v.object({ type: v.literal("spare") }),
]);
export type ExaltedMove = v.InferOutput<typeof ExaltedMove>;

/** A roll that waits for its player to take the Third Excellency, or not. */
const Offer = v.object({ successes: Count, botch: v.boolean(), modifiers: Modifiers });
export type Offer = v.InferOutput<typeof Offer>;

/** What the positions of the games from Exalted have in common. */
export const ExaltedPosition = v.object({
  ...BasePosition.entries,
  offer: v.optional(Offer),
  plans: v.optional(perSeat(Plan)),
});
export type ExaltedPosition = v.InferOutput<typeof ExaltedPosition>;

export const ExaltedRollEvent = v.object({
  type: v.picklist(["attack", "defence", "punish", "meditation"]),
  seat: SeatNumber,
  /** The other player of the exchange. */
  against: v.nullable(SeatNumber),
  round: Count,
  difficulty: Count,
  ...ExaltedRoll.entries,
  ...v.partial(
    v.object({
      // What everyone is told, so that the dice which they see add up.
      added: Bonus,
      /** The lowest face that counted twice, where that isn't 10. */
      doublesFrom: countUpTo(11),
      line: typedText(MAX_STUNT_LINE),
      spentPeripheral: v.boolean(),
      byHand: v.boolean(),
      /** For a Third Excellency: whether this roll or the first one stands. */
      reroll: v.picklist(["stands", "worse"]),
    }),
  ).entries,
  secret: v.nullable(Pool),
});
export type ExaltedRollEvent = v.InferOutput<typeof ExaltedRollEvent>;

/** The roll that a game waits for, with all that the rules of spending need to know of it. */
export interface DueRoll extends Pick<
  ExaltedRollEvent,
  "type" | "seat" | "against" | "round" | "difficulty"
> {
  /** The successes that make it. One more than the difficulty where a tie is not enough. */
  needed: number;
  attribute: ExaltedTrait;
  ability: ExaltedTrait;
  /** Without modifiers. */
  pool: Pool;
  seatModifiers: Modifier[];
  powers: Powers;
  edition: Edition;
  wallet: Wallet;
}
