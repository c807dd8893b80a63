import { at } from "../../core/lists.ts";
import { Refusal } from "../../core/refusal.ts";
import { askReferee } from "../../foundry/refereeing.ts";
import { tabletop } from "../../foundry/tabletop.ts";
import { isGameId, type Target } from "../../games/index.ts";
import type { Trainee } from "../../records/award.ts";
import { findLastClaim } from "../../records/claims.ts";
import type { ActorRecord } from "../../records/record.ts";
import {
  type ActorDoc,
  findActor,
  MAX_HOURS,
  nameOf,
  readTrainee,
  readRecord,
} from "../../referee/queries.ts";
import { shortName } from "../../storage/identity.ts";
import { findText, numberText, t } from "../../text/localize.ts";
import { askToClaim, askToMoveHours, targetPicker } from "../forms/hours.ts";
import { isFoldOpen, toggleFold } from "../kit/card-state.ts";
import { BaseWindow } from "../kit/base-window.ts";
import { askToConfirm } from "../kit/open.ts";
import type { Actions, Dataset } from "../kit/controls.ts";
import { template } from "../kit/templates.ts";
import { requireNumber } from "../kit/fields.ts";
import { isMine, mayObserve } from "../kit/viewer.ts";
import { optionsOf, type OptionView, portraitOf, type PortraitView } from "../kit/views.ts";
import { askForNewDay } from "../study/watching.ts";
import { findDailyGame, StudyPage, type StudyPageView } from "../study/study-page.ts";
import { type EntryView, entryView, opponentNames, type ResultsView, resultsView } from "./record-view.ts";
import { type TargetView, targetViews } from "./target-view.ts";

const PAGES = ["training", "results", "study", "history"] as const;
type Page = (typeof PAGES)[number];

/** The GM's correction. It holds only the fields that were edited, so that the others can change meanwhile. */
interface Correction {
  target: Target;
  tutored?: string;
  untutored?: string;
  note?: string;
}

interface HistoryLineView extends EntryView {
  id: string;
  options: OptionView[];
  /** The target whose claim the GM can undo. */
  undoes: Target | null;
}

interface RecordWindowView {
  name: string;
  portrait: PortraitView;
  isGM: boolean;
  isOwner: boolean;
  pages: OptionView[];
  training: (TargetView & { correction: Correction | null })[];
  /** The fold of the targets that have never had an hour. */
  unused: { open: boolean } | null;
  results: ResultsView | null;
  study: StudyPageView | null;
  history: { entries: HistoryLineView[] } | null;
}

/** An actor's training, results and history. */
export class RecordWindow extends BaseWindow<RecordWindowView> {
  static override DEFAULT_OPTIONS = BaseWindow.frameOptions("record.title", "fa-solid fa-chess-rook", 540);
  protected override template = template<RecordWindowView>("record/window");
  protected override topics = ["actors", "settings"] as const;

  private page: Page = "training";
  private correction: Correction | null = null;

  private study: StudyPage;

  constructor(private uuid: string) {
    super(`record-${uuid}`);
    this.study = new StudyPage(uuid);
  }

  private get actor(): ActorDoc {
    const actor = findActor(tabletop, this.uuid);
    if (!actor || !mayObserve(actor)) throw new Refusal("no-actor");
    return actor;
  }

  protected override syncWithWorld(): void {
    this.study.syncWith(readRecord(tabletop, this.actor));
  }

