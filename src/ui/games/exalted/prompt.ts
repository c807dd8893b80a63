// The prompt for an Exalted roll. It offers only what this character has.

import { addsAnything } from "../../../core/bonus.ts";
import { poolSize } from "../../../core/dice/exalted.ts";
import { fromKeys } from "../../../core/lists.ts";
import { costOf, totalOf } from "../../../core/modifiers.ts";
import { orNull } from "../../../core/refusal.ts";
import { allPurchases, excellenciesFor, priceOf } from "../../../games/exalted/excellency.ts";
import {
  canAfford,
  chanceToMake,
  exaltedModifiers,
  poolFor,
  stuntModifier,
  virtuesOf,
  willpowerModifier,
} from "../../../games/exalted/spending.ts";
import {
  type DueRoll,
  type ExaltedMove,
  type Excellency,
  MAX_STUNT_LINE,
  type Offer,
  type RollMove,
} from "../../../games/exalted/types.ts";
import { percentText, t, tCount } from "../../../text/localize.ts";
import { amountsText, bonusText } from "../../../text/modifiers.ts";
import { signedText } from "../../../text/stats.ts";
import type { FieldTexts } from "../../kit/bonus-fields.ts";
import { optionsOf } from "../../kit/views.ts";
import {
  checkbox,
  type ChipView,
  type Controls,
  labelInput,
  type PromptInput,
  type Question,
  toggleChip,
} from "../prompt.ts";
import {
  type ExaltedAction,
  excellencyKey,
  isSpendable,
  rerollMoveOf,
  rollMoveOf,
  rollOnMoveOf,
  SPENDING_FIELDS,
} from "./move.ts";

export function exaltedQuestion(
  due: DueRoll,
  offer: Offer | undefined,
  input: PromptInput,
  asked: Pick<Question, "question" | "controls">,
  name: string,
): Question<ExaltedAction> {
  if (offer) return rerollQuestion(due, offer, input, name);
  const { fields, bonus } = input;
  const move = rollMoveOf(due, fields, bonus);
  const spendingRows = [willpowerRow(due, move), ...excellencyRows(due, move)].filter(
    ({ chips }) => chips.length > 0,
  );
  const hasPowers = spendingRows.length > 0 || excellenciesFor(due).rerolls;
  // Anyone can stunt, but a character with nothing to spend keeps a plain card.
  const stunts = { chipRows: [stuntRow(due, move)], inputs: move.stunt ? [lineInput(fields)] : [] };
  const isStuntInView = hasPowers || move.stunt !== undefined;
  const folded = bonusControls(fields);
  return {
    question: asked.question,
    balances: hasPowers ? balancesText(due) : undefined,
    controls: {
      ...asked.controls,
      ...(isStuntInView && {
        ...stunts,
        chipRows: [...stunts.chipRows, ...spendingRows, ...againRow(due, input)],
      }),
    },
    folded: isStuntInView ? folded : { ...folded, chipRows: stunts.chipRows },
    lasting: lastingControls(due, fields),
    buttons: [
      {
        action: "roll",
        label: tCount("button.roll", poolSize(poolFor(due, move))),
        detail: priceAndChance(due, move),
      },
      {
        action: "rollOn",
        label: t("button.rollOn"),
        detail: rollOnDetail(due, input, move),
        hint: t("hint.rollOn"),
        primary: true,
      },
    ],
  };
}

function priceAndChance(due: DueRoll, move: ExaltedMove, offer?: Offer): string {
  const modifiers = exaltedModifiers(due, move, offer);
  const parts = [bonusText({ successes: totalOf("successes", modifiers) }), amountsText(costOf(modifiers))];
  return [...parts, t("prompt.chance", { chance: percentText(chanceToMake(due, move, offer)) })]
    .filter(Boolean)
    .join(" · ");
}

/** The price and chance on the Roll on button, where the kept spending makes them differ from Roll's. */
function rollOnDetail(due: DueRoll, input: PromptInput, move: RollMove): string | undefined {
  const kept = orNull(() => rollOnMoveOf(due, input));
  return kept && excellencyKey(kept.excellency ?? {}) !== excellencyKey(move.excellency ?? {})
    ? priceAndChance(due, kept)
    : undefined;
}

function usesMotes(due: DueRoll): boolean {
  return allPurchases(due).length > 1 || excellenciesFor(due).rerolls;
}

function balancesText(due: DueRoll): string {
  const shown = [
    ...(usesMotes(due) ? (["personalMotes", "peripheralMotes"] as const) : []),
    "willpowerPoints" as const,
  ];
  return shown
    .filter((id) => due.powers[id] !== undefined)
    .map((id) => t(`balance.${id}`, { count: due.wallet.left[id] ?? 0 }))
    .join(" · ");
}

type ChipRow = NonNullable<Controls["chipRows"]>[number];

function stuntRow(due: DueRoll, { stunt }: RollMove): ChipRow {
  const chips = [1, 2, 3].map((level) => {
    const name = t("prompt.stuntLevel", { level, bonus: bonusText(stuntModifier(due, level).bonus) });
    return toggleChip("stunt", String(level), stunt, { label: String(level), name });
  });
  return { label: t("modifier.stunt"), chips };
}

function lineInput({ line = "" }: FieldTexts): NonNullable<Controls["inputs"]>[number] {
  return { field: "line", label: t("prompt.line"), value: line, maxLength: MAX_STUNT_LINE };
}

