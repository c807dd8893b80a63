// The views of the small templates that every subject uses.

import { sum } from "../../core/lists.ts";
import { MODULE_ID } from "../../storage/flags.ts";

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

const GUEST_FACES = 6;

/** Someone without a picture gets one of our faces, which goes by their name. */
export function portraitOf({ name, img }: { name: string; img: string }): PortraitView {
  const face = sum([...name].map((letter) => letter.codePointAt(0) ?? 0)) % GUEST_FACES;
  return {
    img: img || `modules/${MODULE_ID}/icons/guest-${face + 1}.svg`,
    initial: String.fromCodePoint(name.codePointAt(0) ?? 32).toUpperCase(),
  };
}
