// The rules, as a window with a page for each game.

import { tabletop } from "../../foundry/tabletop.ts";
import { allGames, type GameId, getGame, type HouseRules, isGameId } from "../../games/index.ts";
import { readRuleSettings } from "../../referee/queries.ts";
import { findText, t } from "../../text/localize.ts";
import { DEFAULT_GAME, DEFAULT_TOURNAMENT_GAME } from "../games/index.ts";
import { BaseWindow } from "../kit/base-window.ts";
import type { Actions } from "../kit/controls.ts";
import { template } from "../kit/templates.ts";
import { optionsOf, type OptionView } from "../kit/views.ts";

type Chapter = GameId | "training" | "tournaments";

interface RulesView {
  game: GameId;
  pages: OptionView[];
  paragraphs: string[][];
  houseRules: { name: string; value: string | null }[];
}

/** Training follows the games that give it. */
function allChapters(): Chapter[] {
  const idsWhere = (trains: boolean): GameId[] =>
    allGames().flatMap((each) => (Boolean(each.trains) === trains ? each.id : []));
  return [...idsWhere(true), "training", ...idsWhere(false), "tournaments"];
}

export class RulesWindow extends BaseWindow<RulesView> {
  static override DEFAULT_OPTIONS = BaseWindow.frameOptions("rules.title", "fa-solid fa-book-open", 620);
  protected override template = template<RulesView>("settings/rules");
  protected override topics = ["settings"] as const;

  private chapter: Chapter;

  constructor(gameId?: GameId) {
    super("rules");
    this.chapter = isGameId(gameId) ? gameId : DEFAULT_GAME;
  }

  protected override context(): RulesView {
    const { chapter } = this;
    const { rules, training } = readRuleSettings(tabletop);
    const titleOf = (each: Chapter): string =>
      t(each === "training" || each === "tournaments" ? `rules.${each}` : `game.${each}.name`);
    return {
      game: isGameId(chapter) ? chapter : chapter === "tournaments" ? DEFAULT_TOURNAMENT_GAME : DEFAULT_GAME,
      pages: optionsOf(allChapters(), chapter, titleOf),
      // A paragraph is a heading, a bar and its text.
      paragraphs: t(`rules.text.${chapter}`, { ...training })
        .split("\n")
        .map((line) => line.split(" | ")),
      houseRules: (
        Object.keys(isGameId(chapter) ? getGame(chapter).houseRules : {}) as (keyof HouseRules)[]
      ).map((key) => ({
        name: t(`setting.${key}.name`),
        value: findText("ruleChoice", rules[key] ?? ""),
      })),
    };
  }

  protected override actions(): Actions {
    return { page: ({ value }) => (this.chapter = value as Chapter) };
  }
}
