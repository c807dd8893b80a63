// The GM's page of a tournament's field: the list by seed, and beside it the set-up and the ways to add to it.

import { at, fromKeys, isSame } from "../../core/lists.ts";
import { orRefusal, Refusal } from "../../core/refusal.ts";
import { PRESETS } from "../../core/stats.ts";
import { tabletop } from "../../foundry/tabletop.ts";
import { yieldToBrowser } from "../../foundry/yield.ts";
import { isPower, statsOf } from "../../games/catalogue.ts";
import { type GameId, getGame, type Stat } from "../../games/index.ts";
import { readyEntrant, seatEntrant } from "../../referee/queries.ts";
import { type Entrant, entrantOf, type Tournament } from "../../storage/tournament.ts";
import { t, tCount } from "../../text/localize.ts";
import { refusalText } from "../../text/refusals.ts";
import { powerText, statText } from "../../text/stats.ts";
import { hasKnockoutBegun, isKnockoutRound, isOver } from "../../tournament/schedule.ts";
import { estimateStrengths } from "../../tournament/strength.ts";
import { attendanceOf, ATTENDANCES, MAX_ENTRANTS, withAttendance } from "../../tournament/types.ts";
import { askToMakeActor } from "../forms/guest-actor.ts";
import type { Searches } from "../kit/base-window.ts";
import { isFoldOpen } from "../kit/card-state.ts";
import type { Actions, Dataset } from "../kit/controls.ts";
import { bonusTexts } from "../kit/fields.ts";
import { optionsOf, type OptionView } from "../kit/views.ts";
import { Adding, type AddingView } from "./adding.ts";
import type { TournamentEdits } from "./edits.ts";
import { EntrantEditor, type EntrantEditorView, typeStartScore } from "./entrant-editor.ts";
import { SetUp, type SetUpView } from "./set-up.ts";
import { faceFrom, type FaceView } from "./tables-view.ts";

interface EntrantRowView {
  id: string;
  seed: number;
  face: FaceView;
  /** Their stats, and any bonus. */
  summary: string;
  note: string;
  fault: string | null;
  labels: Record<"up" | "down" | "remove" | "edit" | "startScore" | "attendance", string>;
  startScore: { value: string } | null;
  attendances: OptionView[];
  /** The label of the button that makes a guest an actor. */
  makeActor: string | null;
  editor: EntrantEditorView | null;
}

export interface EntrantsPageView extends SetUpView {
  heading: string;
  rows: EntrantRowView[];
  canSeed: boolean;
  canEdit: boolean;
  /** Empty unless someone lacks stats. */
  levels: OptionView[];
  hint: string;
  adding: AddingView | null;
  showsMore: boolean;
}

/** An entrant with the stats that they would sit down with now, or why they can't. */
function readEntrant(tournament: Tournament, entrant: Entrant): Entrant | Refusal {
  if (tournament.isDraft) return orRefusal(() => readyEntrant(tabletop, tournament, entrant));
  return entrant.actor ? { ...entrant, stats: seatEntrant(tabletop, tournament, entrant).stats } : entrant;
}

function summaryOf({ stats, bonus }: Entrant, gameId: GameId): string {
  const game = getGame(gameId);
  const textOf = (stat: Stat): string | null => {
    const { isNeeded, fallback } = game.stats[stat] ?? {};
    if (stat === "clan" || game.resources.some(({ id }) => id === stat)) return null;
    if (isPower(stat)) return powerText(stat, stats[stat]);
    return isNeeded || (fallback === 0 && stats[stat])
      ? t("pool.part", { name: t(`stat.${stat}`), value: statText(stats[stat]) })
      : null;
  };
  return [...statsOf(gameId).flatMap((stat) => textOf(stat) ?? []), ...bonusTexts(game, bonus)].join(", ");
}

export class EntrantsPage {
  readonly adding: Adding;
  private setUp: SetUp;
  private opened: EntrantEditor | null = null;

  constructor(private edits: TournamentEdits) {
    this.adding = new Adding(edits);
    this.setUp = new SetUp(edits);
  }

