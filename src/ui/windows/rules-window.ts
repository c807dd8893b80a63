import type { HouseRules } from "../../engine/house-rules.ts";
import type { Game } from "../../engine/stats.ts";
import { currentCustoms } from "../../table/settings.ts";
import { t } from "../../table/text.ts";
import { type Actions, optionsOf } from "../controls.ts";
import { Window } from "./window.ts";

/** Each chapter, with the house rules that bear on it. */
const CHAPTERS = {
  gateway: ["tiedDefence", "doubleBotch"],
  "hunting-cat": ["tiedDefence", "doubleBotch"],
  "guardian-gate": ["tiedDefence", "doubleBotch"],
  "spirit-frog": ["frogBanks"],
  training: [],
  go: ["goTie"],
  tournaments: [],
} as const satisfies Record<string, readonly (keyof HouseRules)[]>;
type Chapter = keyof typeof CHAPTERS;

export class RulesWindow extends Window {
  static override DEFAULT_OPTIONS = Window.framed("rules.title", "fa-solid fa-book-open", 620);
  static override PARTS = Window.parts("rules");
  protected override topics = ["settings"] as const;

  private chapter: Chapter;

  constructor(played: Game) {
    super("rules");
    this.chapter = played in CHAPTERS ? played : "gateway";
  }

  protected override context(): object {
    const { chapter } = this;
    const { rules, training } = currentCustoms();
    const titleOf = (each: Chapter): string =>
      t(each === "training" || each === "tournaments" ? `rules.${each}` : `game.${each}.name`);
    return {
      game: chapter === "go" || chapter === "tournaments" ? "go" : "gateway",
      pages: optionsOf(Object.keys(CHAPTERS) as Chapter[], chapter, titleOf),
      // A paragraph is a heading, a bar and its text.
      paragraphs: t(`rules.text.${chapter}`, { ...training })
        .split("\n")
        .map((line) => line.split(" | ")),
      houseRules: CHAPTERS[chapter].map((key) => ({
        name: t(`setting.${key}.name`),
        value: t(`ruleChoice.${rules[key]}`),
      })),
    };
  }

  protected override actions(): Actions {
    return { page: ({ value }) => (this.chapter = value as Chapter) };
  }
}
