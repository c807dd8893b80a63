// The fields for a seat's stats. Most characters lack powers, so those are summed up in a line and folded away.

import { kindOfStat, MAX_RATING } from "../../core/stats.ts";
import { tabletop } from "../../foundry/tabletop.ts";
import { definitionOf, isPower, statsOf } from "../../games/catalogue.ts";
import type { GameId, Stat } from "../../games/index.ts";
import { readRuleSettings, type Seating } from "../../referee/queries.ts";
import type { Source } from "../../sheets/layers.ts";
import { shortName } from "../../storage/identity.ts";
import { t } from "../../text/localize.ts";
import { powerText, statText } from "../../text/stats.ts";
import { optionsOf, type OptionView } from "../kit/views.ts";
import type { SeatEditor } from "./seat-editor.ts";

export interface StatFieldView {
  stat: Stat;
  label: string;
  source: Source | "missing";
  sourceLabel: string;
  locked: boolean;
  isFlag: boolean;
  /** A text or a choice, which needs more room than a number. */
  isWide: boolean;
  options: OptionView[] | null;
  /** Whether a keypad without a minus will do. */
  isCount: boolean;
  checked: boolean;
  invalid: boolean;
  value: string;
}

export function statFieldView(
  editor: SeatEditor,
  seating: Seating,
  stat: Stat,
  isEditable: boolean,
): StatFieldView {
  const definition = definitionOf(stat);
  const { min = 0 } = definition;
  const kind = kindOfStat(definition);
  const value = editor.unsaved[stat] ?? String(seating.stats[stat] ?? "");
  return {
    stat,
    label: t(`stat.${stat}`),
    source: seating.sources[stat] ?? "missing",
    sourceLabel: sourceText(seating, stat),
    locked: !isEditable || (!game.user.isGM && seating.locked.includes(stat)),
    isFlag: kind === "flag",
    isWide: kind === "choice" || kind === "text",
    options: choiceOptions(stat, value),
    isCount: kind === "number" && min >= 0,
    checked: seating.stats[stat] === true,
    invalid: editor.errors.has(stat),
    value,
  };
}

/** Null for a stat that is no choice. A value that is already set stays in the list. */
function choiceOptions(stat: Stat, value: string): OptionView[] | null {
  const { choices, offeredChoices } = definitionOf(stat);
  if (!choices) return null;
  const offered = offeredChoices?.(readRuleSettings(tabletop).rules) ?? choices;
  return optionsOf([...new Set(["", ...offered, value])], value, (choice) => statText(choice || undefined));
}

function sourceText({ sources, typedOver }: Seating, stat: Stat): string {
  const source = sources[stat];
  if (!source) return isPower(stat) ? "" : t("source.missing");
  return source === "typed" && stat in typedOver
    ? t("source.over", { sheet: statText(typedOver[stat]) })
    : t(`source.${source}`);
}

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
  const powers = inFormOrder(
    statsOf(gameId).filter((stat) => isPowerOffered(stat, rules) && appliesTo(stat, seating, editor)),
  );
  const summary = powers.flatMap((stat) => powerText(stat, seating.stats[stat]) ?? []).join(" · ");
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
function isPowerOffered(stat: Stat, rules: Record<string, string>): boolean {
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

function appliesTo(stat: Stat, { stats }: Seating, { unsaved }: SeatEditor): boolean {
  const value = unsaved[stat] ?? stats[stat];
  return (Boolean(value) && value !== "none") || (definitionOf(stat).appliesTo?.(stats) ?? true);
}
