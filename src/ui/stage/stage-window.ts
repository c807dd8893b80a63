import { headlineOf } from "../../foundry/match-text.ts";
import { tableRulingText } from "../../foundry/table-text.ts";
import { type CardView, fullCardView } from "../cards/game-view.ts";
import { gameViewOf, requireVisibleCard } from "../cards/viewer.ts";
import type { Placement } from "../detached.ts";
import { matchBeforeDice } from "../dice/rolling.ts";
import { sceneOf } from "../games/scenes.ts";
import { openWindow } from "../open.ts";
import { loadStageTemplates } from "../templates.ts";
import { BaseWindow } from "../windows/base-window.ts";
import { GameWindow } from "../windows/game-window.ts";

interface StageView extends CardView {
  /** Markup. */
  scene: string;
  /** What has just happened, for those who watch the board. */
  caption: string;
  /** What stands beside the title. */
  subtitle: string;
  isGM: boolean;
  onStage: true;
}

/** The sidebar stays in sight, where the screen is wide enough. */
const WIDTH = Math.min(1500, Math.max(940, window.innerWidth - 330));

/** A game laid out for watching. It is drawn from the card's own view, and so keeps the same secrets. */
export class StageWindow extends GameWindow {
  static override DEFAULT_OPTIONS = BaseWindow.frameOptions(
    "onStage.title",
    "fa-solid fa-masks-theater",
    WIDTH,
  );
  static override PARTS = BaseWindow.parts("stage");

  /** There is one stage, so a game that is shown takes the place of the last. */
  constructor(card: string) {
    super(card, "stage");
  }

  override async show(where?: Placement): Promise<void> {
    await loadStageTemplates();
    await super.show(where);
  }

  protected override showInstead(id: string): Promise<void> {
    return openWindow.stage(id);
  }

  protected override context(): StageView {
    const stored = requireVisibleCard(this.card);
    const match = matchBeforeDice(this.card) ?? stored.match;
    const view = fullCardView(stored, true);
    return {
      ...view,
      scene: sceneOf(match, gameViewOf(match)),
      onStage: true,
      caption: tableRulingText(match) || (view.ending?.verdict ?? view.lines.at(-1)?.text ?? view.names),
      title: headlineOf(match),
      subtitle: [match.title && view.title, view.tournament, view.stakes].filter(Boolean).join(" · "),
      isGM: game.user.isGM,
    };
  }
}
