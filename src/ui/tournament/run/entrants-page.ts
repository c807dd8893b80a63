import { at } from "../../../core/lists.ts";
import { askReferee } from "../../../foundry/refereeing.ts";
import { MAX_SWISS_ROUNDS } from "../../../referee/queries.ts";
import type { EntrantDraft } from "../../../storage/tournament-form.ts";
import { entrantOf, type Tournament } from "../../../storage/tournament.ts";
import { t, tCount } from "../../../text/localize.ts";
import { hasKnockoutBegun, hasPlannedRounds, isKnockoutRound, isOver } from "../../../tournament/schedule.ts";
import {
  type Attendance,
  attendanceOf,
  ATTENDANCES,
  type TopCut,
  withAttendance,
} from "../../../tournament/types.ts";
import { askToMakeActor } from "../../forms/guest-actor.ts";
import type { Searches } from "../../kit/base-window.ts";
import type { Actions, Dataset } from "../../kit/controls.ts";
import { parseTypedNumber, requireNumber } from "../../kit/fields.ts";
import { openWindow } from "../../kit/open.ts";
import { optionsOf, type OptionView } from "../../kit/views.ts";
import { draftInput, lacksStats } from "../entrants/entrant-draft.ts";
import { parsePrizes } from "../entrants/entrant-editor.ts";
import { EntrantPicker, type PickerView } from "../entrants/entrant-picker.ts";
import type { EntrantListView, EntrantRowView } from "../entrants/entrants-window.ts";
import { finishOptions, parseTopCut } from "../entrants/finish.ts";
import type { PageHost } from "./page-host.ts";

export interface EntrantsPageView {
  list: EntrantListView;
  newcomer: PickerView | null;
  hasStartScores: boolean;
  isOver: boolean;
  plannedRounds: { value: string; hint: string; finishes: OptionView[] } | null;
  showsPrizes: boolean;
  prizes: string;
}

/** The GM's page for attendance, late entries, the number of rounds and the prizes. */
export class EntrantsPage {
  private newcomer = new EntrantPicker();
  private unsaved: { plannedRounds?: string; topCut?: string; prizes?: string } = {};
  private showsPrizes = false;

  constructor(private host: PageHost) {}

  private get topCut(): TopCut | null {
    const { topCut } = this.unsaved;
    return topCut === undefined ? this.host.tournament().topCut : parseTopCut(topCut);
  }

  view(rows: EntrantRowView[], searches: Searches): EntrantsPageView {
    const tournament = this.host.tournament();
    const { format, entrants, rounds, plannedRounds, prizes } = tournament;
    const hasEnded = isOver(tournament);
    const absences = isKnockoutRound(tournament, rounds.length)
      ? (["withdrawn"] as const)
      : (["sits-out", "withdrawn"] as const);
    const takesEntries = !hasEnded && !hasKnockoutBegun(tournament);
    const entered = entrants.map(({ actor }) => actor);
    return {
      list: {
        rows: rows.map((row, index) => ({
          ...row,
          makeActor: at(entrants, index).actor ? null : t("rivals.makeActor", { name: row.name }),
          attendances: optionsOf(absences, attendanceOf(at(entrants, index)), (each) =>
            t(`attendance.${each}`),
          ),
        })),
        heading: tCount("tournament.entrants", rows.length),
        canSeed: rounds.length === 0,
        canEdit: !hasEnded,
        canRemove: false,
      },
      newcomer: takesEntries ? this.newcomer.view(entered, searches) : null,
      hasStartScores: format === "mcmahon",
      isOver: hasEnded,
      plannedRounds:
        hasPlannedRounds(format) && !hasKnockoutBegun(tournament)
          ? {
              value: this.unsaved.plannedRounds ?? String(plannedRounds),
              finishes: finishOptions(
                parseTypedNumber(this.unsaved.plannedRounds ?? "") ?? plannedRounds,
                this.topCut,
                entrants.length,
              ),
              hint: t(hasEnded ? "tournament.reopenHint" : "tournament.roundsHint"),
            }
          : null,
      showsPrizes: this.showsPrizes,
      prizes: this.unsaved.prizes ?? prizes.join("\n"),
    };
  }

  field(name: string, value: string): void {
    this.newcomer.field(name, value);
    if (name === "plannedRounds" || name === "topCut" || name === "prizes") this.unsaved[name] = value;
  }

