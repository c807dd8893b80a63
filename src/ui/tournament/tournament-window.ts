import { at } from "../../engine/at.ts";
import { toCsv } from "../../engine/tournament/csv.ts";
import { isBetweenRounds, isOver } from "../../engine/tournament/schedule.ts";
import { seatsOf, TABLE_RESULTS, type TableResult } from "../../engine/tournament/types.ts";
import { playerAt } from "../../table/actors/players.ts";
import { seatingOf } from "../../table/actors/seating.ts";
import { matchAt } from "../../table/match/cards.ts";
import { ask } from "../../table/relay/relay.ts";
import type { Request } from "../../table/schemas/request.ts";
import type { Board, Tournament } from "../../table/schemas/tournament.ts";
import { t } from "../../table/text.ts";
import { needsMending } from "../../table/tournament/mend.ts";
import { openTournament } from "../../table/tournament/store.ts";
import {
  championText,
  entrantOf,
  standingsRows,
  subtitleOf,
  tableText,
} from "../../table/tournament/texts.ts";
import { draftOf, toggle } from "../cards/drafts.ts";
import { type Actions, confirmed, type Marks, optionsOf, typedNumber } from "../controls.ts";
import { open } from "../open.ts";
import { Window } from "../windows/window.ts";
import { Newcomer, type Signing } from "./newcomer.ts";
import { Preview } from "./preview.ts";
import { bracketView, standingsView } from "./standings-view.ts";
import { type TableView, tableViews } from "./tables-view.ts";

const ATTENDANCES = ["plays", "sits-out", "withdrawn"] as const;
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
      entrants: () => this.entrantsPage(tournament),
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
      tools: game.user.isGM && view.board.b !== null && this.toolsFor(tournament, view, round === last),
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

  private toolsFor(tournament: Tournament, { board, number }: TableView, isCurrent: boolean): object {
    const label = t("tournament.direct", { table: number });
    if (!draftOf(this.id).open.has(`tools${board.game}`)) return { label, open: false };
    const isLive = matchAt(board.game)?.stage === "playing";
    const results = TABLE_RESULTS.filter(
      (each) => tournament.format !== "knockout" || each === "a" || each === "b",
    );
    return {
      label,
      open: true,
      isLive,
      isCurrent,
      forfeits: seatsOf(board).map((id, seat) => ({
        seat,
        label: t("tournament.forfeit", { name: entrantOf(tournament, id).name }),
      })),
      results: optionsOf(board.result ? results : ["" as const, ...results], board.result ?? "", (result) =>
        result ? tableText(tournament, { ...board, result }) : t("tournament.noResult"),
      ),
    };
  }

  private entrantsPage(tournament: Tournament): object {
    const { format, entrants, rounds, plannedRounds } = tournament;
    const attendances = ATTENDANCES.filter((each) => format !== "knockout" || each !== "sits-out");
    return {
      plannedRounds: (format === "swiss" || format === "mcmahon") && plannedRounds,
      hasStartScores: format === "mcmahon",
      rows: entrants.map(({ id, name, withdrawn, sitsOut }, index) => ({
        id,
        name,
        seed: index + 1,
        label: t("entrant.attendance", { name }),
        options: optionsOf(attendances, withdrawn ? "withdrawn" : sitsOut ? "sits-out" : "plays", (each) =>
          t(`attendance.${each}`),
        ),
      })),
      newcomer: (format !== "knockout" || rounds.length === 0) && this.newcomer.view([]),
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
    return (
      name === "attendance" &&
      attendance &&
      this.request({ type: "attend", tournament, entrant: marks.entrant ?? "", attendance })
    );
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
      forfeit: (marks) =>
        this.request({
          type: "move",
          card: this.boardAt(marks).game,
          seat: Number(marks.seat),
          revision: 0,
          move: { type: "resign" },
        }),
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
