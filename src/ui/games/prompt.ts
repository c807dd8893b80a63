// What a game asks of a seat: a question, the controls that shape the answer, and the buttons that give it.

import type { Bonus } from "../../core/bonus.ts";
import { MAX_STAT_TEXT } from "../../core/stats.ts";
import { t } from "../../text/localize.ts";
import type { FieldTexts } from "../kit/bonus-fields.ts";
import type { OptionView } from "../kit/views.ts";

export interface ButtonView<Action extends string = string> {
  action: Action;
  label: string;
  /** A second line, such as a price and a chance. */
  detail?: string;
  value?: string;
  primary?: boolean;
  disabled?: boolean;
  hint?: string;
}

/** A button that only fills in the prompt's fields. */
export interface ChipView {
  label: string;
  /** The price of the choice. */
  detail?: string;
  /** What a screen reader calls it, where the row's label is needed too. */
  name?: string;
  /** The fields that a click sets, as JSON. */
  sets: string;
  selected: boolean;
  disabled?: boolean;
}

/** The `field` of each control is its name among the prompt's fields. */
export interface Controls {
  chipRows?: { label: string; chips: ChipView[] }[];
  inputs?: { field: string; label: string; value: string; placeholder?: string; maxLength: number }[];
  selects?: { field: string; label: string; options: OptionView[] }[];
  checkboxes?: { field: string; label: string; checked: boolean }[];
}

export interface Question<Action extends string = string> {
  question: string;
  buttons: ButtonView<Action>[];
  /** What the seat has left to spend. */
  balances?: string;
  note?: string;
  /** A roll that the question is about. */
  roll?: RollView;
  controls?: Controls;
  /** For a roll, which may take a bonus: what is folded away with the bonus's fields. */
  folded?: Controls;
  /** Folded away below those: choices that last from roll to roll. */
  lasting?: Controls;
}

/** What a seat's owner has entered in its prompt. */
export interface PromptInput {
  seat: number;
  fields: FieldTexts;
  /** The fields of the last roll that they made. */
  previous: FieldTexts;
  bonus: Bonus;
}

export interface RollView {
  dice: { text: string; kind: "miss" | "success" | "ten" | "botch" | "kept" | "dropped" }[];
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
export function labelInput({ label = "" }: FieldTexts): NonNullable<Controls["inputs"]>[number] {
  return { field: "label", label: t("prompt.label"), value: label, maxLength: MAX_STAT_TEXT };
}

export function checkbox(
  field: string,
  label: string,
  fields: FieldTexts,
): NonNullable<Controls["checkboxes"]>[number] {
  return { field, label, checked: Boolean(fields[field]) };
}
