import { valueOfDie, withinTenDice } from "../../../core/dice/roll-keep.ts";
import { at } from "../../../core/lists.ts";
import { type Modifier, totalOf } from "../../../core/modifiers.ts";
import { findUnaffordable, legalMoves } from "../../../core/play.ts";
import { chooseGoMove, factsToLearn, weakest } from "../../../games/go/built-in.ts";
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
import { type Fillings, percentText, t, tCount } from "../../../text/localize.ts";
import type { ButtonView } from "../../kit/views.ts";
import type { GamePresenter, GameView } from "../presenter.ts";
import {
  checkbox,
  type ChipView,
  labelInput,
  type PromptInput,
  type Question,
  spendingLabel,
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
  const asked = {
    question: t(`ask.${phase}`, names),
    stake: t(`stake.${phase}`, names),
    spending: goSpending(view, input),
  };
  if (phase === "endgame") return { ...asked, buttons: endgameButtons(view, input) };
  if (phase === "middle-game") return { ...asked, buttons: focusButtons(view, input) };
  return {
    ...asked,
    buttons: [
      {
        action: "roll",
        label: t("button.rollHand", { hand: describeRoll(view, input).hand }),
        primary: true,
      },
    ],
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

/** A roll's dice with all that is added to them, and its chance to reach the TN. */
function describeRoll(view: View, input: PromptInput, value?: string): { hand: string; chance: number } {
  const { config, position } = view;
  const [trait, modifiers] = [traitRolled(position, input.seat), modifiersOf(view, input, value)];
  const hand = withinTenDice(handOf(config, input.seat, trait, modifiers));
  return {
    hand: handText({ ...hand, flat: hand.flat + RAISE * totalOf("raises", modifiers) }),
    chance: chanceOfTotal(config, input.seat, trait, modifiers, position.tn),
  };
}

/** The main button is the one that the built-in player would press. */
function focusButtons(view: View, input: PromptInput): ButtonView<GoAction>[] {
  const { config, position } = view;
  const left = focusesLeft(config, position, input.seat);
  const passes = chooseGoMove(config, position, input.seat).type === "pass";
  const pass: ButtonView<GoAction> = {
    action: "pass",
    label: t("button.pass"),
    detail: t(left > 0 ? "prompt.passKeepsTN" : "prompt.passSavesVoid", { tn: position.tn }),
    primary: passes,
  };
  if (!canFocus(config, position, input.seat)) return [{ ...pass, detail: undefined }];
  const { hand, chance } = describeRoll(view, input);
  const price = left > 0 ? tCount("go.focusesLeft", left) : tCount("amount.voidPoints", 1);
  const detail = `${t("chance.succeed", { chance: percentText(chance) })} · ${price}`;
  return [{ action: "roll", label: t("button.focus", { hand }), detail, primary: !passes }, pass];
}

/** A roll that is this likely to reach the TN needn't say so. */
const NEARLY_SURE = 0.95;

function endgameButtons(view: View, input: PromptInput): ButtonView<GoAction>[] {
  const values = hasSpareVoid(view, input.seat) ? [undefined, "void"] : [undefined];
  return values.map((value) => {
    const { hand, chance } = describeRoll(view, input, value);
    const wounds = likelyWounds(view.config, view.position, input.seat, modifiersOf(view, input, value));
    const detail = [
      chance >= 0.5 && tCount("chance.wounds", wounds),
      chance < NEARLY_SURE && t("chance.reach", { chance: percentText(chance) }),
    ];
    return {
      action: "roll",
      value,
      label: t(value ? "button.rollWithVoid" : "button.rollHand", { hand }),
      detail: detail.filter(Boolean).join(" · "),
      primary: value === values.at(-1),
    };
  });
}

function pickQuestion({ position }: View, { seat }: PromptInput, names: Fillings): Question<GoAction> {
  const { secret } = at(position.seats, seat);
  const ratings = CHOICES.flatMap((choice) => secret.known[choice] ?? []);
  const buttons = CHOICES.map((value): ButtonView<GoAction> => {
    const [trait, rating] = [t(`stat.${value}`), secret.known[value]];
    const isLowest = rating === Math.min(...ratings) && value === weakest(secret);
    return {
      action: "pick",
      value,
      label: rating === undefined ? trait : t("pool.part", { name: trait, value: rating }),
      detail: rating === undefined ? t("prompt.unknown") : isLowest ? t("prompt.lowest") : undefined,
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
  const advice = chooseGoMove(config, position, seat);
  // Rolling only dropped dice again seldom helps, and a player's Void Point has uses outside the game.
  const keepsLowDie = roll.dice.slice(0, roll.kept).some((die) => valueOfDie(die) < go);
  const advised = advice.type === "reroll" && (advice.by === "luck" || keepsLowDie) ? advice.by : null;
  const rerolls = rerollsOf(config, position, seat, roll).map((value): ButtonView<GoAction> => {
    const chance = percentText(
      chanceOfTotal(config, seat, roll.trait, roll.modifiers, total < position.tn ? position.tn : total + 1),
    );
    const detail =
      value === "void"
        ? t("prompt.voidReroll")
        : t(total < position.tn ? "chance.succeed" : "chance.better", { chance });
    return {
      action: "reroll",
      value,
      label: t(`button.rerollBy.${value}`, { go }),
      detail,
      primary: value === advised,
    };
  });
  return {
    question: t("ask.reroll", names),
    stake: t(position.phase === "endgame" ? "stake.rerollEndgame" : "stake.rerollFocus"),
    roll: goRollView({ total, tn: position.tn, secret: roll }),
    controls: { checkboxes: [checkbox("noReroll", t("prompt.noReroll"), fields)] },
    buttons: [...rerolls, { action: "keep", label: t("button.keep"), primary: !advised }],
  };
}
