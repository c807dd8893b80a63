import { at } from "../../core/lists.ts";
import { Refusal } from "../../core/refusal.ts";
import { askReferee } from "../../foundry/refereeing.ts";
import { save } from "../../foundry/saves.ts";
import { tabletop } from "../../foundry/tabletop.ts";
import { type GameId, isGameId, type Target } from "../../games/index.ts";
import { findCharacter, requireCharacter, requireOwner } from "../../referee/queries.ts";
import type { DowntimeForm } from "../../storage/actor.ts";
import { shortName } from "../../storage/identity.ts";
import { pickerDrawer } from "../forms/actor-picker.ts";
import { BaseWindow } from "../kit/base-window.ts";
import type { Actions, Dataset } from "../kit/controls.ts";
import { keepInSight, openWindow } from "../kit/open.ts";
import { template } from "../kit/templates.ts";
import { openingForm, requireDowntimeRequest } from "./downtime-draft.ts";
import { type DowntimeView, downtimeWindowView } from "./downtime-view.ts";

/** Downtime for a party: a row for each character, and how long they train. */
export class DowntimeWindow extends BaseWindow<DowntimeView> {
  static override DEFAULT_OPTIONS = BaseWindow.frameOptions(
    "downtime.window",
    "fa-solid fa-hourglass-half",
    700,
  );
  protected override template = template<DowntimeView>("setup/downtime");
  protected override topics = ["actors", "settings", "users"] as const;

  private draft: DowntimeForm;
  private isPrivate = false;

  constructor(private gameId: GameId) {
    super("downtime");
    this.draft = openingForm(gameId);
  }

  protected override context(): DowntimeView {
    return downtimeWindowView(this.draft, this.gameId, this.isPrivate, pickerDrawer(this.searches));
  }

  protected override field(name: string, value: string, { seat }: Dataset, isCommitted: boolean): void {
    const { draft } = this;
    if (name === "weeks" || name === "gamesPerWeek") draft[name] = shortName(value);
    if (name === "untilDot") draft.untilDot = Boolean(value);
    if (name === "private") this.isPrivate = Boolean(value);
    if (!isCommitted) return;
    const row = draft.rows[Number(seat)];
    if (!row) return name === "who" && value ? this.drop(value) : undefined;
    if (name === "who") row.tutor = value;
    if (name === "game" && isGameId(value)) row.game = value;
    if (name === "target") row.target = value as Target;
  }

  /** A new row has the game and the tutor of the row above. */
  protected override drop(uuid: string): void {
    const { rows } = this.draft;
    const { actor, name, uuid: who } = requireCharacter(tabletop, uuid);
    requireOwner(tabletop, actor, tabletop.user());
    const isActor = (pick: string): boolean => findCharacter(tabletop, pick)?.actor === actor;
    if (rows.some((row) => isActor(row.who))) throw new Refusal("same-actor", { name });
    const { game: gameId = this.gameId, tutor = "" } = rows.at(-1) ?? {};
    rows.push({ who, game: gameId, tutor: isActor(tutor) ? "" : tutor, target: null });
    this.searches.add = "";
  }

  protected override actions(): Actions {
    const { rows } = this.draft;
    return {
      remove: ({ seat }) => rows.splice(Number(seat), 1),
      stats: ({ value = "", seat }) => openWindow.stats(value, at(rows, Number(seat)).game),
      start: () => this.whileBusy(() => this.start()),
    };
  }

  private async start(): Promise<void> {
    const id = await askReferee(requireDowntimeRequest(this.draft, this.isPrivate));
    await this.close();
    await keepInSight(id);
    await save.lastDowntime(this.draft);
  }
}