  protected override context(): RecordWindowView {
    const { actor } = this;
    const record = readRecord(tabletop, actor);
    const trainee = readTrainee(tabletop, actor, record);
    const targets = targetViews(actor, trainee);
    const hasPage = {
      training: targets.length > 0,
      results: true,
      study: findDailyGame(actor),
      history: true,
    };
    const pages = PAGES.filter((each) => hasPage[each]);
    const page = pages.includes(this.page) ? this.page : at(pages, 0);
    const name = nameOf(tabletop, actor);
    const showsUnused = isFoldOpen(this.id, "unused");
    return {
      unused: page === "training" && targets.some(({ isUnused }) => isUnused) ? { open: showsUnused } : null,
      name,
      portrait: portraitOf({ name, img: actor.img ?? "" }),
      isGM: game.user.isGM,
      isOwner: isMine(actor),
      pages: optionsOf(pages, page, (each) => t(`record.page.${each}`)),
      training:
        page === "training"
          ? targets
              .filter(({ isUnused }) => showsUnused || !isUnused)
              .map((view) => ({ ...view, correction: this.correctionView(view.target, record) }))
          : [],
      results: page === "results" ? resultsView(record) : null,
      study: page === "study" ? this.study.view(actor, record, this.searches) : null,
      history: page === "history" ? { entries: historyLines(actor, record, trainee) } : null,
    };
  }

  private correctionView(target: Target, { training }: ActorRecord): Correction | null {
    if (this.correction?.target !== target) return null;
    const { tutored, untutored } = training[target];
    return { tutored: numberText(tutored), untutored: numberText(untutored), note: "", ...this.correction };
  }

  protected override field(name: string, value: string, dataset: Dataset, isCommitted: boolean): unknown {
    if (this.page === "study") {
      const request = this.study.field(name, value, dataset, isCommitted);
      return request && this.whileBusy(() => askReferee(request), JSON.stringify(request));
    }
    if (name !== "training") return this.correction && Object.assign(this.correction, { [name]: value });
    return isCommitted && this.retarget(dataset.entry ?? "", value as Target);
  }

  private async retarget(entry: string, target: Target): Promise<void> {
    const request = await askToMoveHours(this.actor, entry, target);
    if (request) await this.whileBusy(() => askReferee(request), `${entry} ${target}`);
  }

  private async undoClaim(entry: string, target: Target): Promise<void> {
    const data = { name: nameOf(tabletop, this.actor), target: t(`target.${target}`) };
    if (await askToConfirm(t("record.undoClaim"), t("record.undoQuestion", data)))
      await askReferee({ type: "undo-claim", actor: this.uuid, target, entry });
  }

  protected override actions(): Actions {
    return {
      unused: () => toggleFold(this.id, "unused"),
      page: ({ value }) => (this.page = value as Page),
      claim: ({ value }) => this.whileBusy(() => askToClaim(this.actor, value as Target), value),
      undoClaim: ({ value, entry = "" }) =>
        this.whileBusy(() => this.undoClaim(entry, value as Target), entry),
      correct: ({ value }) => {
        this.correction = this.correction?.target === value ? null : { target: value as Target };
      },
      addOpponent: () => this.whileBusy(() => this.study.add(), "add"),
      newDay: askForNewDay,
      save: () => this.whileBusy(() => this.correct(), "correct"),
    };
  }

  private async correct(): Promise<void> {
    const { correction } = this;
    if (!correction) return;
    const [tutored, untutored] = (["tutored", "untutored"] as const).map((kind) => {
      const text = correction[kind];
      return text === undefined
        ? null
        : requireNumber(text, { name: t(`record.${kind}`), min: 0, max: MAX_HOURS });
    });
    const { target, note = "" } = correction;
    await askReferee({
      type: "correct-hours",
      actor: this.uuid,
      target,
      tutored,
      untutored,
      note: shortName(note),
    });
    this.correction = null;
  }
}

function historyLines(actor: ActorDoc, record: ActorRecord, { ratings }: Trainee): HistoryLineView[] {
  const names = opponentNames(record);
  return record.history.toReversed().map((entry) => {
    const { id, game: gameId } = entry;
    const target = entry.hours[0]?.target;
    const picker =
      isMine(actor) && target && isGameId(gameId) ? targetPicker(actor, gameId, ratings, id, target) : null;
    const undoes = game.user.isGM && target && findLastClaim(record, target) === entry ? target : null;
    const undone = entry.undoesClaim &&
      target && { what: t("record.undone"), detail: findText("target", target) ?? target };
    return { ...entryView(entry, names), ...undone, id, options: picker?.options ?? [], undoes };
  });
}