  /** A second click on the same button has the entrant play again. */
  private toggleAttendance({ entrant = "", value }: Dataset): Promise<void> {
    const tournament = this.host.tournament();
    const current = attendanceOf(entrantOf(tournament, entrant));
    const attendance = ATTENDANCES.find((each) => each === value && each !== current) ?? "plays";
    return this.host.confirmAndRequest(
      t(`attendance.${attendance}`),
      attendanceQuestion(tournament, entrant, attendance),
      { type: "attend", tournament: tournament.id, entrant, attendance },
    );
  }

  actions(): Actions {
    return {
      add: () => this.enter(this.newcomer.read(() => this.host.tournament().entrants.length)),
      attendance: (dataset) => this.toggleAttendance(dataset),
      makeActor: ({ entrant = "" }) => {
        const tournament = this.host.tournament();
        const seat = (actor: string): Promise<unknown> =>
          this.host.whileBusy(
            () => askReferee({ type: "enter-actor", tournament: tournament.id, entrant, actor }),
            entrant,
          );
        return askToMakeActor(entrantOf(tournament, entrant), tournament.game, "tournament", seat);
      },
      saveRounds: () => this.saveRounds(),
      prizes: () => (this.showsPrizes = !this.showsPrizes),
      savePrizes: () => this.savePrizes(),
    };
  }

  /** A latecomer who lacks stats is asked for them, and enters once they are typed. */
  enter(draft: EntrantDraft): Promise<void> {
    const { id, game: gameId, format } = this.host.tournament();
    const entrant = draftInput(draft, gameId, format === "mcmahon");
    const send = async (): Promise<void> => {
      await this.host.request({ type: "enter", tournament: id, entrant });
      this.newcomer.clear();
      this.host.refresh();
    };
    return draft.uuid && lacksStats(draft, gameId) ? openWindow.stats(draft.uuid, gameId, send) : send();
  }

  /** Saves what is typed on the page, which would otherwise be lost on leaving it. */
  async saveTyped(): Promise<void> {
    if (this.unsaved.prizes !== undefined) await this.savePrizes();
    if ((this.unsaved.plannedRounds ?? this.unsaved.topCut) !== undefined) await this.saveRounds();
  }

  private async saveRounds(): Promise<void> {
    const tournament = this.host.tournament();
    const name = t("what.rounds");
    const rounds = requireNumber(this.unsaved.plannedRounds ?? String(tournament.plannedRounds), {
      name,
      min: Math.max(1, tournament.rounds.length),
      max: MAX_SWISS_ROUNDS,
      isWhole: true,
    });
    const topCut = this.topCut;
    const question = roundsQuestion(tournament, rounds, topCut);
    await this.host.confirmAndRequest(name, question, {
      type: "plan",
      tournament: tournament.id,
      rounds,
      topCut,
    });
    delete this.unsaved.topCut;
    delete this.unsaved.plannedRounds;
  }

  private async savePrizes(): Promise<void> {
    const { prizes } = this.unsaved;
    if (prizes !== undefined)
      await this.host.request({
        type: "prizes",
        tournament: this.host.tournament().id,
        prizes: parsePrizes(prizes),
      });
    delete this.unsaved.prizes;
    this.showsPrizes = false;
  }
}

function attendanceQuestion(tournament: Tournament, id: string, attendance: Attendance): string | null {
  const entrants = tournament.entrants.map((each) =>
    each.id === id ? withAttendance(each, attendance) : each,
  );
  const [wasOver, willBeOver] = [isOver(tournament), isOver({ ...tournament, entrants })];
  if (wasOver !== willBeOver) return t(wasOver ? "confirm.reopen" : "confirm.lastWithdrawal");
  return null;
}

function roundsQuestion(
  tournament: Tournament,
  plannedRounds: number,
  topCut: TopCut | null = tournament.topCut,
): string | null {
  const willBeOver = isOver({ ...tournament, plannedRounds, topCut });
  if (isOver(tournament)) return willBeOver ? null : t("confirm.reopen");
  if (willBeOver) return t("confirm.endNow");
  const endsEarly =
    !topCut && plannedRounds === tournament.rounds.length && plannedRounds !== tournament.plannedRounds;
  return endsEarly ? t("confirm.endAfterRound") : null;
}
