import { Refusal } from "../../../core/refusal.ts";
import { reportErrors } from "../../../foundry/errors.ts";
import { askReferee } from "../../../foundry/refereeing.ts";
import { asDoc, tabletop } from "../../../foundry/tabletop.ts";
import type { GameId } from "../../../games/index.ts";
import { type Doc, hasPlayerOwner } from "../../../referee/queries.ts";
import type { RuleSettings } from "../../../storage/stats.ts";
import type { Tournament } from "../../../storage/tournament.ts";
import { t } from "../../../text/localize.ts";
import { charactersInFolder, charactersOf, sceneTokens, selectedTokens } from "../../forms/candidates.ts";
import { BaseWindow } from "../../kit/base-window.ts";
import type { Actions, Dataset } from "../../kit/controls.ts";
import { askToConfirm, openWindow } from "../../kit/open.ts";
import { template } from "../../kit/templates.ts";
import { actorDraft } from "../entrants/entrant-draft.ts";
import type { EditedEntrant } from "../entrants/entrant-editor.ts";
import { EntrantPicker } from "../entrants/entrant-picker.ts";
import { EntrantsWindow, type ListedEntrant } from "../entrants/entrants-window.ts";
import { type NewTournamentView, newTournamentView } from "./new-tournament-view.ts";
import { formOf, TournamentDraft } from "./tournament-draft.ts";

/** Typing is saved once it pauses for this long. */
const SAVE_AFTER_MS = 600;

/** Where the GM sets a tournament up. Its defaults start round 1 at the next click, and any change is saved as a draft. */
export class NewTournamentWindow extends EntrantsWindow<NewTournamentView> {
  static override DEFAULT_OPTIONS = BaseWindow.frameOptions("tournament.title", "fa-solid fa-trophy", 600);
  protected override template = template<NewTournamentView>("tournament/create/window");
  protected override topics = ["actors", "tournaments", "settings"] as const;

  private draft: TournamentDraft;
  /** The form as it was opened, or last sent to be saved. */
  private savedText: string | null = null;
  private saveTimer?: ReturnType<typeof setTimeout>;
  private newcomer = new EntrantPicker();

  constructor(stored: Tournament | null) {
    super("new-tournament");
    this.draft = new TournamentDraft(stored?.id ?? foundry.utils.randomID());
    if (stored) this.draft.form = stored.form ?? formOf(stored);
    else this.enterTokens();
  }

  private enterTokens(): void {
    const selected = selectedTokens();
    const tokens = selected.length > 0 ? selected : sceneTokens().filter(({ hidden }) => !hidden);
    // With no scene to take entrants from, it starts with the players' characters.
    const atHand = game.scenes.current
      ? tokens
      : game.actors.filter((actor) => hasPlayerOwner(tabletop, asDoc<Doc>(actor)));
    const entrants = charactersOf(atHand).map(({ uuid }) => actorDraft(uuid));
    this.draft.chooseGameFor(entrants);
    if (selected.length > 0) for (const entrant of entrants) this.draft.list.add(entrant);
    else this.draft.waiting = entrants;
  }

  protected override get gameId(): GameId {
    return this.draft.gameId;
  }

  protected override get rules(): RuleSettings["rules"] {
    return this.draft.rules;
  }

  protected override listed(): ListedEntrant[] {
    return this.draft.listed();
  }

  protected override roundLimit(): number | null {
    if (this.draft.list.drafts.some((each) => this.draft.faultOf(each))) throw new Refusal("cannot-rate");
    return this.draft.requireRoundLimit();
  }

  protected override seed(order: string[]): void {
    this.draft.list.seed(order);
  }

  protected override saveEntrant(id: string, edited: EditedEntrant): void {
    this.draft.saveEntrant(id, edited);
  }

  protected override syncWithWorld(): void {
    this.draft.admitReady();
    this.savedText ??= JSON.stringify(this.draft.form);
    clearTimeout(this.saveTimer);
    this.saveTimer = setTimeout(() => this.saveChanges(), SAVE_AFTER_MS);
  }

  /** Whether the form has changed since this was last asked. */
  private takeChanges(): boolean {
    clearTimeout(this.saveTimer);
    const before = this.savedText;
    this.savedText = JSON.stringify(this.draft.form);
    return before !== null && before !== this.savedText;
  }

  private saveChanges(): void {
    if (this.takeChanges()) void reportErrors(() => this.draft.save());
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    this.saveChanges();
  }

  protected override context(): NewTournamentView {
    const newcomer = this.newcomer.view(this.draft.list.actorUuids, this.searches);
    return newTournamentView(this.draft, this.entrantRows(), newcomer);
  }

  protected override field(name: string, value: string, dataset: Dataset, isCommitted: boolean): void {
    const { answers, list } = this.draft;
    const entrant = list.find(dataset.entrant);
    if (name === "game") this.stopEditing();
    if (name === "startScore" && entrant) entrant.startScore = value;
    else if (name === "folder" && isCommitted) this.addFolder(value);
    else if (name in answers) Object.assign(answers, { [name]: value });
    this.newcomer.field(name, value);
    this.editorField(name, value, dataset);
  }

  protected override drop(uuid: string): void {
    if (uuid.startsWith("Folder.")) this.addFolder(uuid.slice("Folder.".length));
    else this.draft.list.addOne(actorDraft(uuid));
  }

  private addFolder(id: string): void {
    this.draft.list.addAll(charactersInFolder(id).map(({ uuid }) => actorDraft(uuid)));
  }

  protected override actions(): Actions {
    const { draft, newcomer } = this;
    return {
      ...this.entrantActions(draft.hasStartScores),
      remove: ({ entrant }) => draft.list.remove(entrant),
      add: () => {
        draft.list.addOne(newcomer.read(draft.list.nthOf));
        newcomer.clear();
      },
      addPasted: () => draft.enterPasted(false),
      replacePasted: () => draft.enterPasted(true),
      more: () => (draft.showsMore = !draft.showsMore),
      resume: ({ value }) => openWindow.tournament(value).then(() => this.close()),
      discard: () => this.discard(),
      rules: () => openWindow.rules(draft.gameId),
      start: () => this.whileBusy(() => this.create(true)),
      preview: () => this.whileBusy(() => this.create(false)),
    };
  }

  private async create(start: boolean): Promise<void> {
    await this.finishEditing();
    const request = this.draft.requireRequest(start);
    this.takeChanges();
    await askReferee(request);
    await this.close();
    await openWindow.tournament(this.draft.id);
  }

  private async discard(): Promise<void> {
    if (!(await askToConfirm(t("tournament.discard"), t("confirm.discard")))) return;
    this.takeChanges();
    await askReferee({ type: "discard-draft", tournament: this.draft.id });
    await openWindow.newTournament();
  }
}
