import { at } from "../../engine/at.ts";
import { toCsv } from "../../engine/tournament/csv.ts";
import { isBetweenRounds, isOver } from "../../engine/tournament/schedule.ts";
import type { TableResult } from "../../engine/tournament/types.ts";
import { playerAt } from "../../table/actors/players.ts";
import { seatingOf } from "../../table/actors/seating.ts";
import { ask } from "../../table/relay/relay.ts";
import type { Request } from "../../table/schemas/request.ts";
import type { Board, Tournament } from "../../table/schemas/tournament.ts";
import { t } from "../../table/text.ts";
import { needsMending } from "../../table/tournament/mend.ts";
import { openTournament } from "../../table/tournament/store.ts";
import { championText, standingsRows, subtitleOf } from "../../table/tournament/texts.ts";
import { toggle } from "../cards/drafts.ts";
import { type Actions, confirmed, type Marks, optionsOf, typedNumber } from "../controls.ts";
import { open } from "../open.ts";
import { Window } from "../windows/window.ts";
import { ATTENDANCES, entrantsView, toolsView } from "./director-view.ts";
import { Newcomer, type Signing } from "./newcomer.ts";
import { Preview } from "./preview.ts";
import { bracketView, standingsView } from "./standings-view.ts";
import { tableViews } from "./tables-view.ts";

type Page = "tables" | "standings" | "bracket" | "entrants";

/** A tournament under way: the GM directs it here, and players follow it. */
export class TournamentWindow extends Window {
  static override DEFAULT_OPTIONS = Window.framed("tournament.title", "fa-solid fa-trophy", 640);
  static override PARTS = Window.parts("tournament", "tables", "standings", "entrants", "newcomer", "picker");
  protected override topics = ["tournaments", "cards"] as const;

  private page: Page = "tables";
  /** Null follows the latest round. */
  private round: number | null = null;
  private preview = new Preview(() => this.refresh());
  private newcomer = new Newcomer();

  constructor(private tournamentId: string) {
    super(`tournament-${tournamentId}`);
  }

  private get tournament(): Tournament {
    return openTournament(this.tournamentId)[1];
  }

  protected override context(): object {
    const { tournament, page } = this;
    const { isGM } = game.user;
    const pages: Page[] = ["tables", "standings"];
    if (tournament.format === "knockout") pages.push("bracket");
    if (isGM) pages.push("entrants");
    const views = {
      tables: () => this.tablesPage(tournament),
      standings: () => standingsView(tournament),
      bracket: () => bracketView(tournament),
      entrants: () => entrantsView(tournament, this.newcomer),
    };
    return {
      isGM,
      name: tournament.name,
      game: tournament.game,
      subtitle: subtitleOf(tournament),
      champion: championText(tournament),
      unfinished: isGM && !this.busy && needsMending(tournament),
      pages: optionsOf(pages, page, (each) => t(`tournament.page.${each}`)),
      [page]: views[page](),
    };
  }

  private tablesPage(tournament: Tournament): object {
    const last = tournament.rounds.length - 1;
    const round = this.round ?? last;
    const pairsNext = game.user.isGM && isBetweenRounds(tournament) && !isOver(tournament);
    const rows = tableViews(tournament, round, this.id).map((view) => ({
      ...view,
      tools: game.user.isGM && view.board.b !== null && toolsView(tournament, view, round === last, this.id),
    }));
    return {
      preview: pairsNext && this.preview.view(tournament),
      restores: pairsNext && last >= 0 && tournament.game === "go",
      round,
      rounds: optionsOf([...tournament.rounds.keys()], round, (each) =>
        t("tournament.round", { round: each + 1 }),
      ),
      rows: rows.sort((a, b) => Number(b.mine) - Number(a.mine)),
    };
  }

  private request(request: Request): Promise<void> {
    return this.submitting(() => ask(request));
  }

  private boardAt({ round, table }: Marks): Board {
    return at(at(this.tournament.rounds, Number(round)), Number(table));
  }

