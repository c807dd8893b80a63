import type { Game } from "../../engine/stats.ts";
import { type Preset, PRESETS, presetStats } from "../../sheets/presets.ts";
import { Refusal } from "../../table/refusal.ts";
import type { Entry } from "../../table/schemas/request.ts";
import { t } from "../../table/text.ts";
import { MAX_START_SCORE } from "../../table/tournament/entrants.ts";
import { optionsOf, typedNumber } from "../controls.ts";
import { GUEST, pickerGroups } from "../windows/picking.ts";

/** An entrant as the GM has typed them in. */
export interface Signing {
  who: string | { name: string; preset: Preset };
  startScore: string;
}

/** The row of controls that adds an actor or a guest to a tournament. */
export class Newcomer {
  private answers = { who: "", guestName: "", guestPreset: "competent", newScore: "" };

  static entryOf({ who, startScore }: Signing, played: Game, scored: boolean): Entry {
    const score = scored ? (typedNumber(startScore) ?? 0) : 0;
    if (Number.isNaN(score))
      throw new Refusal("bad-start-score", { name: t("column.startScore"), max: MAX_START_SCORE });
    return {
      who: typeof who === "string" ? who : { name: who.name, stats: presetStats(who.preset, played) },
      startScore: score,
    };
  }

  view(taken: unknown[]): object {
    const { who, guestPreset } = this.answers;
    const presets = optionsOf(PRESETS, guestPreset, (each) => t(`preset.${each}`));
    return { ...this.answers, groups: pickerGroups(who, taken), isGuest: who === GUEST, presets };
  }

  field(name: string, value: string): void {
    if (name in this.answers) Object.assign(this.answers, { [name]: value });
  }

  /** Whom the controls name. They are then cleared for the next. */
  take(): Signing {
    const { who, guestName, guestPreset, newScore } = this.answers;
    if (!who) throw new Refusal("no-actor");
    if (who === GUEST && !guestName.trim()) throw new Refusal("guest-name");
    Object.assign(this.answers, { who: "", guestName: "" });
    return {
      who: who === GUEST ? { name: guestName, preset: guestPreset as Preset } : who,
      startScore: newScore,
    };
  }
}
