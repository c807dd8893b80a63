import { type Target, TARGETS } from "../../engine/training/hours.ts";
import { actorAt } from "../../table/actors/players.ts";
import { recordOf } from "../../table/actors/records.ts";
import { MAX_HOURS, pupilOf } from "../../table/actors/training.ts";
import { Refusal } from "../../table/refusal.ts";
import { ask } from "../../table/relay/relay.ts";
import { shortName, t } from "../../table/text.ts";
import { uuidOf } from "../../table/versions.ts";
import { portraitOf } from "../cards/seats-view.ts";
import { targetPicker } from "../cards/training-view.ts";
import { type Actions, type Marks, optionsOf, typedNumber } from "../controls.ts";
import { entryView, resultsView, targetView } from "./record-view.ts";
import { Window } from "./window.ts";

const PAGES = ["training", "results", "history"] as const;

/** An actor's training, results and history. */
export class RecordWindow extends Window {
  static override DEFAULT_OPTIONS = Window.framed("record.title", "fa-solid fa-chess-rook", 540);
  static override PARTS = Window.parts("record");
  protected override topics = ["actors", "settings"] as const;

  private uuid: string;
  private page: (typeof PAGES)[number];
  /** The GM's correction, as typed so far. */
  private correction: { target: Target; tutored: string; untutored: string; note: string } | null = null;

  constructor(actor: Actor) {
    super(`record-${actor.uuid}`);
    this.uuid = uuidOf(actor);
    // A character of a world that has only Go has nothing to train.
    this.page = game.system.id.startsWith("l5r") ? "results" : "training";
  }

  private get actor(): Actor {
    const actor = actorAt(this.uuid);
    if (!actor?.testUserPermission(game.user, "OBSERVER")) throw new Refusal("no-actor");
    return actor;
  }

  protected override context(): object {
    const { actor, page, correction } = this;
    const record = recordOf(actor);
    const pupil = pupilOf(actor, record);
    const views = {
      training: () =>
        TARGETS.map((each) => ({
          ...targetView(each, pupil),
          correction: correction?.target === each && correction,
        })),
      results: () => resultsView(record),
      history: () => ({
        entries: record.history.toReversed().map((entry) => {
          const [award] = entry.hours;
          const picker =
            actor.isOwner &&
            award &&
            entry.game &&
            targetPicker(actor, entry.game, pupil.ratings, entry.id, award.target);
          return { ...entryView(entry), id: entry.id, options: picker && picker.options };
        }),
      }),
    };
    const name = shortName(actor.name);
    return {
      name,
      portrait: portraitOf({ name, img: actor.img ?? "" }),
      isGM: game.user.isGM,
      isOwner: actor.isOwner,
      pages: optionsOf(PAGES, page, (each) => t(`record.page.${each}`)),
      [page]: views[page](),
    };
  }

  protected override field(name: string, value: string, { entry = "" }: Marks, settled: boolean): unknown {
    if (name !== "training") return this.correction && Object.assign(this.correction, { [name]: value });
    return (
      settled &&
      this.submitting(() => ask({ type: "retarget", actor: this.uuid, entry, target: value as Target }))
    );
  }

  protected override actions(): Actions {
    return {
      page: ({ value }) => (this.page = value as typeof this.page),
      claim: ({ value }) =>
        this.submitting(() => ask({ type: "claim", actor: this.uuid, target: value as Target })),
      correct: ({ value }) => {
        const target = value as Target;
        const { tutored, untutored } = recordOf(this.actor).training[target];
        const typed = { target, tutored: String(tutored), untutored: String(untutored), note: "" };
        this.correction = this.correction?.target === target ? null : typed;
      },
      save: () => this.submitting(() => this.correct()),
    };
  }

  private async correct(): Promise<void> {
    if (!this.correction) return;
    const { target, note } = this.correction;
    const [tutored, untutored] = [
      typedNumber(this.correction.tutored) ?? 0,
      typedNumber(this.correction.untutored) ?? 0,
    ];
    if (Number.isNaN(tutored + untutored))
      throw new Refusal("bad-number", { name: t("record.hours"), min: 0, max: MAX_HOURS });
    await ask({ type: "correct-hours", actor: this.uuid, target, tutored, untutored, note: shortName(note) });
    this.correction = null;
  }
}
