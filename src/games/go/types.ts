// The position, moves and events of Go.

import * as v from "valibot";
import { Bonus } from "../../core/bonus.ts";
import { KeptRoll } from "../../core/dice/roll-keep.ts";
import { ExitEvent, RollOffEvent } from "../../core/events.ts";
import type { GameConfig, RulesOf, Step } from "../../core/game.ts";
import { Modifiers } from "../../core/modifiers.ts";
import { BasePosition, MAX_ROUNDS } from "../../core/position.ts";
import {
  Count,
  countUpTo,
  eachKey,
  listSchema,
  perSeat,
  SeatNumber,
  typedText,
  Whole,
} from "../../core/schemas.ts";
import { MAX_STAT_TEXT, type StatsOf } from "../../core/stats.ts";

export const MAX_SCHOOL_RANK = 5;

const TRAIT = { isNeeded: true, presets: [2, 3, 4, 5] } as const;

const DICE_BONUS = { isPower: true, min: -20 } as const;
const FLAT_BONUS = { isPower: true, min: -100, max: 100 } as const;

export const GO_STATS = {
  awareness: TRAIT,
  willpower: TRAIT,
  intelligence: TRAIT,
  void: { isNeeded: true, fallback: 1, presets: [2, 2, 3, 4] },
  go: { isNeeded: true, presets: [1, 3, 5, 7] },
  voidPoints: { fallback: 0, presets: [2, 2, 3, 4] },
  insightRank: { fallback: 1, presets: [1, 2, 3, 5] },
  school: { isPower: true, max: MAX_SCHOOL_RANK },
  clan: { isPower: true, isText: true },
  luck: { isPower: true },
  /** Today's. The referee counts it, so it is nobody's to type. */
  luckLeft: { isPower: true, isCounted: true },
  // The sheet's own bonus on the skill.
  skillDice: DICE_BONUS,
  skillKept: DICE_BONUS,
  skillFlat: FLAT_BONUS,
  // A bonus kept on the character, such as an heirloom set.
  ownLabel: { isPower: true, isText: true },
  ownDice: DICE_BONUS,
  ownKept: DICE_BONUS,
  ownFlat: FLAT_BONUS,
  ownRaises: { isPower: true },
} as const;

export const GO_RULES = {
  goTie: ["draw", "higher-total"],
  masteryRaise: ["none", "third-edition", "fourth-edition"],
} as const;

/** In the order in which the built-in player learns them, and breaks ties. */
export const CHOICES = ["willpower", "void", "awareness"] as const;
const Choice = v.picklist(CHOICES);
export type Choice = (typeof CHOICES)[number];

export const FACTS = [...CHOICES, "intelligence", "voidPoints", "insightRank"] as const;
const Facts = listSchema(v.picklist(FACTS), FACTS.length);
export type Fact = (typeof FACTS)[number];

export const WOUND_LEVELS = [
  "healthy",
  "nicked",
  "grazed",
  "hurt",
  "injured",
  "crippled",
  "down",
  "out",
  "past-out",
] as const;
const WoundLevel = countUpTo(WOUND_LEVELS.length - 1);

const GoRoll = v.object({
  ...KeptRoll.entries,
  trait: Choice,
  modifiers: Modifiers,
  /** After a reroll, the total that doesn't stand. */
  otherTotal: v.optional(Whole),
});
export type GoRoll = v.InferOutput<typeof GoRoll>;

const RerollKind = v.picklist(["void", "luck"]);
export type RerollKind = v.InferOutput<typeof RerollKind>;

/** What only the seat itself may know. */
const GoSecret = v.object({
  factsToBuy: countUpTo(FACTS.length),
  /** The opponent's stats, as they were when bought. */
  known: v.partial(v.object(eachKey(FACTS, Count))),
  /** The Choice picked for the opponent. */
  pick: v.nullable(Choice),
  /** A roll that waits for the choice of a reroll. */
  offer: v.optional(GoRoll),
});
export type GoSecret = v.InferOutput<typeof GoSecret>;

const GoSeat = v.object({
  opening: v.nullable(Whole),
  hasPicked: v.boolean(),
  /** The seat's own Choice, once both picks are shown. */
  choice: v.nullable(Choice),
  /** Focuses declared, and how many of them succeeded. */
  ...eachKey(["focuses", "stones"], countUpTo(MAX_ROUNDS)),
  endgame: v.nullable(Whole),
  /** Wounds taken and the Wound Level reached, when both reached the TN. */
  wounds: v.nullable(v.object({ taken: Count, level: WoundLevel })),
  secret: GoSecret,
});
export type GoSeat = v.InferOutput<typeof GoSeat>;

/** Its rounds are the turns of the Middle game. */
export const GoPosition = v.object({
  ...BasePosition.entries,
  phase: v.picklist(["opening", "middle-game", "endgame"]),
  tn: countUpTo(10 * MAX_ROUNDS),
  /** Who may Focus or Pass. */
  option: countUpTo(1),
  /** Whether the last turn was a Pass. */
  passed: v.boolean(),
  seats: perSeat(GoSeat),
});
export type GoPosition = v.InferOutput<typeof GoPosition>;

const GoRollMove = v.object({
  type: v.picklist(["roll", "focus"]),
  bonus: v.optional(Bonus),
  /** Spend a Void Point for 1k1. */
  void: v.optional(v.boolean()),
  /** What the bonus comes from. */
  label: v.optional(typedText(MAX_STAT_TEXT)),
  noReroll: v.optional(v.boolean()),
});
export type GoRollMove = v.InferOutput<typeof GoRollMove>;

export const GoMove = v.variant("type", [
  GoRollMove,
  v.object({ type: v.literal("learn"), facts: Facts }),
  v.object({ type: v.literal("pick"), choice: Choice }),
  v.object({ type: v.literal("pass") }),
  v.object({ type: v.literal("reroll"), by: RerollKind }),
  v.object({ type: v.literal("keep") }),
]);
export type GoMove = v.InferOutput<typeof GoMove>;

const GoRollEvent = v.object({
  type: v.picklist(["opening", "focus", "endgame"]),
  seat: SeatNumber,
  ...eachKey(["round", "tn", "total"], Whole),
  secret: v.nullable(GoRoll),
  byHand: v.optional(v.boolean()),
});
export type GoRollEvent = v.InferOutput<typeof GoRollEvent>;

export const GoEvent = v.variant("type", [
  GoRollEvent,
  RollOffEvent,
  ExitEvent,
  v.object({ type: v.literal("learn"), seat: SeatNumber, count: Count, secret: v.nullable(Facts) }),
  v.object({ type: v.literal("pick"), seat: SeatNumber }),
  v.object({ type: v.literal("choice"), seat: SeatNumber, choice: Choice }),
  v.object({ type: v.literal("pass"), seat: SeatNumber, round: Count, forced: v.boolean() }),
  v.object({ type: v.literal("wounds"), seat: SeatNumber, wounds: Count, level: WoundLevel }),
]);
export type GoEvent = v.InferOutput<typeof GoEvent>;

export interface GoTypes {
  stats: StatsOf<typeof GO_STATS>;
  rules: RulesOf<typeof GO_RULES>;
  position: GoPosition;
  move: GoMove;
  event: GoEvent;
}

export type GoConfig = GameConfig<GoTypes>;
export type GoStep = Step<GoTypes>;
