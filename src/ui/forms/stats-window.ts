import type { GameId } from "../../games/index.ts";
import { t } from "../../text/localize.ts";
import { BaseWindow } from "../kit/base-window.ts";
import type { Actions, Dataset } from "../kit/controls.ts";
import { template } from "../kit/templates.ts";
import { type SeatEditorView, seatEditorView } from "./seat-editor-view.ts";
import { SeatEditor } from "./seat-editor.ts";

interface StatsWindowView {
  game: GameId;
  editor: SeatEditorView;
  done: string;
}

/** One actor's stats for a game, for when they are needed away from the set-up dialog. */
export class StatsWindow extends BaseWindow<StatsWindowView> {
  static override DEFAULT_OPTIONS = BaseWindow.frameOptions("seat.title", "fa-solid fa-pen", 360);
  protected override template = template<StatsWindowView>("forms/stats");
  protected override topics = ["actors", "settings"] as const;

  private editor: SeatEditor;

  /** `sitDown` is what the stats were wanted for. */
  constructor(
    uuid: string,
    private gameId: GameId,
    private sitDown?: (sheet?: string) => Promise<void>,
    offersToken = false,
  ) {
    super(`stats-${uuid}`);
    this.editor = new SeatEditor(uuid, offersToken);
  }

  protected override context(): StatsWindowView {
    const done = t(this.sitDown ? "seat.sitDown" : "seat.done");
    return { game: this.gameId, editor: seatEditorView(this.editor, this.gameId), done };
  }

  protected override field(name: string, value: string, dataset: Dataset, isCommitted: boolean): unknown {
    return this.editor.field(name, value, dataset, isCommitted, this.gameId);
  }

  protected override actions(): Actions {
    const done = async (): Promise<void> => {
      if (this.sitDown) {
        await this.editor.requirePlayer(this.gameId);
        await this.sitDown(this.editor.sheet(this.gameId));
      }
      await this.close();
    };
    return { ...this.editor.actions(this.gameId), done: () => this.whileBusy(done) };
  }
}
