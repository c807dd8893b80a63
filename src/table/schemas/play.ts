import * as v from "valibot";
import type { GameEvent as EventType } from "../../engine/events.ts";
import type { Position as PositionType } from "../../engine/games.ts";
import { CHOICES, FACTS } from "../../engine/go/position.ts";
import type { Move as MoveType } from "../../engine/machine.ts";
import { Bonus, Count, each, SeatNumber, Whole } from "./common.ts";

const Choice = v.picklist(CHOICES);
const Facts = v.pipe(v.array(v.picklist(FACTS)), v.maxLength(FACTS.length));
const Level = v.pipe(Count, v.maxValue(8));
const EXITS = ["points", "punish", "embarrassment", "resignation"] as const;
const Exit = v.picklist(EXITS);

const progress = {
  round: Count,
  rolled: v.array(v.boolean()),
  exits: v.array(v.nullable(Exit)),
  result: v.nullable(
    v.object({
      ending: v.picklist(["win", "loss", "draw", "embarrassment"]),
      winner: v.nullable(SeatNumber),
      how: v.picklist([...EXITS, "adjournment", "banked", "tn", "wounds", "total", "tie"]),
    }),
  ),
};

const GoSeat = v.object({
  ...each(["opening", "endgame"], v.nullable(Whole)),
  ...each(["focuses", "stones"], Count),
  hasPicked: v.boolean(),
  choice: v.nullable(Choice),
  wounds: v.nullable(v.object({ taken: Count, level: Level })),
  secret: v.object({
    ...each(["factsToBuy", "voidPoints", "voidSpent"], Count),
    known: v.partial(v.object(each(FACTS, Count))),
    pick: v.nullable(Choice),
  }),
});

export const Position: v.GenericSchema<PositionType> = v.variant("kind", [
  v.object({
    kind: v.literal("duel"),
    ...progress,
    next: v.picklist(["attack", "defence", "punish-attacker", "punish-defender"]),
    ...each(["attacker", "defender"], SeatNumber),
    threshold: v.nullable(Count),
    ...each(["points", "against", "embarrassments"], v.array(Count)),
  }),
  v.object({ kind: v.literal("frog"), ...progress, banked: Count }),
  v.object({
    kind: v.literal("go"),
    ...progress,
    phase: v.picklist(["opening", "middle-game", "endgame"]),
    tn: Count,
    option: SeatNumber,
    passed: v.boolean(),
    seats: v.array(GoSeat),
  }),
]);

const seat = SeatNumber;

export const GameEvent: v.GenericSchema<EventType> = v.variant("type", [
  v.object({
    type: v.picklist(["attack", "defence", "punish", "meditation"]),
    seat,
    against: v.nullable(seat),
    ...each(["round", "difficulty", "successes"], Count),
    faces: v.array(Count),
    botch: v.boolean(),
    secret: v.nullable(
      v.object({
        ...each(["trait", "ability", "specialty", "penalty", "bonusDice", "bonusSuccesses"], Whole),
        extra: v.boolean(),
      }),
    ),
  }),
  v.object({
    type: v.picklist(["opening", "focus", "endgame"]),
    seat,
    ...each(["round", "tn", "total"], Whole),
    secret: v.nullable(
      v.object({
        ...each(["rolled", "kept", "flat", "raises", "voidSpent"], Whole),
        dice: v.array(v.array(Count)),
        trait: Choice,
      }),
    ),
  }),
  v.object({ type: v.literal("roll-off"), seat, throws: v.array(v.array(v.tuple([seat, Count]))) }),
  v.object({ type: v.picklist(["point", "seize", "embarrassment"]), seat, against: seat }),
  v.object({ type: v.literal("exit"), seat, exit: Exit }),
  v.object({ type: v.literal("bank"), seat, successes: Count }),
  v.object({ type: v.literal("learn"), seat, count: Count, secret: v.nullable(Facts) }),
  v.object({ type: v.literal("pick"), seat }),
  v.object({ type: v.literal("choice"), seat, choice: Choice }),
  v.object({ type: v.literal("pass"), seat, round: Count, forced: v.boolean() }),
  v.object({ type: v.literal("wounds"), seat, wounds: Count, level: Level }),
]);

export const Move: v.GenericSchema<MoveType> = v.variant("type", [
  v.object({
    type: v.picklist(["roll", "focus"]),
    bonus: v.optional(Bonus),
    void: v.optional(v.boolean()),
    target: v.optional(seat),
  }),
  v.object({ type: v.literal("learn"), facts: Facts }),
  v.object({ type: v.literal("pick"), choice: Choice }),
  v.object({ type: v.literal("pass") }),
  v.object({ type: v.literal("resign") }),
]);
