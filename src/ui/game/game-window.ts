import { isVisibleHere } from "../../foundry/card-changes.ts";
import { tabletop } from "../../foundry/tabletop.ts";
import { findMatch } from "../../referee/queries.ts";
import { BaseWindow } from "../kit/base-window.ts";
import type { Actions, Dataset } from "../kit/controls.ts";
import { gamesInWindows } from "../kit/log-sight.ts";
import type { Placement } from "../kit/placement.ts";
import { onRedraw, redraw } from "../kit/redraw.ts";
import { template } from "../kit/templates.ts";
import { requireVisibleCard } from "../kit/viewer.ts";
import { gameHandlers } from "./actions.ts";
import { type CardView, fullCardView } from "./card-view.ts";

/** A window that shows one game, and takes its card's clicks. */
export abstract class BaseGameWindow<View extends object> extends BaseWindow<View> {
  protected override topics = ["cards", "local", "users", "actors", "settings", "tournaments"] as const;

  private stopFollowing?: () => void;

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
    return gameHandlers(this.card).actions();
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.stopFollowing = onRedraw((topic, id = "") => {
      const match = topic === "cards" && isVisibleHere(id) ? findMatch(tabletop, id) : null;
      if (match?.rematchOf === this.card && match.revision === 0) this.follow(id);
    });
  }

  /** A rematch takes the place of the game that it follows. */
  private follow(rematch: string): void {
    this.card = rematch;
    gamesInWindows.set(this.id, rematch);
    redraw("local", rematch);
  }

  protected override field(name: string, value: string, dataset: Dataset, isCommitted: boolean): unknown {
    return gameHandlers(this.card).field?.(name, value, dataset, isCommitted);
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.stopFollowing?.();
    gamesInWindows.delete(this.id);
    redraw("local", this.card);
  }
}

/** A game's card in a window of its own, where the chat log can't carry it off. */
export class GameWindow extends BaseGameWindow<CardView> {
  static override DEFAULT_OPTIONS = BaseWindow.frameOptions("title", "fa-solid fa-chess-board", 380);
  protected override template = template<CardView>("game/window");

  protected override context(): CardView {
    return fullCardView(requireVisibleCard(this.card), "window");
  }
}
