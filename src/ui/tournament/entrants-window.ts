import { at, fromKeys } from "../../core/lists.ts";
import { Refusal } from "../../core/refusal.ts";
import { reportErrors } from "../../foundry/refusals.ts";
import { t } from "../../foundry/text.ts";
import type { GameId } from "../../games/index.ts";
import type { RuleSettings } from "../../storage/common.ts";
import type { Actions, Dataset } from "../controls.ts";
import { openWindow } from "../open.ts";
import type { OptionView } from "../options.ts";
import { portraitOf, type PortraitView } from "../portrait.ts";
import { BaseWindow } from "../windows/base-window.ts";
import { type EditedEntrant, type EditorView, EntrantEditor, entrantSummary } from "./entrant-editor.ts";
import { Forecast, type ForecastInput } from "./forecast.ts";
import { bindSeedDragging } from "./seed-dragging.ts";

/** An entrant as the list shows them, whether they are still a draft or have entered. */
export interface ListedEntrant extends EditedEntrant {
  id: string;
  /** By which their actor's stats are opened. Null for a guest. */
  uuid: string | null;
}

export interface EntrantRowView {
  id: string;
  seed: number;
  name: string;
  portrait: PortraitView;
  /** Their stats, and any bonus. */
  summary: string;
  chance: string;
  labels: Record<"up" | "down" | "remove" | "edit" | "startScore" | "attendance", string>;
  editor: EditorView | null;
  fault?: string | null;
  /** Where the row has a field for it. */
  startScore?: { value: string };
  attendances?: OptionView[];
}

export interface EntrantListView {
  rows: EntrantRowView[];
  heading: string;
  canSeed: boolean;
  canEdit: boolean;
  canRemove: boolean;
}

/** What the two windows that list a tournament's entrants share: seeding, editing, and the chances of the title. */
export abstract class EntrantsWindow extends BaseWindow {
  protected forecast = new Forecast(() => this.refresh());
  private editing: { id: string; editor: EntrantEditor } | null = null;

  protected abstract get gameId(): GameId;
  protected abstract get rules(): RuleSettings["rules"];
  protected abstract listed(): ListedEntrant[];
  /** Null while the entrants can't play. */
  protected abstract forecastInput(): ForecastInput | null;
  protected abstract seed(order: string[]): unknown;
  protected abstract saveEntrant(id: string, edited: EditedEntrant): unknown;

  protected entrantRows(): EntrantRowView[] {
    const listed = this.listed();
    const chances = this.forecast.chanceTexts(listed.map(({ id }) => id));
    return listed.map((entrant, index) => {
      const { id, name } = entrant;
      return {
        id,
        seed: index + 1,
        name,
        portrait: portraitOf(entrant),
        summary: entrantSummary(entrant, this.gameId),
        chance: chances[index] ?? "",
        labels: fromKeys(["up", "down", "remove", "edit", "startScore", "attendance"], (key) =>
          t(`entrant.${key}`, { name }),
        ),
        editor: this.editing?.id === id ? this.editing.editor.view() : null,
      };
    });
  }

  protected editorField(name: string, value: string, { key = "" }: Dataset): void {
    if (name === "edit") this.editing?.editor.set(key, value);
  }

  /** Saves the open editor, so that nothing typed in it is lost by going on. */
  protected async finishEditing(): Promise<void> {
    const { editing } = this;
    if (editing && this.listed().some(({ id }) => id === editing.id))
      await this.saveEntrant(editing.id, editing.editor.read());
    if (this.editing === editing) this.editing = null;
  }

  protected stopEditing(): void {
    this.editing = null;
  }

  private move(id: string, to: number): unknown {
    const order = this.listed().map((each) => each.id);
    return (
      order.includes(id) && to in order && this.seed(order.filter((each) => each !== id).toSpliced(to, 0, id))
    );
  }

  private async seedByStrength(): Promise<void> {
    const input = this.forecastInput();
    if (!input) throw new Refusal("cannot-rate");
    const strengths = await this.forecast.strengthsOf(input);
    if (!strengths) throw new Refusal("stale");
    const rated = input.schedule.entrants.map(({ id }, index) => ({ id, strength: at(strengths, index) }));
    await this.seed(rated.sort((a, b) => b.strength - a.strength).map(({ id }) => id));
  }

  protected entrantActions(hasStartScores: boolean): Actions {
    const indexOf = (id: string): number => this.listed().findIndex((each) => each.id === id);
    return {
      up: ({ entrant = "" }) => this.move(entrant, indexOf(entrant) - 1),
      down: ({ entrant = "" }) => this.move(entrant, indexOf(entrant) + 1),
      shuffle: () =>
        this.seed(
          this.listed()
            .map(({ id }) => ({ id, lot: Math.random() }))
            .sort((a, b) => a.lot - b.lot)
            .map(({ id }) => id),
        ),
      byStrength: () => this.whileBusy(() => this.seedByStrength(), "seed"),
      edit: async ({ entrant: id = "" }) => {
        const wasOpen = this.editing?.id === id;
        await this.finishEditing();
        const entrant = this.listed()[indexOf(id)];
        if (entrant && !wasOpen)
          this.editing = {
            id,
            editor: new EntrantEditor(entrant, this.gameId, {
              isGuest: !entrant.uuid,
              hasStartScores,
              rules: this.rules,
            }),
          };
      },
      saveEntrant: () => this.finishEditing(),
      cancelEdit: () => this.stopEditing(),
      powers: () => this.editing?.editor.togglePowers(),
      browse: () => this.editing?.editor.browse(() => this.refresh()),
      stats: ({ entrant = "" }) => openWindow.stats(this.listed()[indexOf(entrant)]?.uuid ?? "", this.gameId),
    };
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    bindSeedDragging(this.element, async (id, to) => {
      await reportErrors(() => this.move(id, to));
      this.refresh();
    });
    await super._onFirstRender(context, options);
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.forecast.follow(null);
  }
}
