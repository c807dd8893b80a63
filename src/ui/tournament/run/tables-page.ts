import { at } from "../../../core/lists.ts";
import { Refusal } from "../../../core/refusal.ts";
import { tabletop } from "../../../foundry/tabletop.ts";
import { findMatch, proposedTables } from "../../../referee/queries.ts";
import { isWithholding, type StoredPairing, type Tournament } from "../../../storage/tournament.ts";
import { t } from "../../../text/localize.ts";
import { roundName, tableText } from "../../../text/tournament.ts";
import { isBetweenRounds, isOver } from "../../../tournament/schedule.ts";
import { TABLE_RESULTS, type TableResult } from "../../../tournament/types.ts";
import { showOnStage } from "../../card/showing.ts";
import { resignRequest } from "../../kit/card-state.ts";
import type { Actions, Dataset } from "../../kit/controls.ts";
import { askToConfirm } from "../../kit/open.ts";
import { optionsOf, type OptionView } from "../../kit/views.ts";
import {
  studentsFor,
  type TableWatcherView,
  tableWatcherViews,
  tournamentCountsDays,
  watchTableRequest,
} from "../../study/table-watching.ts";
import { askForNewDay } from "../../study/watching.ts";
import type { PageHost } from "./page-host.ts";
import { type PreviewView, previewView, tablesToStart } from "./preview.ts";
import {
  resourcesText,
  revealRequest,
  type TableView,
  tableViews,
  type ToolsView,
  toolsView,
} from "./tables-view.ts";

export interface TablesPageView {
  preview: PreviewView | null;
  /** The label of the button that restores resources. */
  restore: string | null;
  isDraft: boolean;
  withholds: boolean;
  endsDay: boolean;
  hasButtons: boolean;
  watchers: TableWatcherView[];
  round: number;
  rounds: OptionView[];
  rows: (TableView & { tools: ToolsView | null })[];
}

interface TableRef {
  tournament: string;
  round: number;
  table: number;
  game: string;
}

/** The page with a round's tables, and the next round's pairings. */
export class TablesPage {
  /** Null follows the latest round. */
  private round: number | null = null;
  private picked: string | null = null;
  /** The results that are picked and not given yet, by the id of the table's game. */
  private chosen = new Map<string, string>();

  constructor(private host: PageHost) {}

  private get awaitsRound(): boolean {
    const tournament = this.host.tournament();
    return isBetweenRounds(tournament) && !isOver(tournament);
  }

  private get pairsNext(): boolean {
    return game.user.isGM && this.awaitsRound;
  }

  private get choosesTable(): boolean {
    return this.awaitsRound && studentsFor(this.host.tournament()).length > 0;
  }

  view(): TablesPageView {
    const [tournament, viewId, { isGM }] = [this.host.tournament(), this.host.viewId(), game.user];
    const last = tournament.rounds.length - 1;
    const round = this.round ?? last;
    const resources = isGM && last >= 0 && isBetweenRounds(tournament) ? resourcesText(tournament) : null;
    const endsDay = isGM && tournamentCountsDays(tournament);
    const rows = tableViews(tournament, round, viewId).map((view) => {
      const options = { round, viewId, chosen: this.chosen.get(view.table.game) };
      return { ...view, tools: isGM && view.table.b !== null ? toolsView(tournament, view, options) : null };
    });
    return {
      preview: this.pairsNext ? previewView(tournament, this.picked) : null,
      isDraft: tournament.isDraft,
      withholds: isGM && isWithholding(tournament),
      restore: resources && t("tournament.restoreNamed", { resources }),
      endsDay,
      hasButtons: this.pairsNext || resources !== null || endsDay,
      watchers: this.choosesTable ? tableWatcherViews(tournament, proposedTables(tournament)) : [],
      round,
      rounds: optionsOf([...tournament.rounds.keys()], round, (each) => roundName(tournament, each)),
      rows: rows.sort((a, b) => Number(b.mine) - Number(a.mine)),
    };
  }

