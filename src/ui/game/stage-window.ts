import { tabletop } from "../../foundry/tabletop.ts";
import { narrowToRow } from "../../storage/match.ts";
import { headlineOf, stakesText } from "../../text/match.ts";
import { tableRulingText } from "../../text/tournament.ts";
import { presenterOf } from "../games/index.ts";
import { BaseWindow } from "../kit/base-window.ts";
import { template } from "../kit/templates.ts";
import { requireVisibleCard } from "../kit/viewer.ts";
import { type CardView, fullCardView } from "./card-view.ts";
import { BaseGameWindow } from "./game-window.ts";
import { matchBeforeDice } from "./rolling.ts";
import { gameViewOf } from "./seats-view.ts";

interface StageView extends CardView {
  /** Markup. */
  scene: string;
  /** What has just happened, for those who watch the board. */
  caption: string;
  /** What stands beside the title. */
  subtitle: string;
  isGM: boolean;
}

/** The sidebar stays in sight, where the screen is wide enough. */
const WIDTH = Math.min(1500, Math.max(940, window.innerWidth - 330));

/** A game laid out for watching. It is drawn from the card's own view, and so keeps the same secrets. */
export class StageWindow extends BaseGameWindow<StageView> {
  static override DEFAULT_OPTIONS = BaseWindow.frameOptions(
    "onStage.title",
    "fa-solid fa-masks-theater",
    WIDTH,
  );
  protected override template = template<StageView>("game/stage");

  /** There is one stage, so a game that is shown takes the place of the last. */
  constructor(card: string) {
    super(card, "stage");
  }

  protected override context(): StageView {
    const stored = requireVisibleCard(this.card);
    const match = matchBeforeDice(this.card) ?? stored.match;
    const view = fullCardView(stored, "stage");
    return {
      ...view,
      scene: presenterOf(match.game).scene(narrowToRow(match, 0).match, gameViewOf(match)),
      caption:
        tableRulingText(tabletop, match) || (view.ending?.verdict ?? view.lines.at(-1)?.text ?? view.names),
      title: headlineOf(match),
      subtitle: [match.title && view.title, view.tournament, stakesText(match)].filter(Boolean).join(" · "),
      isGM: game.user.isGM,
    };
  }
}
