// The views of the small templates that every subject uses.

import { pictureOf } from "../../storage/identity.ts";

/** What templates/kit/button.hbs draws. All but its words come back with a click. */
export interface ButtonView<Action extends string = string> {
  action: Action;
  label: string;
  /** A second line, such as a price and a chance. */
  detail?: string;
  value?: string;
  seat?: number;
  /** That of the card when it was drawn, so that a stale click can be told. */
  revision?: number;
  primary?: boolean;
  disabled?: boolean;
  hint?: string;
  /** In a row that gains and loses buttons, this keeps one that has the focus from turning into its neighbour. */
  key?: string;
}

/** One choice of a select, or one page of a window. */
export interface OptionView {
  value: string;
  label: string;
  selected: boolean;
  disabled?: boolean;
}

export function optionsOf<Value extends string | number>(
  values: readonly Value[],
  chosen: unknown,
  labelOf: (value: Value) => string,
): OptionView[] {
  return values.map((value) => ({
    value: String(value),
    label: labelOf(value),
    selected: String(value) === String(chosen),
  }));
}

export interface PortraitView {
  img: string;
  /** Shown where the picture fails to load. */
  initial: string;
}

export function portraitOf({ name, img }: { name: string; img: string }): PortraitView {
  return {
    img: pictureOf({ name, img }),
    initial: String.fromCodePoint(name.codePointAt(0) ?? 32).toUpperCase(),
  };
}
