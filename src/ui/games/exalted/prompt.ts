// The prompt for an Exalted roll.

import { addsAnything } from "../../../core/bonus.ts";
import { type Pool, poolSize } from "../../../core/dice/exalted.ts";
import { costOf } from "../../../core/modifiers.ts";
import { orNull } from "../../../core/refusal.ts";
import { priceOf } from "../../../games/exalted/excellency.ts";
import { canAfford, exaltedModifiers, poolFor } from "../../../games/exalted/spending.ts";
import { motesIn } from "../../../games/exalted/stats.ts";
import type { DueRoll, ExaltedMove, Offer } from "../../../games/exalted/types.ts";
import { joinDetails, t, tCount } from "../../../text/localize.ts";
import { amountsText } from "../../../text/modifiers.ts";
import { checkbox, type CheckboxView, type PromptInput, type Question, spendsText } from "../prompt.ts";
import { type ExaltedAction, hasKeptRunOut, rerollMoveOf, rollMoveOf, rollOnMoveOf } from "./move.ts";
import { balanceTexts, spendingFold } from "./spending.ts";

/** A game's own part of the prompt. */
export interface Asked extends Pick<Question, "question" | "stake" | "help" | "controls"> {
  /** The chance that decides this roll, in words. */
  chanceOf(pool: Pool): string;
  /** When Roll on will stop, in words. */
  rollsOnUntil: string;
  rollOnOptions?: CheckboxView[];
}

export function exaltedQuestion(
  due: DueRoll,
  offer: Offer | undefined,
  input: PromptInput,
  asked: Asked,
): Question<ExaltedAction> {
  if (offer) return rerollQuestion(due, offer, input, asked);
  const { question, stake, help, controls, rollOnOptions = [] } = asked;
  const move = rollMoveOf(due, input.fields, input.bonus);
  const { isByHand } = input;
  const kept = orNull(() => rollOnMoveOf(due, input));
  const laterPrice = Math.max(
    ...[kept?.plan?.attack, kept?.plan?.defence].map((each = {}) =>
      addsAnything(each) ? priceOf(due, each) : 0,
    ),
  );
  return {
    question,
    stake,
    help,
    controls,
    warning: hasKeptRunOut(due, input.fields) ? t("prompt.keptRunOut") : undefined,
    spending: spendingFold(due, input, move, rollOnOptions),
    buttons: [
      {
        action: "roll",
        label: tCount("button.roll", poolSize(poolFor(due, move))),
        detail: chanceAndPrice(due, move, asked),
        primary: isByHand,
      },
      {
        action: "rollOn",
        label: t("button.rollOn"),
        detail: joinDetails(
          isByHand ? t("prompt.rollOnForYou") : asked.rollsOnUntil,
          priceText(due, kept ?? move),
          laterPrice > 0 && tCount("prompt.laterPrice", laterPrice),
        ),
        primary: !isByHand,
      },
    ],
  };
}

function priceText(due: DueRoll, move: ExaltedMove, offer?: Offer): string {
  const cost = costOf(exaltedModifiers(due, move, offer));
  const { peripheralMotes = 0 } = cost;
  const motes = motesIn(cost) && tCount("balance.motes", motesIn(cost));
  const amounts = [
    motes && (peripheralMotes ? t("prompt.ofWhichPeripheral", { motes, count: peripheralMotes }) : motes),
    amountsText({ ...cost, personalMotes: 0, peripheralMotes: 0 }),
  ];
  return spendsText(amounts.filter(Boolean).join(", "));
}

function chanceAndPrice(due: DueRoll, move: ExaltedMove, asked: Asked, offer?: Offer): string {
  return joinDetails(asked.chanceOf(poolFor(due, move, offer)), priceText(due, move, offer));
}

function rerollQuestion(
  due: DueRoll,
  offer: Offer,
  input: PromptInput,
  asked: Asked,
): Question<ExaltedAction> {
  const move = rerollMoveOf(input);
  // The motes may have gone in another game since the offer was made.
  const disabled = !canAfford(due, move);
  return {
    question: t("ask.third"),
    stake: t(offer.botch ? "stake.thirdAfterBotch" : "stake.third", {
      balances: balanceTexts(due).join(", "),
    }),
    controls: { checkboxes: [checkbox("noReroll", t("prompt.noThird"), input.fields)] },
    buttons: [
      {
        action: "reroll",
        label: t("button.reroll"),
        detail: chanceAndPrice(due, move, asked, offer),
        disabled,
      },
      {
        action: "keep",
        label: t("button.keep"),
        detail: t(offer.botch ? "prompt.keepBotch" : "prompt.keepFailure"),
        primary: true,
      },
    ],
  };
}
