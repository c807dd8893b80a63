// The fold of spending on an Exalted roll. It offers only what this character has.

import { addsAnything } from "../../../core/bonus.ts";
import { fromKeys } from "../../../core/lists.ts";
import { allPurchases, excellenciesFor, priceOf } from "../../../games/exalted/excellency.ts";
import { stuntModifier, virtuesOf } from "../../../games/exalted/spending.ts";
import {
  type DueRoll,
  type Excellency,
  MAX_STUNT_LINE,
  type RollMove,
} from "../../../games/exalted/types.ts";
import { t, tCount } from "../../../text/localize.ts";
import { bonusText } from "../../../text/modifiers.ts";
import { signedText } from "../../../text/stats.ts";
import type { FieldTexts } from "../../kit/fields.ts";
import { optionsOf } from "../../kit/views.ts";
import {
  checkbox,
  type CheckboxView,
  type ChipRow,
  type ChipView,
  type Controls,
  labelInput,
  type PromptInput,
  type Question,
  spendingLabel,
  toggleChip,
} from "../prompt.ts";
import { excellencyKey, isSpendable, rollMoveOf, SPENDING_FIELDS } from "./move.ts";

/** `checkboxes` are the game's own options for rolling on. */
export function spendingFold(
  due: DueRoll,
  input: PromptInput,
  move: RollMove,
  checkboxes: CheckboxView[],
): Question["spending"] {
  const { fields } = input;
  const rows = [stuntRow(due, move, input), willpowerRow(due, move), ...excellencyRows(due, move)];
  const line = {
    field: "line",
    label: t("prompt.line"),
    value: fields.line ?? "",
    maxLength: MAX_STUNT_LINE,
  };
  return {
    label: spendingLabel(balanceTexts(due)),
    usual: { chipRows: rows.filter(({ chips }) => chips.length > 0), inputs: move.stunt ? [line] : [] },
    rare: rareControls(due, fields, checkboxes),
  };
}

function usesMotes(due: DueRoll): boolean {
  return allPurchases(due).length > 1 || excellenciesFor(due).rerolls;
}

export function balanceTexts(due: DueRoll): string[] {
  const { personalMotes = 0, peripheralMotes = 0, willpowerPoints = 0 } = due.wallet.left;
  const motes = peripheralMotes
    ? t("balance.twoPools", { personalMotes, peripheralMotes })
    : tCount("balance.motes", personalMotes);
  return [
    ...(usesMotes(due) ? [motes] : []),
    ...(due.powers.willpowerPoints === undefined ? [] : [tCount("amount.willpowerPoints", willpowerPoints)]),
  ];
}

function stuntRow(due: DueRoll, { stunt }: RollMove, input: PromptInput): ChipRow {
  const chips = [1, 2, 3].map((level) => {
    const name = t("prompt.stuntLevel", { level, bonus: bonusText(stuntModifier(due, level).bonus) });
    return toggleChip("stunt", String(level), stunt, { label: String(level), name });
  });
  return { label: t("modifier.stunt"), chips: [...chips, ...againChip(due, input)] };
}

function willpowerRow(due: DueRoll, move: RollMove): ChipRow {
  const label = t("stat.willpower");
  if (!due.wallet.left.willpowerPoints) return { label, chips: [] };
  const isBarred = (willpower: RollMove["willpower"]): boolean => !isSpendable(due, { ...move, willpower });
  const success = toggleChip("willpower", "success", move.willpower, {
    label: bonusText({ successes: 1 }),
    name: t("prompt.willpowerSuccess"),
    disabled: isBarred("success"),
  });
  const virtues = virtuesOf(due)
    .filter((virtue) => due.wallet.left[`${virtue}Channels`])
    .map((virtue) => ({
      value: virtue,
      label: t("prompt.channel", { virtue: t(`stat.${virtue}`), dice: due.powers[virtue] ?? 0 }),
      selected: virtue === move.willpower,
      disabled: isBarred(virtue),
    }));
  const none = { value: "", label: t("prompt.virtue"), selected: virtues.every(({ selected }) => !selected) };
  const select = { field: "willpower", label: t("prompt.virtue"), options: [none, ...virtues] };
  return { label, chips: [success], select: virtues.length > 0 ? select : null };
}

function againChip(due: DueRoll, { fields, previous }: PromptInput): ChipView[] {
  if (!SPENDING_FIELDS.some((field) => previous[field])) return [];
  const again = fromKeys(SPENDING_FIELDS, (field) => previous[field] ?? "");
  const move = rollMoveOf(due, again, {});
  const isAffordable =
    (move.willpower ?? "") === again.willpower && excellencyKey(move.excellency ?? {}) === again.excellency;
  const selected = SPENDING_FIELDS.every((field) => (fields[field] ?? "") === again[field]);
  const sets = JSON.stringify(selected ? fromKeys(SPENDING_FIELDS, () => "") : again);
  return [{ label: t("prompt.again"), sets, selected, disabled: !isAffordable }];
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

      return {
        label: signedText(purchase[part]),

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

function rareControls(due: DueRoll, fields: FieldTexts, checkboxes: CheckboxView[]): Controls {
  const doubles = optionsOf(["", 9, 8, 7], fields.doubles ?? "", (face) =>
    face ? t("added.doubles", { face }) : t("prompt.noDoubles"),
  );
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
    enter: "rollOn",
  };
  return {
    selects: [
      ...(due.edition === "third"
        ? [{ field: "doubles", label: t("prompt.doubles"), options: doubles }]
        : []),
      ...keepSelects,
    ],
    inputs: [labelInput(fields), ...(keeps.length > 0 ? [limit] : [])],
    checkboxes: [
      ...checkboxes,
      ...(usesMotes(due) && left.personalMotes && left.peripheralMotes
        ? [checkbox("peripheralFirst", t("prompt.peripheralFirst"), fields)]
        : []),
      ...(excellenciesFor(due).rerolls ? [checkbox("noReroll", t("prompt.noThird"), fields)] : []),
    ],
  };
}
