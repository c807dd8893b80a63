import { at } from "../../../core/lists.ts";
import { MAX_SWISS_ROUNDS } from "../../../referee/queries.ts";
import type { Tournament } from "../../../storage/tournament.ts";
import { t, tCount } from "../../../text/localize.ts";
import { hasPlannedRounds, isBetweenRounds, isOver } from "../../../tournament/schedule.ts";
import { type Attendance, attendanceOf, ATTENDANCES, withAttendance } from "../../../tournament/types.ts";
import type { Searches } from "../../kit/base-window.ts";
import type { Actions, Dataset } from "../../kit/controls.ts";
import { openWindow } from "../../kit/open.ts";
import { requireNumber } from "../../kit/typed-numbers.ts";
import { optionsOf } from "../../kit/views.ts";
import { draftInput, type EntrantDraft, lacksStats } from "../entrants/entrant-draft.ts";
import { parsePrizes } from "../entrants/entrant-editor.ts";
import { EntrantPicker, type PickerView } from "../entrants/entrant-picker.ts";
import type { EntrantListView, EntrantRowView } from "../entrants/entrants-window.ts";
import type { PageHost } from "./page-host.ts";

export interface EntrantsPageView {
  list: EntrantListView;
  newcomer: PickerView | null;
  hasStartScores: boolean;
  isOver: boolean;
  plannedRounds: { value: string; hint: string } | null;
  showsPrizes: boolean;
  prizes: string;
}

/** The GM's page for attendance, late entries, the number of rounds and the prizes. */
export class EntrantsPage {
  private newcomer = new EntrantPicker();
  private unsaved: { plannedRounds?: string; prizes?: string } = {};
  private showsPrizes = false;

  constructor(private host: PageHost) {}

  view(rows: EntrantRowView[], searches: Searches): EntrantsPageView {
    const tournament = this.host.tournament();
    const { format, entrants, rounds, plannedRounds, prizes } = tournament;
    const hasEnded = isOver(tournament);
    const attendances = ATTENDANCES.filter((each) => format !== "knockout" || each !== "sits-out");
    const takesEntries = !hasEnded && (format !== "knockout" || rounds.length === 0);
    const entered = entrants.map(({ actor }) => actor);
    return {
      list: {
        rows: rows.map((row, index) => ({
          ...row,
          attendances: optionsOf(attendances, attendanceOf(at(entrants, index)), (each) =>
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
      plannedRounds: hasPlannedRounds(format)
        ? {
            value: this.unsaved.plannedRounds ?? String(plannedRounds),
            hint: t(hasEnded ? "tournament.reopenHint" : "tournament.roundsHint"),
          }
        : null,
      showsPrizes: this.showsPrizes,
      prizes: this.unsaved.prizes ?? prizes.join("\n"),
    };
  }

  field(name: string, value: string, { entrant = "" }: Dataset, isCommitted: boolean): unknown {
    this.newcomer.field(name, value);
    if (name === "plannedRounds" || name === "prizes") this.unsaved[name] = value;
    const attendance = ATTENDANCES.find((each) => each === value);
    if (name !== "attendance" || !attendance || !isCommitted) return undefined;
    const tournament = this.host.tournament();
    return this.host.confirmAndRequest(
      t(`attendance.${attendance}`),
      attendanceQuestion(tournament, entrant, attendance),
      { type: "attend", tournament: tournament.id, entrant, attendance },
    );
  }

  actions(): Actions {
    return {
      add: () => this.enter(this.newcomer.read(() => this.host.tournament().entrants.length)),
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
    if (this.unsaved.plannedRounds !== undefined) await this.saveRounds();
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
    const question = roundsQuestion(tournament, rounds);
    await this.host.confirmAndRequest(name, question, { type: "plan", tournament: tournament.id, rounds });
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

export function attendanceQuestion(
  tournament: Tournament,
  id: string,
  attendance: Attendance,
): string | null {
  const entrants = tournament.entrants.map((each) =>
    each.id === id ? withAttendance(each, attendance) : each,
  );
  const [wasOver, willBeOver] = [isOver(tournament), isOver({ ...tournament, entrants })];
  if (wasOver !== willBeOver) return t(wasOver ? "confirm.reopen" : "confirm.lastWithdrawal");
  return null;
}

export function roundsQuestion(tournament: Tournament, plannedRounds: number): string | null {
  if (isOver(tournament)) return isOver({ ...tournament, plannedRounds }) ? null : t("confirm.reopen");
  if (plannedRounds > tournament.rounds.length || plannedRounds === tournament.plannedRounds) return null;
  return t(isBetweenRounds(tournament) ? "confirm.endNow" : "confirm.endAfterRound");
}
