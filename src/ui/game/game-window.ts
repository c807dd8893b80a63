import { BaseWindow } from "../kit/base-window.ts";
import type { Actions, Dataset } from "../kit/controls.ts";
import { gamesInWindows } from "../kit/log-sight.ts";
import { openWindow } from "../kit/open.ts";
import type { Placement } from "../kit/placement.ts";
import { redraw } from "../kit/redraw.ts";
import { template } from "../kit/templates.ts";
import { requireVisibleCard } from "../kit/viewer.ts";
import { gameHandlers } from "./actions.ts";
import { type CardView, fullCardView } from "./card-view.ts";

/** A window that shows one game, and takes its card's clicks. */
export abstract class BaseGameWindow<View extends object> extends BaseWindow<View> {
  protected override topics = ["cards", "local", "users", "actors", "settings", "tournaments"] as const;

  constructor(
    protected card: string,
    key = `game-${card}`,
  ) {
    super(key);
  }

  override async show(where?: Placement): Promise<void> {
    await super.show(where);
    gamesInWindows.set(this.id, this.card);
    redraw("local", this.card);
  }

  protected override actions(): Actions {
    return gameHandlers(this.card, (id) => this.showInstead(id)).actions();
  }

  /** A rematch takes the place of the game that it follows. */
  protected async showInstead(id: string): Promise<void> {
    await this.close({ animate: false });
    await openWindow.game(id);
  }

  protected override field(name: string, value: string, dataset: Dataset, isCommitted: boolean): unknown {
    return gameHandlers(this.card).field?.(name, value, dataset, isCommitted);
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    gamesInWindows.delete(this.id);
    redraw("local", this.card);
  }
}

/** A game's card in a window of its own, where the chat log can't carry it off. */
export class GameWindow extends BaseGameWindow<CardView> {
  static override DEFAULT_OPTIONS = BaseWindow.frameOptions("title", "fa-solid fa-chess-board", 380);
  protected override template = template<CardView>("game/window");

  protected override context(): CardView {
    return fullCardView(requireVisibleCard(this.card), true);
  }
}
