// A roll in Go: its hand, what is added to it, and its rerolls.

import { addsAnything } from "../../core/bonus.ts";
import type { Rolling } from "../../core/dice/request.ts";
import {
  type Hand,
  keptTotal,
  rerollBelow,
  rollAndKeep,
  valueOfDie,
  withinTenDice,
} from "../../core/dice/roll-keep.ts";
import type { GameEvent } from "../../core/events.ts";
import type { Turn } from "../../core/game.ts";
import { at } from "../../core/lists.ts";
import { costOf, type Modifier, totalOf } from "../../core/modifiers.ts";
import { rollKeepChance } from "../../core/odds/roll-keep-chance.ts";
import { findShortfall } from "../../core/resources.ts";
import { changeSeat, RAISE } from "./position.ts";
import { constantModifiers, knowsTechnique, studyModifiers } from "./school.ts";
import type {
  Choice,
  GoConfig,
  GoMove,
  GoPosition,
  GoRoll,
  GoRollEvent,
  GoTypes,
  RerollKind,
} from "./types.ts";

const ROLL_NAMES = { opening: "opening", "middle-game": "focus", endgame: "endgame" } as const;
const ONE_VOID_POINT = { voidPoints: 1 };

const REROLLS: Record<RerollKind, Modifier> = {
  void: { source: "void-reroll", bonus: {}, cost: ONE_VOID_POINT },
  luck: { source: "luck", bonus: {}, cost: { luckLeft: 1 } },
};

export function isGoRoll(event: GameEvent): event is GoRollEvent {
  return "tn" in event;
}

export function traitRolled(position: GoPosition, seat: number): Choice {
  return (position.phase === "middle-game" && at(position.seats, seat).choice) || "awareness";
}

/** The Focuses that a player may still declare without a Void Point. A student has one more. */
export function focusesLeft(config: GoConfig, position: GoPosition, seat: number): number {
  const { choice, focuses } = at(position.seats, seat);
  const allowed = choice
    ? at(config.players, seat)[choice] + Number(knowsTechnique(config, seat, "way-of-go"))
    : 0;
  return Math.max(0, allowed - focuses);
}

export function goModifiers(config: GoConfig, position: GoPosition, seat: number, move: GoMove): Modifier[] {
  if (move.type === "reroll") return [REROLLS[move.by]];
  if (move.type !== "roll" && move.type !== "focus") return [];
  const { focuses } = at(position.seats, seat);
  const modifiers = constantModifiers(config, seat);
  if (addsAnything(move.bonus)) modifiers.push({ source: "typed", bonus: move.bonus, label: move.label });
  if (move.type === "focus" && focusesLeft(config, position, seat) === 0)
    modifiers.push({ source: "further-focus", bonus: {}, cost: ONE_VOID_POINT });
  if (move.void) modifiers.push({ source: "void-point", bonus: { dice: 1, kept: 1 }, cost: ONE_VOID_POINT });
  if (position.phase !== "endgame") return modifiers;
  if (focuses > 0) modifiers.push({ source: "focuses", bonus: { raises: focuses } });
  return [...modifiers, ...studyModifiers(config, seat, focuses)];
}

/** Trait/Go with its modifiers. Free Raises are apart. */
export function handOf(config: GoConfig, seat: number, trait: Choice, modifiers: Modifier[]): Hand {
  const player = at(config.players, seat);
  return {
    rolled: player[trait] + player.go + totalOf("dice", modifiers),
    kept: player[trait] + totalOf("kept", modifiers),
    flat: totalOf("flat", modifiers),
  };
}

export function explodes({ players }: GoConfig, seat: number): boolean {
  return at(players, seat).go > 0;
}

export function totalOfRoll(roll: GoRoll): number {
  return keptTotal(roll) + totalOf("raises", roll.modifiers) * RAISE;
}

/** The exact chance that a fresh roll with these modifiers reaches a total. */
export function chanceOfTotal(
  config: GoConfig,
  seat: number,
  trait: Choice,
  modifiers: Modifier[],
  total: number,
): number {
  const { rolled, kept, flat } = withinTenDice(handOf(config, seat, trait, modifiers));
  const needed = total - flat - totalOf("raises", modifiers) * RAISE;
  return rollKeepChance(rolled, kept, needed, { explode: explodes(config, seat) });
}

/** The rerolls that a seat can pay for, and that could change this roll. */
export function rerollsOf(config: GoConfig, position: GoPosition, seat: number, roll: GoRoll): RerollKind[] {
  const hasLowDie =
    knowsTechnique(config, seat, "triumph") &&
    roll.dice.some((die) => valueOfDie(die) < at(config.players, seat).go);
  const kinds: RerollKind[] = hasLowDie ? ["void", "luck"] : ["luck"];
  return kinds.filter((kind) => !findShortfall(at(position.wallets, seat), costOf([REROLLS[kind]])));
}

/**
 * Makes the roll that the phase calls for, or settles one that waited for a reroll. While one waits there is
 * no event, and nothing changes that others can see.
 */
export function* rollGo(
  config: GoConfig,
  before: GoPosition,
  turn: Turn<GoTypes>,
): Rolling<[GoPosition, GoRollEvent | null]> {
  const { seat, move, modifiers } = turn;
  const { phase, tn } = before;
  let roll = at(before.seats, seat).secret.offer;
  if (roll && move.type === "reroll") roll = yield* rerollGo(config, seat, roll, move.by);
  if (!roll) {
    const trait = traitRolled(before, seat);
    roll = {
      ...(yield* rollAndKeep(handOf(config, seat, trait, modifiers), explodes(config, seat))),
      trait,
      modifiers,
    };
    const isOffered = phase === "endgame" || (phase === "middle-game" && totalOfRoll(roll) < tn);
    if (
      isOffered &&
      !("noReroll" in move && move.noReroll) &&
      rerollsOf(config, before, seat, roll).length > 0
    )
      return [changeSeat(before, seat, {}, { offer: roll }), null];
  }
  const round = before.round + Number(phase === "middle-game");
  const position = changeSeat(
    { ...before, round, rolled: before.rolled.with(seat, true) },
    seat,
    {},
    { offer: undefined },
  );
  return [position, { type: ROLL_NAMES[phase], seat, round, tn, total: totalOfRoll(roll), secret: roll }];
}

/** A Void Point's new dice stand even if they are worse. Luck keeps the higher total. */
function* rerollGo(config: GoConfig, seat: number, first: GoRoll, by: RerollKind): Rolling<GoRoll> {
  const below = by === "void" ? at(config.players, seat).go : Infinity;
  const second = { ...first, ...(yield* rerollBelow(first, below, explodes(config, seat))) };
  const [stands, other] =
    by === "void" || keptTotal(second) > keptTotal(first) ? [second, first] : [first, second];
  return { ...stands, modifiers: [...first.modifiers, REROLLS[by]], otherTotal: totalOfRoll(other) };
}
