// What a game asks of a seat: a question, the controls that shape the answer, and the buttons that give it.

import type { Bonus } from "../../core/bonus.ts";
import { MAX_STAT_TEXT } from "../../core/stats.ts";
import { t } from "../../text/localize.ts";
import type { FieldTexts } from "../kit/fields.ts";
import type { ButtonView, OptionView } from "../kit/views.ts";

/** A button that only fills in the prompt's fields. */
export interface ChipView {
  label: string;
  /** What a screen reader calls it, and its tooltip. */
  name?: string;
  /** The fields that a click sets, as JSON. */
  sets: string;
  selected: boolean;
  disabled?: boolean;
}

export interface SelectView {
  field: string;
  label: string;
  options: OptionView[];
}

export interface ChipRow {
  label: string;
  chips: ChipView[];
  /** For choices that are too many, or too rare, to have a chip each. */
  select?: SelectView | null;
}

export interface InputView {
  field: string;
  label: string;
  value: string;
  placeholder?: string;
  maxLength: number;
  /** The action of the button that Enter presses. Without it, Enter makes a single roll. */
  enter?: string;
}

export interface CheckboxView {
  field: string;
  label: string;
  checked: boolean;
}

/** The `field` of each control is its name among the prompt's fields. */
export interface Controls {
  chipRows?: ChipRow[];
  inputs?: InputView[];
  selects?: SelectView[];
  checkboxes?: CheckboxView[];
}

export interface Question<Action extends string = string> {
  question: string;
  /** What is at stake, in a line. */
  stake: string;
  /** How the dice are read. */
  help?: string;
  buttons: ButtonView<Action>[];
  warning?: string;
  /** A roll that the question is about. */
  roll?: RollView;
  controls?: Controls;
  /** For a roll: its fold of spending. `rare` is a second fold within it, beside a typed bonus. */
  spending?: { label: string; usual: Controls | null; rare: Controls };
}

/** What a seat's owner has entered in its prompt. */
export interface PromptInput {
  seat: number;
  fields: FieldTexts;
  /** The fields of the last roll that they made. */
  previous: FieldTexts;
  bonus: Bonus;
  /** Whether they roll real dice. */
  isByHand: boolean;
}

export interface RollView {
  /** A die of the kind "added" is no die, but what was added to them. */
  dice: { text: string; kind: "miss" | "success" | "ten" | "botch" | "kept" | "dropped" | "added" }[];
  /** The dice in words, for those who can't see their shapes. */
  spoken: string;
  outcome: string;
  /** Where the dice came from, as far as this user may know. */
  pool: string;
}

/** A chip that sets one field, and empties it at a second click. */
export function toggleChip(
  field: string,
  value: string,
  current: unknown,
  looks: Omit<ChipView, "sets" | "selected">,
): ChipView {
  const selected = String(current) === value;
  return { ...looks, selected, sets: JSON.stringify({ [field]: selected ? "" : value }) };
}

/** The field for what a typed bonus comes from. */
export function labelInput({ label = "" }: FieldTexts): InputView {
  return { field: "label", label: t("prompt.label"), value: label, maxLength: MAX_STAT_TEXT };
}

export function checkbox(field: string, label: string, fields: FieldTexts): CheckboxView {
  return { field, label, checked: Boolean(fields[field]) };
}

/** The label of a fold of spending, which shows what there is to spend. */
export function spendingLabel(balances: string[]): string {
  return balances.length > 0 ? t("prompt.spend", { balances: balances.join(", ") }) : t("prompt.addBonus");
}

/** Empty if it spends nothing. */
export function spendsText(amounts: string): string {
  return amounts && t("prompt.spends", { amounts });
}
