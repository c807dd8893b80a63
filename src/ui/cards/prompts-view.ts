import { at } from "../../engine/at.ts";
import type { Bonus } from "../../engine/bonus.ts";
import { poolSize } from "../../engine/dice/exalted.ts";
import { withinTenDice } from "../../engine/dice/roll-keep.ts";
import { options, type Position } from "../../engine/games.ts";
import { difficultyOf, type DuelPosition, nextPool, targetsOf } from "../../engine/gateway/position.ts";
import { frogDifficulty, frogPool } from "../../engine/gateway/spirit-frog.ts";
import { CHOICES, FACTS, type GoPosition } from "../../engine/go/position.ts";
import { handOf, traitRolled, voidCost } from "../../engine/go/roll.ts";
import type { RollMove } from "../../engine/machine.ts";
import { termsOfMatch } from "../../table/match/match.ts";
import { orNull } from "../../table/refusal.ts";
import type { Match } from "../../table/schemas/match.ts";
import { t, tCount } from "../../table/text.ts";
import { bonusFields, typedBonus } from "../bonus-fields.ts";
import { type Option, optionsOf } from "../controls.ts";
import { handText } from "./dice-view.ts";
import { draftOf, fieldsOf } from "./drafts.ts";
import { awaitedSeats, ownedSeats } from "./viewer.ts";

export interface Button {
  action: string;
  label: string;
  value?: string;
  primary?: boolean;
  hint?: string;
}

interface Question {
  question: string;
  buttons: Button[];
  /** Whether a roll is asked for, which may take a bonus. */
  rolls?: boolean;
  targets?: Option[];
  void?: { checked: boolean };
}

/** What the game asks of each seat that this user owns. */
export function promptViews(match: Match, position: Position | null): object[] {
  const owned = ownedSeats(match);
  return awaitedSeats(match)
    .filter((seat) => owned.includes(seat))
    .map((seat) => {
      const asked = position ? questionFor(match, position, seat) : invitation(match, seat);
      const fields = bonusFields(match.game, fieldsOf(match.id, seat));
      const isOpen = draftOf(match.id).open.has(`bonus${seat}`);
      return { ...asked, seat, bonus: asked.rolls && { open: isOpen, fields } };
    });
}

function invitation({ seats }: Match, seat: number): Question {
  const buttons = [
    { action: "accept", label: t("button.accept"), primary: true },
    { action: "decline", label: t("button.decline") },
  ];
  return { question: t("ask.accept", { name: at(seats, seat).name }), buttons };
}

function questionFor(match: Match, position: Position, seat: number): Question {
  const bonus = orNull(() => typedBonus(match.game, fieldsOf(match.id, seat))) ?? {};
  if (position.kind === "go") return goQuestion(match, position, seat, bonus);
  const terms = termsOfMatch(match);
  const { name } = at(match.seats, seat);
  const pool = position.kind === "frog" ? frogPool(terms, bonus) : nextPool(terms, position, bonus);
  const buttons = [
    { action: "roll", label: tCount("button.roll", poolSize(pool)), primary: true },
    { action: "rollOn", label: t("button.rollOn"), hint: t("hint.rollOn") },
  ];
  if (position.kind === "frog")
    return {
      question: t("ask.meditate", { name, difficulty: frogDifficulty(position) }),
      buttons,
      rolls: true,
    };
  const targets = position.next === "attack" ? targetsOf(position) : [];
  if (targets.length > 1) {
    const choices = optionsOf(targets, namedTarget(match, position), (each) => at(match.seats, each).name);
    return { question: t("ask.hunt", { name }), buttons, rolls: true, targets: choices };
  }
  const step = position.next === "attack" || position.next === "defence" ? position.next : "punish";
  return {
    question: t(`ask.${step}`, { name, difficulty: difficultyOf(terms, position) }),
    buttons,
    rolls: true,
  };
}

/** The defender whom the attacker has picked, while that one is still in. */
export function namedTarget({ id }: Match, position: DuelPosition): number | undefined {
  const targets = targetsOf(position);
  return targets.find((seat) => String(seat) === fieldsOf(id, position.attacker).target) ?? targets[0];
}

/** A Go roll as the seat's controls stand. A ticked Void Point that is no longer there is left out. */
export function goRoll(
  match: Match,
  position: GoPosition,
  seat: number,
  bonus: Bonus,
): RollMove & { spare: boolean } {
  const type = position.phase === "middle-game" ? "focus" : "roll";
  const spare =
    voidCost(termsOfMatch(match), position, seat, { type, void: true }) <=
    at(position.seats, seat).secret.voidPoints;
  return { type, bonus, void: spare && Boolean(fieldsOf(match.id, seat).void), spare };
}

function goQuestion(match: Match, position: GoPosition, seat: number, bonus: Bonus): Question {
  const terms = termsOfMatch(match);
  const data = { name: at(match.seats, seat).name, other: at(match.seats, 1 - seat).name, tn: position.tn };
  const { known, factsToBuy } = at(position.seats, seat).secret;
  const moves = options(terms, position, seat);
  const statButtons = (action: string, stats: readonly (typeof FACTS)[number][]): Button[] =>
    stats.map((value) => ({ action, value, label: t(`stat.${value}`) }));
  if (moves.includes("learn")) {
    const buttons = statButtons(
      "learn",
      FACTS.filter((fact) => !(fact in known)),
    );
    return { question: tCount("ask.learn", factsToBuy, data), buttons };
  }
  if (moves.includes("pick")) return { question: t("ask.pick", data), buttons: statButtons("pick", CHOICES) };
  const pass = moves.includes("pass") ? [{ action: "pass", label: t("button.pass") }] : [];
  const question = t(`ask.${position.phase}`, data);
  if (moves.length === pass.length) return { question, buttons: pass };

  const move = goRoll(match, position, seat, bonus);
  const hand = handText(withinTenDice(handOf(terms, seat, traitRolled(position, seat), move)));
  const costs = voidCost(terms, position, seat, { type: move.type }) > 0;
  const label = t(move.type === "roll" ? "button.rollHand" : costs ? "button.focusVoid" : "button.focus", {
    hand,
  });
  const buttons = [{ action: "roll", label, primary: true }, ...pass];
  return { question, buttons, rolls: true, ...(move.spare && { void: { checked: move.void === true } }) };
}
