import { withinTenDice } from "../../../core/dice/roll-keep.ts";
import { at } from "../../../core/lists.ts";
import { totalOf } from "../../../core/modifiers.ts";
import { findUnaffordable, legalMoves } from "../../../core/play.ts";
import { factsToLearn } from "../../../games/go/built-in.ts";
import { opponentOf } from "../../../games/go/position.ts";
import {
  chanceOfTotal,
  focusesLeft,
  goModifiers,
  handOf,
  rerollsOf,
  totalOfRoll,
  traitRolled,
} from "../../../games/go/roll.ts";
import { knowsTechnique } from "../../../games/go/school.ts";
import {
  type Choice,
  CHOICES,
  type Fact,
  FACTS,
  type GoMove,
  type GoPosition,
  type GoRoll,
  type GoRollMove,
  type GoTypes,
  type RerollKind,
} from "../../../games/go/types.ts";
import { type Fillings, percentText, t, tCount } from "../../../text/localize.ts";
import { bonusText } from "../../../text/modifiers.ts";
import type { GamePresenter, GameView } from "../presenter.ts";
import {
  type ButtonView,
  checkbox,
  type ChipView,
  labelInput,
  type PromptInput,
  type Question,
} from "../prompt.ts";
import { goRollView, handText } from "./narration.ts";

type View = GameView<GoTypes>;

function rollType({ phase }: GoPosition): GoRollMove["type"] {
  return phase === "middle-game" ? "focus" : "roll";
}

/** Whether a Void Point is left for 1k1, after whatever the roll itself costs. */
function hasSpareVoid({ config, position }: View, seat: number): boolean {
  const move: GoMove = { type: rollType(position), void: true };
  return !findUnaffordable(config, position, seat, move);
}

/** A ticked Void Point that is no longer there is left out. */
function rollMove(view: View, { seat, fields, bonus }: PromptInput): GoRollMove {
  const spendsVoid = Boolean(fields.void) && hasSpareVoid(view, seat);
  return {
    type: rollType(view.position),
    bonus,
    label: fields.label,
    void: spendsVoid,
    noReroll: Boolean(fields.noReroll),
  };
}

/** The most useful facts are chosen to begin with, so that one click buys them. */
function chosenFacts({ position }: View, { seat, fields }: PromptInput): Fact[] {
  const { secret } = at(position.seats, seat);
  const listed = fields.facts
    ?.split(",")
    .flatMap((name) => FACTS.find((fact) => fact === name && !(fact in secret.known)) ?? []);
  return (listed ?? factsToLearn(secret)).slice(-secret.factsToBuy);
}

export const GO_MOVES = {
  roll: rollMove,
  learn: (view, input) => ({ type: "learn", facts: chosenFacts(view, input) }),
  pick: (_, __, value) => ({ type: "pick", choice: value as Choice }),
  reroll: (_, __, value) => ({ type: "reroll", by: value as RerollKind }),
  pass: () => ({ type: "pass" }),
  keep: () => ({ type: "keep" }),
} satisfies GamePresenter<GoTypes>["moves"];

export type GoAction = keyof typeof GO_MOVES;

export function goQuestion(view: View, input: PromptInput): Question<GoAction> {
  const { match, config, position } = view;
  const { seat } = input;
  const names = {
    name: at(match.seats, seat).name,
    other: at(match.seats, opponentOf(seat)).name,
    tn: position.tn,
  };
  const { offer } = at(position.seats, seat).secret;
  const moves = legalMoves(config, position, seat);
  if (offer) return rerollQuestion(view, input, offer, names);
  if (moves.includes("learn")) return factsQuestion(view, input, names);
  if (moves.includes("pick"))
    return {
      question: t("ask.pick", names),
      buttons: CHOICES.map((value) => ({ action: "pick", value, label: t(`stat.${value}`) })),
    };

  const pass = moves.includes("pass") ? [{ action: "pass" as const, label: t("button.pass") }] : [];
  const question = t(`ask.${position.phase}`, names);
  if (moves.length === pass.length) return { question, buttons: pass };
  const mayReroll = knowsTechnique(config, seat, "triumph") || Boolean(at(config.players, seat).luck);
  return {
    question,
    note: position.phase === "middle-game" ? t("prompt.focusEarns") : undefined,
    buttons: [rollButton(view, input), ...pass],
    controls: { checkboxes: hasSpareVoid(view, seat) ? [checkbox("void", t("ask.void"), input.fields)] : [] },
    folded: {
      inputs: [labelInput(input.fields)],
      checkboxes: mayReroll ? [checkbox("noReroll", t("prompt.noReroll"), input.fields)] : [],
    },
  };
}

function rollButton(view: View, input: PromptInput): ButtonView<GoAction> {
  const { config, position } = view;
  const { seat } = input;
  const [move, trait] = [rollMove(view, input), traitRolled(position, seat)];
  const modifiers = goModifiers(config, position, seat, move);
  const hand = handText(withinTenDice(handOf(config, seat, trait, modifiers)));
  const costsVoid = focusesLeft(config, position, seat) === 0;
  const label = t(
    move.type === "roll" ? "button.rollHand" : costsVoid ? "button.focusVoid" : "button.focus",
    { hand },
  );
  const chance = percentText(chanceOfTotal(config, seat, trait, modifiers, position.tn));
  const parts = [
    bonusText({ raises: totalOf("raises", modifiers) }),
    position.phase !== "opening" && t("prompt.chance", { chance }),
  ];
  return { action: "roll", label, detail: parts.filter(Boolean).join(" · "), primary: true };
}

function factsQuestion(view: View, input: PromptInput, names: Fillings): Question<GoAction> {
  const { known, factsToBuy } = at(view.position.seats, input.seat).secret;
  const chosen = chosenFacts(view, input);
  const chips = FACTS.filter((fact) => !(fact in known)).map((fact): ChipView => {
    const selected = chosen.includes(fact);
    const facts = selected ? chosen.filter((each) => each !== fact) : [...chosen, fact].slice(-factsToBuy);
    return { label: t(`stat.${fact}`), selected, sets: JSON.stringify({ facts: facts.join() }) };
  });
  return {
    question: tCount("ask.learn", factsToBuy, names),
    controls: { chipRows: [{ label: "", chips }] },
    buttons: [
      {
        action: "learn",
        label: tCount("button.learn", chosen.length),
        primary: true,
        disabled: chosen.length === 0,
      },
    ],
  };
}

function rerollQuestion(
  { config, position }: View,
  { seat, fields }: PromptInput,
  roll: GoRoll,
  names: Fillings,
): Question<GoAction> {
  const total = totalOfRoll(roll);
  const { go } = at(config.players, seat);
  const rerolls = rerollsOf(config, position, seat, roll).map((value): ButtonView<GoAction> => {
    const chance = percentText(
      chanceOfTotal(config, seat, roll.trait, roll.modifiers, total < position.tn ? position.tn : total + 1),
    );
    const detail =
      value === "void"
        ? t("prompt.voidReroll")
        : t(total < position.tn ? "prompt.chance" : "prompt.chanceBetter", { chance });
    return { action: "reroll", value, label: t(`button.rerollBy.${value}`, { go }), detail };
  });
  return {
    question: t("ask.reroll", names),
    roll: goRollView({ total, tn: position.tn, secret: roll }),
    controls: { checkboxes: [checkbox("noReroll", t("prompt.noReroll"), fields)] },
    buttons: [...rerolls, { action: "keep", label: t("button.keep"), primary: true }],
  };
}
