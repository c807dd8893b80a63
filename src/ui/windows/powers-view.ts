// A seat's powers, which most characters lack: one line that sums them up, and their fields folded away.

import { MAX_RATING } from "../../core/stats.ts";
import { tabletop } from "../../foundry/tabletop.ts";
import { findText, t } from "../../foundry/text.ts";
import { definitionOf, isPower, statsOf } from "../../games/catalogue.ts";
import type { GameId, Stat } from "../../games/index.ts";
import { readRuleSettings, type Seating } from "../../referee/queries.ts";
import { shortName } from "../../storage/names.ts";
import { statText } from "../stat-text.ts";
import type { SeatEditor } from "./seat-editor.ts";
import { type StatFieldView, statFieldView } from "./stat-field.ts";

export interface PowersView {
  open: boolean;
  summary: string;
  fields: StatFieldView[];
  /** Empty for a player. */
  ofGM: StatFieldView[];
}

/** Null if there is nothing to see or to type. */
export function powersView(
  editor: SeatEditor,
  seating: Seating,
  gameId: GameId,
  isEditable: boolean,
): PowersView | null {
  const { rules } = readRuleSettings(tabletop);
  const powers = inFormOrder(statsOf(gameId).filter((stat) => isPowerOffered(stat, rules)));
  // A power without a text of this kind is too small a thing for the line.
  const summary = powers
    .flatMap((stat) => {
      const value = seating.stats[stat];
      return value && value !== "none"
        ? (findText("powerSummary", stat, { value: statText(value) }) ?? [])
        : [];
    })
    .join(" · ");
  if (powers.length === 0 || (!isEditable && !summary)) return null;
  const fields = editor.showsPowers
    ? powers.map((stat) => statFieldView(editor, seating, stat, isEditable))
    : [];
  return {
    open: editor.showsPowers,
    summary,
    fields: fields.filter(({ stat }) => !definitionOf(stat).isGMs),
    ofGM: fields.filter(({ stat }) => definitionOf(stat).isGMs),
  };
}

/** What a character is and knows comes before the numbers. */
export function inFormOrder(powers: Stat[]): Stat[] {
  const rankOf = (stat: Stat): number => Number(!definitionOf(stat).choices);
  return powers.toSorted((a, b) => rankOf(a) - rankOf(b));
}

/** Whether a form has a field for it, under these house rules. */
export function isPowerOffered(stat: Stat, rules: Record<string, string>): boolean {
  const { isPower: isFolded, isGMs, isMaximum, usedUnder } = definitionOf(stat);
  if (!isFolded || isMaximum || (isGMs && !game.user.isGM)) return false;
  return Object.entries(usedUnder ?? {}).every(([rule, choice]) => rules[rule] === choice);
}

/** Says which fields hold something that their power can't be. */
export function unreadPowerTexts(editor: SeatEditor, gameId: GameId): string[] {
  return statsOf(gameId)
    .filter((stat) => isPower(stat) && editor.errors.get(stat) === "invalid")
    .map((stat) => {
      const { min = 0, max = MAX_RATING } = definitionOf(stat);
      return t("seat.badPower", {
        stat: t(`stat.${stat}`),
        value: shortName(editor.unsaved[stat] ?? ""),
        min,
        max,
      });
    });
}
