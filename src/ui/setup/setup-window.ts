import { at, fromKeys, keysOf } from "../../core/lists.ts";
import { Refusal } from "../../core/refusal.ts";
import { askReferee } from "../../foundry/refereeing.ts";
import { save } from "../../foundry/saves.ts";
import { tabletop } from "../../foundry/tabletop.ts";
import type { GameId, Target } from "../../games/index.ts";
import { isKnownTo, requireCharacter } from "../../referee/queries.ts";
import { pickerDrawer } from "../forms/actor-picker.ts";
import { actorlessAtHand, charactersAtHand, charactersOf } from "../forms/candidates.ts";
import { BaseWindow } from "../kit/base-window.ts";
import type { Actions, Dataset } from "../kit/controls.ts";
import { keepInSight, openWindow } from "../kit/open.ts";
import { template } from "../kit/templates.ts";
import { SetupDraft } from "./setup-draft.ts";
import { type SetupView, setupView } from "./setup-view.ts";

/** What the Gateway and Go macros open: who plays what, and with which stats. */
export class SetupWindow extends BaseWindow<SetupView> {
  static override DEFAULT_OPTIONS = BaseWindow.frameOptions("setup.title", "fa-solid fa-chess-board", 660);
  protected override template = template<SetupView>("setup/window");
  protected override topics = ["actors", "cards", "settings", "users"] as const;

  private draft: SetupDraft;
  private actorless = actorlessAtHand();

  constructor(gameId: GameId, first?: string) {
    super(`setup-${gameId}`);
    const characters = charactersOf([{ uuid: first ?? null }, ...charactersAtHand()]);
    this.draft = new SetupDraft(
      gameId,
      characters.map(({ uuid }) => uuid),
    );
  }

  protected override syncWithWorld(): void {
    this.draft.editUnready();
  }

  protected override context(): SetupView {
    return setupView(this.draft, this.actorless, pickerDrawer(this.searches));
  }

  protected override field(name: string, value: string, dataset: Dataset, isCommitted: boolean): unknown {
    const { draft } = this;
    if (name in draft.answers) return Object.assign(draft.answers, { [name]: value });
    const index = Number(dataset.seat);
    const seat = draft.seats[index];
    if (!seat) return undefined;
    if (name === "who") return isCommitted && draft.seat(index, value);
    if (name === "standing") return (seat.bonusTexts[dataset.part ?? ""] = value);
    if (name === "builtIn") return (seat.builtIn = Boolean(value));
    const actor = name === "training" && isCommitted ? seat.editor.character?.actor : null;
    return actor
      ? save.target(actor, draft.gameId, value as Target)
      : seat.editor.field(name, value, dataset, isCommitted, draft.gameId);
  }

  protected override drop(uuid: string, dataset: Dataset): void {
    const character = requireCharacter(tabletop, uuid);
    if (!isKnownTo(tabletop, character, tabletop.user())) throw new Refusal("no-actor");
    const { seats } = this.draft;
    const empty = seats.findIndex(({ editor }) => !editor.pick);
    this.draft.seat(
      dataset.seat ? Number(dataset.seat) : empty < 0 ? seats.length - 1 : empty,
      character.uuid,
    );
  }

  protected override actions(): Actions {
    const { draft } = this;
    const onSeat = (action: string) => (dataset: Dataset) =>
      draft.seats[Number(dataset.seat)]?.editor.actions(draft.gameId)[action]?.(dataset);
    return {
      ...fromKeys(keysOf(at(draft.seats, 0).editor.actions(draft.gameId)), onSeat),
      variant: ({ value }) => (draft.gameId = value as GameId),
      edit: (dataset) => {
        const seat = draft.seats[Number(dataset.seat)];
        if (seat) seat.isEditing = !seat.isEditing;
      },
      more: () => (draft.showsMore = !draft.showsMore),
      addSeat: () => draft.addSeat(),
      removeSeat: ({ seat }) => draft.removeSeat(Number(seat)),
      rules: () => openWindow.rules(draft.gameId),
      game: ({ value = "" }) => openWindow.game(value).then(() => this.close()),
      downtime: () => openWindow.downtime(draft.gameId).then(() => this.close()),
      start: () => this.whileBusy(() => this.start()),
    };
  }

  private async start(): Promise<void> {
    const id = await askReferee(await this.draft.requireRequest());
    await this.close();
    await keepInSight(id);
  }
}
