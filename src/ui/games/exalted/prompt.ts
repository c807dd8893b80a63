// The prompt for an Exalted roll.

import { type Pool, poolSize } from "../../../core/dice/exalted.ts";
import { costOf } from "../../../core/modifiers.ts";
import { chanceToReach } from "../../../core/odds/pool-chances.ts";
import { orNull } from "../../../core/refusal.ts";
import { canAfford, exaltedModifiers, poolFor } from "../../../games/exalted/spending.ts";
import { motesIn } from "../../../games/exalted/stats.ts";
import type { DueRoll, ExaltedMove, Offer } from "../../../games/exalted/types.ts";
import { t, tCount } from "../../../text/localize.ts";
import { checkbox, type CheckboxView, type PromptInput, type Question } from "../prompt.ts";
import {
  type ExaltedAction,
  excellencyKey,
  hasKeptRunOut,
  rerollMoveOf,
  rollMoveOf,
  rollOnMoveOf,
} from "./move.ts";
import { balanceTexts, spendingFold } from "./spending.ts";

/** A game's own part of the prompt. */
export interface Asked extends Pick<Question, "question" | "stake" | "controls"> {
  /** The chance that decides this roll, in words. */
  chanceOf(pool: Pool): string;
  rollOnOptions?: CheckboxView[];
}

export function exaltedQuestion(
  due: DueRoll,
  offer: Offer | undefined,
  input: PromptInput,
  asked: Asked,
): Question<ExaltedAction> {
  if (offer) return rerollQuestion(due, offer, input, asked);
  const { question, stake, controls, rollOnOptions = [] } = asked;
  const move = rollMoveOf(due, input.fields, input.bonus);
  const { isByHand } = input;
  const kept = orNull(() => rollOnMoveOf(due, input));
  const keepsMore = kept && excellencyKey(kept.excellency ?? {}) !== excellencyKey(move.excellency ?? {});
  return {
    question,
    stake,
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
        detail: [t(isByHand ? "prompt.rollOnForYou" : "prompt.rollOn"), keepsMore && priceText(due, kept)]
          .filter(Boolean)
          .join(" · "),
        primary: !isByHand,
      },
    ],
  };
}

function priceText(due: DueRoll, move: ExaltedMove, offer?: Offer): string {
  const cost = costOf(exaltedModifiers(due, move, offer));
  const { peripheralMotes = 0, willpowerPoints = 0 } = cost;
  const motes = motesIn(cost) && tCount("balance.motes", motesIn(cost));
  return [
    motes && (peripheralMotes ? t("prompt.ofWhichPeripheral", { motes, count: peripheralMotes }) : motes),
    willpowerPoints && tCount("amount.willpowerPoints", willpowerPoints),
  ]
    .filter(Boolean)
    .join(", ");
}

function chanceAndPrice(due: DueRoll, move: ExaltedMove, asked: Asked, offer?: Offer): string {
  return [asked.chanceOf(poolFor(due, move, offer)), priceText(due, move, offer)].filter(Boolean).join(" · ");
}

/** With a lower chance than this, keeping the roll and the motes is the main button. */
const WORTH_REROLLING = 0.2;

function rerollQuestion(
  due: DueRoll,
  offer: Offer,
  input: PromptInput,
  asked: Asked,
): Question<ExaltedAction> {
  const move = rerollMoveOf(input);
  // The motes may have gone in another game since the offer was made.
  const disabled = !canAfford(due, move);
  const isAdvised =
    !disabled && (offer.botch || chanceToReach(poolFor(due, move, offer), due.needed) >= WORTH_REROLLING);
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
        primary: isAdvised,
        disabled,
      },
      { action: "keep", label: t("button.keep"), primary: !isAdvised },
    ],
  };
}
