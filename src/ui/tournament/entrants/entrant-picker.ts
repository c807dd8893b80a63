import { Refusal } from "../../../core/refusal.ts";
import { type Preset, PRESETS } from "../../../core/stats.ts";
import type { EntrantDraft } from "../../../storage/tournament-form.ts";
import { t } from "../../../text/localize.ts";
import { type ActorPickerView, pickerDrawer } from "../../forms/actor-picker.ts";
import { GUEST } from "../../forms/candidates.ts";
import type { Searches } from "../../kit/base-window.ts";
import { optionsOf, type OptionView } from "../../kit/views.ts";
import { actorDraft, DEFAULT_LEVEL, guestDraft } from "./entrant-draft.ts";

export interface PickerView extends ActorPickerView {
  who: string;
  guestName: string;
  newScore: string;
  isGuest: boolean;
  presets: OptionView[];
}

/** The row of controls that adds an actor or a guest to a tournament. */
export class EntrantPicker {
  private answers = { who: "", guestName: "", guestPreset: DEFAULT_LEVEL as string, newScore: "" };

  view(taken: unknown[], searches: Searches): PickerView {
    const { who, guestPreset } = this.answers;
    const presets = optionsOf(PRESETS, guestPreset, (each) => t(`preset.${each}`));
    const picker = pickerDrawer(searches)({
      label: t("tournament.add"),
      chosen: who,
      taken,
      offersGuest: true,
    });
    return { ...this.answers, ...picker, isGuest: who === GUEST, presets };
  }

  field(name: string, value: string): void {
    if (name in this.answers) Object.assign(this.answers, { [name]: value });
  }

  /** Whom the controls name. `nthOf` picks which variation of their level a new guest gets. */
  read(nthOf: (level: Preset) => number): EntrantDraft {
    const { who, guestName, newScore } = this.answers;
    const level = this.answers.guestPreset as Preset;
    if (!who) throw new Refusal("no-actor");
    if (who === GUEST && !guestName.trim()) throw new Refusal("guest-name");
    return {
      ...(who === GUEST ? guestDraft(guestName, level, nthOf(level)) : actorDraft(who)),
      startScore: newScore,
    };
  }

  /** Empties the controls once an entrant has been added. */
  clear(): void {
    Object.assign(this.answers, { who: "", guestName: "", newScore: "" });
  }
}