  /** The game is the one that the control was drawn for, so a table that has moved on refuses. */
  private onTable({ round, table, game: id = "" }: Marks): {
    tournament: string;
    round: number;
    table: number;
    game: string;
  } {
    return { tournament: this.tournamentId, round: Number(round), table: Number(table), game: id };
  }

  /** A latecomer who lacks stats is asked for them, and enters once they are typed. */
  private enter(signing: Signing): Promise<void> {
    const { id, game: played, format } = this.tournament;
    const entry = Newcomer.entryOf(signing, played, format === "mcmahon");
    const send = (): Promise<void> => this.request({ type: "enter", tournament: id, entry });
    const { who } = signing;
    const lacks = typeof who === "string" && seatingOf(playerAt(who).actor, played).missing.length > 0;
    return lacks ? open.stats(who, played, send) : send();
  }

  protected override drop(who: string): unknown {
    return game.user.isGM && this.enter({ who, startScore: "" });
  }

  protected override field(name: string, value: string, marks: Marks, settled: boolean): unknown {
    const tournament = this.tournamentId;
    this.newcomer.field(name, value);
    if (!settled) return undefined;
    if (name === "round")
      this.round = Number(value) === this.tournament.rounds.length - 1 ? null : Number(value);
    if (name === "inView") this.preview.watch(Number(marks.table), Boolean(value));
    if (name === "result" && value)
      return this.request({ type: "rule", ...this.onTable(marks), result: value as TableResult });
    if (name === "plannedRounds")
      return this.request({ type: "plan", tournament, rounds: typedNumber(value) || -1 });
    const attendance = ATTENDANCES.find((each) => each === value);
    return name === "attendance" && attendance && this.attend(marks.entrant ?? "", attendance);
  }

  private async attend(entrant: string, attendance: (typeof ATTENDANCES)[number]): Promise<void> {
    const { tournament } = this;
    const entrants = tournament.entrants.map((each) =>
      each.id === entrant ? { ...each, withdrawn: true } : each,
    );
    const endsIt = attendance === "withdrawn" && !isOver(tournament) && isOver({ ...tournament, entrants });
    if (endsIt && !(await confirmed(t("attendance.withdrawn"), t("confirm.lastWithdrawal")))) return;
    await this.request({ type: "attend", tournament: tournament.id, entrant, attendance });
  }

  protected override actions(): Actions {
    const tournament = this.tournamentId;
    return {
      page: ({ value }) => (this.page = value as Page),
      toggle: ({ value = "" }) => toggle(this.id, value),
      game: ({ value = "" }) => open.game(value),
      swap: ({ value = "" }) => this.preview.pick(value),
      start: () => {
        this.round = null;
        const round = this.tournament.rounds.length;
        return this.request({
          type: "start-round",
          tournament,
          round,
          tables: this.preview.tables,
        });
      },
      restore: async () => {
        await this.request({ type: "restore-void", tournament });
        ui.notifications.info(t("tournament.restored"));
      },
      mend: () => this.request({ type: "mend-tournament", tournament }),
      add: () => this.enter(this.newcomer.take()),
      playOut: (marks) => this.request({ type: "play-out", card: this.boardAt(marks).game }),
      forfeit: async (marks) => {
        const [card, seat] = [this.boardAt(marks).game, Number(marks.seat)];
        if (await confirmed(t("tournament.forfeitTitle"), t("confirm.forfeit")))
          await this.request({ type: "move", card, seat, revision: 0, move: { type: "resign" } });
      },
      dealAgain: async (marks) => {
        const table = this.onTable(marks);
        if (await confirmed(t("tournament.dealAgain"), t("confirm.dealAgain")))
          await this.request({ type: "deal-again", ...table });
      },
      csv: () => {
        const name =
          this.tournament.name.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "") || "standings";
        foundry.utils.saveDataToFile(toCsv(standingsRows(this.tournament)), "text/csv", `${name}.csv`);
      },
    };
  }
}