function willpowerRow(due: DueRoll, move: RollMove): ChipRow {
  const uses = due.powers.willpowerPoints === undefined ? [] : ["success" as const, ...virtuesOf(due)];
  const chips = uses.map((use) => {
    const effect = bonusText(willpowerModifier(due, use).bonus);
    const looks =
      use === "success"
        ? { label: effect, name: t("prompt.willpowerSuccess") }
        : {
            label: t("pool.part", { name: t(`stat.${use}`), value: signedText(due.powers[use] ?? 0) }),
            detail: t("prompt.channelsLeft", { count: due.wallet.left[`${use}Channels`] ?? 0 }),
          };
    return toggleChip("willpower", use, move.willpower, {
      ...looks,
      disabled: !isSpendable(due, { ...move, willpower: use }),
    });
  });
  return { label: t("stat.willpower"), chips };
}

/** A row for dice and one for successes. A chip that would pass the cap with the other row's choice replaces it. */
function excellencyRows(due: DueRoll, move: RollMove): ChipRow[] {
  const chosen = move.excellency ?? {};
  return (["dice", "successes"] as const).map((part) => {
    const other = part === "dice" ? "successes" : "dice";
    const alone = allPurchases(due).filter((each) => each[part] > 0 && each[other] === 0);
    const chips = alone.map((purchase): ChipView => {
      const selected = chosen[part] === purchase[part];
      const together = { ...chosen, [part]: selected ? 0 : purchase[part] };
      const excellency = isSpendable(due, { ...move, excellency: together }) ? together : purchase;
      const price = priceOf(due, purchase);
      return {
        label: signedText(purchase[part]),
        detail: t("prompt.motesShort", { count: price }),
        name: purchaseText(due, purchase),
        selected,
        sets: JSON.stringify({ excellency: excellencyKey(excellency) }),
        disabled: !isSpendable(due, { ...move, excellency }),
      };
    });
    return { label: t(`prompt.excellency.${part}`), chips };
  });
}

function purchaseText(due: DueRoll, purchase: Excellency): string {
  return tCount("prompt.purchase", priceOf(due, purchase), { bonus: bonusText(purchase) });
}

function againRow(due: DueRoll, { fields, previous }: PromptInput): ChipRow[] {
  if (!SPENDING_FIELDS.some((field) => previous[field])) return [];
  const again = fromKeys(SPENDING_FIELDS, (field) => previous[field] ?? "");
  const move = rollMoveOf(due, again, {});
  const isWhole =
    (move.willpower ?? "") === again.willpower && excellencyKey(move.excellency ?? {}) === again.excellency;
  const selected = SPENDING_FIELDS.every((field) => (fields[field] ?? "") === again[field]);
  const sets = JSON.stringify(selected ? fromKeys(SPENDING_FIELDS, () => "") : again);
  return [{ label: "", chips: [{ label: t("prompt.again"), sets, selected, disabled: !isWhole }] }];
}

function bonusControls(fields: FieldTexts): Controls {
  const doubles = optionsOf(["", 9, 8, 7], fields.doubles ?? "", (face) =>
    face ? t("added.doubles", { face }) : t("prompt.noDoubles"),
  );
  return {
    selects: [{ field: "doubles", label: t("prompt.doubles"), options: doubles }],
    inputs: [labelInput(fields)],
  };
}

function lastingControls(due: DueRoll, fields: FieldTexts): Controls {
  const purchases = allPurchases(due);
  const { left } = due.wallet;
  const keeps =
    purchases.length === 1
      ? []
      : due.type === "meditation"
        ? (["keepAttack"] as const)
        : (["keepAttack", "keepDefence"] as const);
  const keepSelects = keeps.map((field) => ({
    field,
    label: t(due.type === "meditation" ? "prompt.keepEvery" : `prompt.${field}`),
    options: purchases.map((each) => ({
      value: excellencyKey(each),
      label: addsAnything(each) ? purchaseText(due, each) : t("prompt.keepNothing"),
      selected: excellencyKey(each) === (fields[field] ?? ""),
    })),
  }));
  const limit = {
    field: "moteLimit",
    label: t("prompt.moteLimit"),
    value: fields.moteLimit ?? "",
    placeholder: t("prompt.noLimit"),
    maxLength: 4,
  };
  return {
    selects: keepSelects,
    inputs: keeps.length > 0 ? [limit] : [],
    checkboxes: [
      ...(usesMotes(due) && left.personalMotes && left.peripheralMotes
        ? [checkbox("peripheralFirst", t("prompt.peripheralFirst"), fields)]
        : []),
      ...(excellenciesFor(due).rerolls ? [checkbox("noReroll", t("prompt.noThird"), fields)] : []),
    ],
  };
}

function rerollQuestion(
  due: DueRoll,
  offer: Offer,
  input: PromptInput,
  name: string,
): Question<ExaltedAction> {
  const move = rerollMoveOf(input);
  // The motes may have gone in another game since the offer was made.
  const disabled = !canAfford(due, move);
  return {
    question: t("ask.third", { name }),
    balances: balancesText(due),
    controls: { checkboxes: [checkbox("noReroll", t("prompt.noThird"), input.fields)] },
    buttons: [
      {
        action: "reroll",
        label: t("button.reroll"),
        detail: priceAndChance(due, move, offer),
        primary: !disabled,
        disabled,
      },
      { action: "keep", label: t("button.keep") },
    ],
  };
}
