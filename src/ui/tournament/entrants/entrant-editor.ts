import type { Bonus } from "../../../core/bonus.ts";
import { Refusal } from "../../../core/refusal.ts";
import { MAX_TEXT_LENGTH } from "../../../core/schemas.ts";
import { kindOfStat, MAX_RATING, type StatValue } from "../../../core/stats.ts";
import { definitionOf, isPower, statsOf } from "../../../games/catalogue.ts";
import { type GameId, getGame, type Stat, type Stats } from "../../../games/index.ts";
import { parseStatField } from "../../../sheets/parse.ts";
import { shortName, storableImage } from "../../../storage/identity.ts";
import type { RuleSettings } from "../../../storage/stats.ts";
import { findText, t } from "../../../text/localize.ts";
import { statText } from "../../../text/stats.ts";
import { isStartScore, MAX_START_SCORE } from "../../../tournament/list-details.ts";
import { MAX_ENTRANTS } from "../../../tournament/types.ts";
import { choiceOptions, inFormOrder, isPowerOffered } from "../../forms/stat-fields.ts";
import { bonusFields, bonusTexts, type FieldTexts, parseBonus, parseTypedNumber } from "../../kit/fields.ts";
import type { OptionView } from "../../kit/views.ts";

/** What the GM can change of an entrant. The name, portrait and stats are a guest's only. */
export interface EditedEntrant {
  name: string;
  img: string;
  stats: Partial<Stats>;
  bonus: Bonus;
  startScore: number;
}

interface EntrantInputView {
  key: string;
  label: string;
  value: string;
  isFlag?: boolean;
  options?: OptionView[];
}

export interface EditorView {
  guest: { name: string; img: string } | null;
  fields: EntrantInputView[];
  bonus: EntrantInputView[];
  powers: { open: boolean; fields: EntrantInputView[] } | null;
}

export function parseStartScore(text: string, name: string): number {
  const score = parseTypedNumber(text);
  if (score === null || !isStartScore(score))
    throw new Refusal("bad-entrant-score", { name, max: MAX_START_SCORE });
  return score;
}

/** One line of an entrant's stats and standing bonus. */
export function entrantSummary({ stats, bonus }: EditedEntrant, gameId: GameId): string {
  const game = getGame(gameId);
  const isTelling = (stat: Stat): boolean =>
    game.stats[stat]?.isNeeded === true ||
    (Boolean(stats[stat]) && (isPower(stat) || game.stats[stat]?.fallback === 0));
  const shown = statsOf(gameId).filter(
    (stat) => isTelling(stat) && !game.resources.some(({ id }) => id === stat),
  );
  const texts = shown.flatMap((stat) => {
    const value = statText(stats[stat]);
    if (!isPower(stat)) return t("pool.part", { name: t(`stat.${stat}`), value });
    return stats[stat] === "none" ? [] : (findText("powerSummary", stat, { value }) ?? []);
  });
  return [...texts, ...bonusTexts(game, bonus)].join(", ");
}

/** The form for one entrant. It keeps what is typed until that is saved or cancelled. */
export class EntrantEditor {
  private texts: FieldTexts;
  private showsPowers = false;

  constructor(
    private entrant: EditedEntrant,
    private gameId: GameId,
    private options: { isGuest: boolean; hasStartScores: boolean; rules: RuleSettings["rules"] },
  ) {
    const { name, img, stats, bonus, startScore } = entrant;
    const textOf = (value: unknown): string =>
      value === true ? "on" : value === false ? "" : String(value ?? "");
    this.texts = {
      ...Object.fromEntries(
        Object.entries({ ...stats, ...bonus }).map(([key, value]) => [key, textOf(value)]),
      ),
      name,
      img,
      startScore: String(startScore),
    };
  }

  set(key: string, text: string): void {
    this.texts[key] = text;
  }

  togglePowers(): void {
    this.showsPowers = !this.showsPowers;
  }

  async browse(onPicked: () => void): Promise<void> {
    const callback = (path: string): void => {
      this.set("img", path);
      onPicked();
    };
    await new foundry.applications.apps.FilePicker.implementation({
      type: "image",
      current: this.texts.img,
      callback,
    }).browse();
  }

  view(): EditorView {
    const { isGuest, hasStartScores, rules } = this.options;
    const { name = "", img = "", startScore = "" } = this.texts;
    const stats = isGuest ? statsOf(this.gameId) : [];
    const powers = inFormOrder(stats.filter((stat) => isPowerOffered(stat, rules)));
    const score = hasStartScores
      ? [{ key: "startScore", label: t("column.startScore"), value: startScore }]
      : [];
    return {
      guest: isGuest ? { name, img } : null,
      fields: [...stats.filter((stat) => !isPower(stat)).map((stat) => this.statView(stat)), ...score],
      bonus: bonusFields(getGame(this.gameId), this.texts).map(({ part, ...field }) => ({
        key: part,
        ...field,
      })),
      powers:
        powers.length > 0
          ? { open: this.showsPowers, fields: powers.map((stat) => this.statView(stat)) }
          : null,
    };
  }

  private statView(stat: Stat): EntrantInputView {
    const [definition, value] = [definitionOf(stat), this.texts[stat] ?? ""];
    const options = choiceOptions(stat, value) ?? undefined;
    return { key: stat, label: t(`stat.${stat}`), value, isFlag: kindOfStat(definition) === "flag", options };
  }

  /** Refuses with the name of the entrant, and of the field that is wrong. */
  read(): EditedEntrant {
    const { entrant, texts, options } = this;
    const edited = {
      ...entrant,
      bonus: parseBonus(getGame(this.gameId), texts, entrant.name),
      startScore: options.hasStartScores
        ? parseStartScore(texts.startScore ?? "", entrant.name)
        : entrant.startScore,
    };
    if (!options.isGuest) return edited;
    const name = shortName(texts.name ?? "");
    if (!name) throw new Refusal("guest-name");
    const stats = Object.fromEntries(statsOf(this.gameId).flatMap((stat) => this.readStat(stat)));
    return { ...edited, name, img: storableImage(texts.img?.trim() ?? ""), stats };
  }

  /** A blank takes a power away. Any other stat needs its number. */
  private readStat(stat: Stat): [Stat, StatValue][] {
    const parsed = parseStatField(stat, this.texts[stat] ?? "");
    if (typeof parsed === "object") return [[stat, parsed.value]];
    const definition = definitionOf(stat);
    if (
      parsed === "missing" &&
      (isPower(stat) || kindOfStat(definition) !== "number" || !(stat in this.entrant.stats))
    )
      return [];
    const { min = 0, max = MAX_RATING } = definition;
    throw new Refusal("bad-whole", {
      name: t("entrant.value", { name: this.entrant.name, field: t(`stat.${stat}`) }),
      min,
      max,
    });
  }
}

/** Reads a line for each place. A blank line leaves its place without a prize. */
export function parsePrizes(text: string): string[] {
  const prizes = text
    .trimEnd()
    .split(/\r?\n/)
    .map((line) => line.trim());
  if (prizes.length > MAX_ENTRANTS || prizes.some(({ length }) => length > MAX_TEXT_LENGTH))
    throw new Refusal("too-many-prizes", { places: MAX_ENTRANTS, max: MAX_TEXT_LENGTH });
  return prizes.some(Boolean) ? prizes : [];
}