  private get editor(): EntrantEditor | null {
    return this.edits.tournament.entrants.some(({ id }) => id === this.opened?.id) ? this.opened : null;
  }

  view(searches: Searches): EntrantsPageView {
    const { tournament, viewId } = this.edits;
    const { entrants, rounds, isDraft, preset } = tournament;
    const listed = entrants
      .slice(0, MAX_ENTRANTS + 1)
      .map((entrant) => ({ entrant, read: readEntrant(tournament, entrant) }));
    const lacksStats = listed.some(({ read }) => read instanceof Refusal && read.code === "missing-stats");
    const hasEnded = isOver(tournament);
    return {
      ...this.setUp.view(),
      heading: tCount("tournament.entrants", entrants.length),
      rows: listed.map(({ entrant, read }, index) => this.rowView(entrant, read, index)),
      canSeed: rounds.length === 0 && entrants.length > 1,
      canEdit: !hasEnded,
      levels:
        isDraft && (lacksStats || preset)
          ? optionsOf(["", ...PRESETS], preset ?? "", (each) =>
              t(each ? `preset.${each}` : "tournament.noPreset"),
            )
          : [],
      hint: isDraft ? "" : t(hasEnded ? "refusal.standings-final" : "tournament.attendanceHint"),
      adding: hasEnded || hasKnockoutBegun(tournament) ? null : this.adding.view(searches),
      showsMore: isFoldOpen(viewId, "more"),
    };
  }

  private rowView(entrant: Entrant, read: Entrant | Refusal, index: number): EntrantRowView {
    const { edits, editor } = this;
    const { tournament } = edits;
    const { id, name, note, actor, startScore } = entrant;
    const absences = ATTENDANCES.filter(
      (each) =>
        each === "withdrawn" ||
        (each === "sits-out" && !isKnockoutRound(tournament, tournament.rounds.length)),
    );
    const isOpen = editor?.id === id;
    return {
      id,
      seed: index + 1,
      face: faceFrom(read instanceof Refusal ? entrant : read),
      summary: read instanceof Refusal ? "" : summaryOf(read, tournament.game),
      note,
      fault: read instanceof Refusal && !isOpen ? refusalText(read) : null,
      labels: fromKeys(["up", "down", "remove", "edit", "startScore", "attendance"], (key) =>
        t(`entrant.${key}`, { name }),
      ),
      startScore:
        tournament.format === "mcmahon" && !isOver(tournament)
          ? { value: edits.textOf(`${id}:startScore`, startScore || "") }
          : null,
      attendances: tournament.isDraft
        ? []
        : optionsOf(absences, attendanceOf(entrant), (each) => t(`attendance.${each}`)),
      makeActor: actor || tournament.isDraft ? null : t("rivals.makeActor", { name }),
      editor: isOpen ? editor.view() : null,
    };
  }

  field(name: string, value: string, dataset: Dataset, isCommitted: boolean): unknown {
    if (name === "game") this.opened = null;
    if (name === "startScore") return typeStartScore(this.edits, dataset.entrant ?? "", value, isCommitted);
    return Promise.all([
      this.editor?.field(name, value, dataset, isCommitted),
      this.setUp.field(name, value, dataset, isCommitted),
      this.adding.field(name, value, isCommitted),
    ]);
  }

  /** Throws the first thing that was typed and can't be saved. */
  async saveTyped(): Promise<void> {
    await this.editor?.saveTyped();
    await this.edits.saveAll();
  }