  field(name: string, value: string, dataset: Dataset, isCommitted: boolean): unknown {
    if (name === "result") this.chosen.set(dataset.game ?? "", value);
    if (!isCommitted) return undefined;
    const tournament = this.host.tournament();
    if (name === "round") this.round = Number(value) === tournament.rounds.length - 1 ? null : Number(value);
    if (name === "getsCard") return this.setInView(Number(dataset.table), Boolean(value));
    return name === "watch" && this.host.request(watchTableRequest(tournament, dataset.who ?? "", value));
  }

  actions(): Actions {
    const { host } = this;
    return {
      swap: ({ value = "" }) => this.pick(value),
      announce: () => host.request({ type: "announce", tournament: host.tournament().id }),
      reveal: () => host.request(revealRequest(host.tournament())),
      start: () => this.startRound(),
      restore: () => this.restore(),
      newDay: askForNewDay,
      rule: (dataset) => this.rule(this.tableAt(dataset)),
      playOut: ({ game: card = "" }) =>
        host.confirmAndRequest(t("button.playOut"), t("confirm.playOutTable"), { type: "playOut", card }),
      forfeit: ({ game: card = "", seat }) =>
        host.confirmAndRequest(
          t("tournament.forfeitTitle"),
          t("confirm.forfeit"),
          resignRequest(card, Number(seat)),
        ),
      replayTable: (dataset) =>
        host.confirmAndRequest(t("tournament.replayTable"), t("confirm.replayTable"), {
          type: "replay",
          ...this.tableAt(dataset),
        }),
      stage: ({ game: id = "" }) => host.whileBusy(() => showOnStage(id), id),
    };
  }

  /** The request names the game that its control was drawn for, so a table that has moved on refuses it. */
  private tableAt({ round, table, game: id = "" }: Dataset): TableRef {
    return { tournament: this.host.tournament().id, round: Number(round), table: Number(table), game: id };
  }

  private pick(id: string): unknown {
    const [first, { id: tournament, rounds }] = [this.picked, this.host.tournament()];
    this.picked = first === null ? id : null;
    if (first === null || first === id) return undefined;
    return this.host.request({ type: "swap", tournament, round: rounds.length, players: [first, id] });
  }

  private setInView(index: number, getsCard: boolean): Promise<void> {
    const tournament = this.host.tournament();
    const [{ a, b }, round] = [at(proposedTables(tournament), index), tournament.rounds.length];
    return this.host.request({
      type: "play-in-view",
      tournament: tournament.id,
      round,
      players: [a, b ?? a],
      getsCard,
    });
  }

  private startRound(): Promise<void> {
    const { id, rounds } = this.host.tournament();
    [this.round, this.picked] = [null, null];
    return this.host.request({
      type: "start-round",
      tournament: id,
      round: rounds.length,
      tables: tablesToStart(this.host.tournament()),
    });
  }

  private async restore(): Promise<void> {
    const tournament = this.host.tournament();
    const resources = resourcesText(tournament) ?? "";
    if (
      !(await askToConfirm(t("tournament.restoreNamed", { resources }), t("confirm.restore", { resources })))
    )
      return;
    await this.host.request({ type: "restore", tournament: tournament.id });
    // An actor that couldn't be written catches up later, and the GM has been told so.
    if (this.host.tournament().restoring === null)
      ui.notifications.info(t("tournament.restoredNamed", { resources }));
  }

  private async rule(target: TableRef): Promise<void> {
    const tournament = this.host.tournament();
    const table = at(at(tournament.rounds, target.round), target.table);
    const result = TABLE_RESULTS.find((each) => each === this.chosen.get(target.game));
    if (!result || result === table.result) throw new Refusal("pick-result");
    const question = rulingQuestion(tournament, table, result);
    await this.host
      .confirmAndRequest(t("tournament.rule"), question, { type: "rule", ...target, result })
      .finally(() => this.chosen.delete(target.game));
  }
}

function rulingQuestion(tournament: Tournament, table: StoredPairing, result: TableResult): string {
  const isLive = findMatch(tabletop, table.game)?.stage === "playing";
  return t(isLive ? "confirm.ruleOnLive" : "confirm.rule", {
    result: tableText(tournament, { ...table, result }),
  });
}
