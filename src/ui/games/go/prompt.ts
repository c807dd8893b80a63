// What Go asks of a seat, and the moves that its buttons make.

import { type Hand, withinTenDice } from "../../../core/dice/roll-keep.ts";
import { at } from "../../../core/lists.ts";
import { costOf, type Modifier, totalOf } from "../../../core/modifiers.ts";
import { findUnaffordable, legalMoves } from "../../../core/play.ts";
import { factsToLearn, weakest } from "../../../games/go/built-in.ts";
import { likelyWounds } from "../../../games/go/endgame.ts";
import { canFocus } from "../../../games/go/middle-game.ts";
import { opponentOf, RAISE } from "../../../games/go/position.ts";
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
import { type Fillings, joinDetails, listText, percentText, t, tCount } from "../../../text/localize.ts";
import { amountsText } from "../../../text/modifiers.ts";
import type { ButtonView } from "../../kit/views.ts";
import type { GamePresenter, GameView } from "../presenter.ts";
import {
  checkbox,
  type ChipView,
  labelInput,
  type PromptInput,
  type Question,
  spendingLabel,
  spendsText,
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

/** `value` is that of the Endgame's button with a Void Point. A ticked Void Point that is no longer there is left out. */
function rollMove(view: View, { seat, fields, bonus }: PromptInput, value?: string): GoRollMove {
  const wantsVoid = view.position.phase === "endgame" ? value === "void" : Boolean(fields.void);
  return {
    type: rollType(view.position),
    bonus,
    label: fields.label,
    void: wantsVoid && hasSpareVoid(view, seat),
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
  if (moves.includes("pick")) return pickQuestion(view, input, names);
  const { phase } = position;
  const { hand, kept, rolled, price } = describeRoll(view, input);
  const asked = {
    question: t(`ask.${phase}`, names),
    stake: t(`stake.${phase}`, { ...names, hand: t("roll.hand", { rolled, kept }), rolled, kept }),
    spending: goSpending(view, input),
  };
  if (phase === "endgame") return { ...asked, buttons: endgameButtons(view, input) };
  if (phase === "middle-game") return { ...asked, buttons: focusButtons(view, input, names) };
  const detail = joinDetails(t("prompt.opening", { ...names, total: names.tn + RAISE }), price);
  return {
    ...asked,
    buttons: [{ action: "roll", label: t("button.rollHand", { hand }), detail, primary: true }],
  };
}

function goSpending(view: View, { seat, fields }: PromptInput): Question["spending"] {
  const { config, position } = view;
  const { left } = at(position.wallets, seat);
  const mayReroll = knowsTechnique(config, seat, "triumph") || Boolean(at(config.players, seat).luck);
  // In the Endgame a Void Point has a button of its own.
  const offersVoid = position.phase !== "endgame" && hasSpareVoid(view, seat);
  return {
    label: spendingLabel(
      (["voidPoints", "luckLeft"] as const).flatMap((id) =>
        left[id] ? tCount(`amount.${id}`, left[id]) : [],
      ),
    ),
    usual: offersVoid ? { checkboxes: [checkbox("void", t("ask.void"), fields)] } : null,
    rare: {
      inputs: [labelInput(fields)],
      checkboxes: mayReroll ? [checkbox("noReroll", t("prompt.noReroll"), fields)] : [],
    },
  };
}

function modifiersOf(view: View, input: PromptInput, value?: string): Modifier[] {
  return goModifiers(view.config, view.position, input.seat, rollMove(view, input, value));
}

interface RollDescription extends Hand {
  /** The dice with all that is added to them. */
  hand: string;
  /** To reach the TN. */
  chance: number;
  price: string;
}

function describeRoll(view: View, input: PromptInput, value?: string): RollDescription {
  const { config, position } = view;
  const trait = traitRolled(position, input.seat);
  const modifiers = modifiersOf(view, input, value);
  const hand = withinTenDice(handOf(config, input.seat, trait, modifiers));
  return {
    ...hand,
    hand: handText({ ...hand, flat: hand.flat + RAISE * totalOf("raises", modifiers) }),
    chance: chanceOfTotal(config, input.seat, trait, modifiers, position.tn),
    price: spendsText(amountsText(costOf(modifiers))),
  };
}

/** The main button is the one that the built-in player would press, unless that costs a Void Point. */
function focusButtons(view: View, input: PromptInput, names: Fillings): ButtonView<GoAction>[] {
  const { config, position } = view;
  const isFree = focusesLeft(config, position, input.seat) > 0;
  const endsIt = position.passed || !canFocus(config, position, input.seat);
  const pass: ButtonView<GoAction> = {
    action: "pass",
    label: t("button.pass"),
    detail: t(endsIt ? "prompt.passEnds" : "prompt.passHandsOver", names),
    primary: !isFree,
  };
  if (!canFocus(config, position, input.seat)) return [pass];
  const { hand, chance, price } = describeRoll(view, input);
  const outcome = t("prompt.focus", { ...names, chance: percentText(chance), next: position.tn + RAISE });
  return [
    {
      action: "roll",
      label: t("button.focus", { hand }),
      detail: joinDetails(outcome, price),
      primary: isFree,
    },
    pass,
  ];
}

function endgameButtons(view: View, input: PromptInput): ButtonView<GoAction>[] {
  const values = hasSpareVoid(view, input.seat) ? [undefined, "void"] : [undefined];
  return values.map((value) => {
    const { hand, chance, price } = describeRoll(view, input, value);
    const wounds = likelyWounds(view.config, view.position, input.seat, modifiersOf(view, input, value));
    const gain = joinDetails(
      t("chance.reach", { chance: percentText(chance) }),
      chance >= 0.5 && tCount("chance.wounds", wounds),
      price,
    );
    return { action: "roll", value, label: t("button.rollHand", { hand }), detail: gain, primary: !value };
  });
}

function pickQuestion({ position }: View, { seat }: PromptInput, names: Fillings): Question<GoAction> {
  const { secret } = at(position.seats, seat);
  const buttons = CHOICES.map((value): ButtonView<GoAction> => {
    const rating = secret.known[value];
    return {
      action: "pick",
      value,
      label: t(`stat.${value}`),
      detail: rating === undefined ? t("prompt.unknown") : tCount("prompt.picked", rating),
      primary: value === weakest(secret),
    };
  });
  return { question: t("ask.pick", names), stake: t("stake.pick"), buttons };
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
    stake: t("stake.learn"),
    controls: { chipRows: [{ label: "", chips }] },
    buttons: [
      {
        action: "learn",
        label: tCount("button.learn", chosen.length),
        detail: listText(chosen.map((fact) => t(`stat.${fact}`))),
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
  const isShort = total < position.tn;
  const rerolls = rerollsOf(config, position, seat, roll).map((value): ButtonView<GoAction> => {
    const chance = percentText(
      chanceOfTotal(config, seat, roll.trait, roll.modifiers, isShort ? position.tn : total + 1),
    );
    const gain =
      value === "void"
        ? t("prompt.voidReroll")
        : t(isShort ? "chance.luckReach" : "chance.better", { chance });
    const price = spendsText(
      amountsText(costOf(goModifiers(config, position, seat, { type: "reroll", by: value }))),
    );
    return {
      action: "reroll",
      value,
      label: t(`button.rerollBy.${value}`, { go }),
      detail: joinDetails(gain, price),
    };
  });
  const keep = t(position.phase === "endgame" ? "prompt.keepEndgame" : "prompt.keepFocus", { total });
  return {
    question: t("ask.reroll", names),
    stake: t(position.phase === "endgame" ? "stake.rerollEndgame" : "stake.rerollFocus"),
    roll: goRollView({ total, tn: position.tn, secret: roll }),
    controls: { checkboxes: [checkbox("noReroll", t("prompt.noReroll"), fields)] },
    buttons: [{ action: "keep", label: t("button.keep"), detail: keep, primary: true }, ...rerolls],
  };
}