  actions(): Actions {
    const { edits } = this;
    return {
      ...this.editor?.actions(),
      ...this.adding.actions(),
      up: ({ entrant = "" }) => this.move(entrant, (from) => from - 1),
      down: ({ entrant = "" }) => this.move(entrant, (from) => from + 1),
      shuffle: () => edits.inTurn(() => this.seedBy(edits.tournament.entrants.map(() => -Math.random()))),
      byStrength: () => edits.inTurn(() => this.seedByStrength(), "seed"),
      edit: async ({ entrant = "" }) => {
        await this.saveTyped();
        this.opened = this.editor?.id === entrant ? null : new EntrantEditor(edits, entrant);
      },
      remove: ({ entrant = "" }) => {
        edits.forget((key) => key.startsWith(`${entrant}:`));
        return edits.request({ type: "remove-entrant", entrant });
      },
      attendance: (dataset) => this.toggleAttendance(dataset),
      makeActor: ({ entrant = "" }) => {
        this.opened = null;
        const seat = (actor: string): Promise<void> => edits.request({ type: "enter-actor", entrant, actor });
        return askToMakeActor(
          entrantOf(edits.tournament, entrant),
          edits.tournament.game,
          "tournament",
          seat,
        );
      },
    };
  }

  move(id: string, to: (from: number) => number): Promise<void> {
    return this.edits.inTurn(() => {
      const order = this.edits.tournament.entrants.map((each) => each.id);
      const index = to(order.indexOf(id));
      const moved = order.filter((each) => each !== id).toSpliced(index, 0, id);
      return order.includes(id) && index in order && this.edits.send({ type: "seed", order: moved });
    });
  }

  /** The highest first. */
  private seedBy(ratings: number[]): Promise<void> {
    const rated = this.edits.tournament.entrants.map(({ id }, index) => ({ id, rating: at(ratings, index) }));
    return this.edits.send({
      type: "seed",
      order: rated.sort((a, b) => b.rating - a.rating).map(({ id }) => id),
    });
  }

  private async seedByStrength(): Promise<void> {
    const { tournament } = this.edits;
    const field = tournament.entrants.map((entrant) => {
      const read = readEntrant(tournament, entrant);
      if (read instanceof Refusal) throw read;
      return { stats: read.stats, bonus: read.bonus };
    });
    const roundLimit = getGame(tournament.game).isPlayedInRounds ? tournament.roundLimit : null;
    const work = estimateStrengths(
      { game: tournament.game, rules: tournament.settings.rules, roundLimit },
      field,
    );
    let step = work.next();
    for (; !step.done; step = work.next()) await yieldToBrowser();
    if (!isSame(tournament.entrants, this.edits.tournament.entrants)) throw new Refusal("stale");
    await this.seedBy(step.value);
  }

  /** A second click on the same button has the entrant play again. */
  private toggleAttendance({ entrant = "", value }: Dataset): Promise<void> {
    const { tournament } = this.edits;
    const current = attendanceOf(entrantOf(tournament, entrant));
    const attendance = ATTENDANCES.find((each) => each === value && each !== current) ?? "plays";
    const entrants = tournament.entrants.map((each) =>
      each.id === entrant ? withAttendance(each, attendance) : each,
    );
    const wasOver = isOver(tournament);
    const question =
      wasOver === isOver({ ...tournament, entrants })
        ? null
        : t(wasOver ? "confirm.reopen" : "confirm.lastWithdrawal");
    return this.edits.request(
      { type: "attend", entrant, attendance },
      t(`attendance.${attendance}`),
      question,
    );
  }
}

/** Tells a dragged row from a dragged actor. */
const DRAG_TYPE = "application/x-gateway-and-go-entrant";

/** Lets a row of the list of entrants be dragged onto another. `onMove` gets its id, and that row's index. */
export function bindSeedDragging(root: HTMLElement, onMove: (id: string, to: number) => unknown): void {
  const findRow = ({ target }: DragEvent): HTMLElement | null =>
    (target as Element).closest?.<HTMLElement>("li[data-entrant]") ?? null;
  root.addEventListener("dragstart", (event) => {
    const id = findRow(event)?.dataset.entrant;
    if (id && (event.target as HTMLElement).draggable) event.dataTransfer?.setData(DRAG_TYPE, id);
  });
  root.addEventListener("drop", (event) => {
    const id = event.dataTransfer?.getData(DRAG_TYPE);
    const row = findRow(event);
    if (!id) return;
    event.preventDefault();
    event.stopImmediatePropagation();
    if (row) onMove(id, Number(row.dataset.seed) - 1);
  });
}
