import { at, fromKeys, isSame } from "../../../core/lists.ts";
import { Refusal } from "../../../core/refusal.ts";
import { reportErrors } from "../../../foundry/errors.ts";
import { yieldToBrowser } from "../../../foundry/yield.ts";
import type { GameId } from "../../../games/index.ts";
import type { RuleSettings } from "../../../storage/stats.ts";
import { t } from "../../../text/localize.ts";
import { estimateStrengths } from "../../../tournament/strength.ts";
import { BaseWindow } from "../../kit/base-window.ts";
import type { Actions, Dataset } from "../../kit/controls.ts";
import { openWindow } from "../../kit/open.ts";
import { type OptionView, portraitOf, type PortraitView } from "../../kit/views.ts";
import { type EditedEntrant, type EditorView, EntrantEditor, entrantSummary } from "./entrant-editor.ts";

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

  labels: Record<"up" | "down" | "remove" | "edit" | "startScore" | "attendance", string>;
  editor: EditorView | null;
  fault?: string | null;
  /** Where the row has a field for it. */
  startScore?: { value: string };
  attendances?: OptionView[];
  /** For a guest who has entered: the label of the button that makes them an actor. */
  makeActor?: string | null;
}

export interface EntrantListView {
  rows: EntrantRowView[];
  heading: string;
  canSeed: boolean;
  canEdit: boolean;
  canRemove: boolean;
}

/** What the two windows that list a tournament's entrants share: seeding and editing. */
export abstract class EntrantsWindow<View extends object> extends BaseWindow<View> {
  private editing: { id: string; editor: EntrantEditor } | null = null;

  protected abstract get gameId(): GameId;
  protected abstract get rules(): RuleSettings["rules"];
  protected abstract listed(): ListedEntrant[];
  /** Throws while the entrants can't play. */
  protected abstract roundLimit(): number | null;
  protected abstract seed(order: string[]): unknown;
  protected abstract saveEntrant(id: string, edited: EditedEntrant): unknown;

  protected entrantRows(): EntrantRowView[] {
    return this.listed().map((entrant, index) => {
      const { id, name } = entrant;
      return {
        id,
        seed: index + 1,
        name,
        portrait: portraitOf(entrant),
        summary: entrantSummary(entrant, this.gameId),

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
    const listed = this.listed();
    const setup = { game: this.gameId, rules: this.rules, roundLimit: this.roundLimit() };
    const work = estimateStrengths(
      setup,
      listed.map(({ stats, bonus }) => ({ stats, bonus })),
    );
    let step = work.next();
    for (; !step.done; step = work.next()) await yieldToBrowser();
    const strengths = step.value;
    if (!isSame(listed, this.listed())) throw new Refusal("stale");
    const rated = listed.map(({ id }, index) => ({ id, strength: at(strengths, index) }));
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
}

/** Tells a dragged row from a dragged actor. */
const DRAG_TYPE = "application/x-gateway-and-go-entrant";

/** Lets a row of the list of entrants be dragged onto another. `onMove` gets its id, and that row's index. */
function bindSeedDragging(root: HTMLElement, onMove: (id: string, to: number) => unknown): void {
  const findRow = ({ target }: DragEvent): HTMLElement | null =>
    (target as Element).closest?.<HTMLElement>("li[data-entrant]") ?? null;
  root.addEventListener("dragstart", (event) => {
    const id = findRow(event)?.dataset.entrant;
    if (id && (event.target as HTMLElement).draggable) event.dataTransfer?.setData(DRAG_TYPE, id);
  });
  root.addEventListener("drop", (event) => {
    const [id, row] = [event.dataTransfer?.getData(DRAG_TYPE), findRow(event)];
    if (!id) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (row) onMove(id, Number(row.dataset.seed) - 1);
  });
}
