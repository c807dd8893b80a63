// The page with a round's tables, and the next round's pairings.

import { at } from "../../core/lists.ts";
import { Refusal } from "../../core/refusal.ts";
import { askReferee } from "../../foundry/refereeing.ts";
import { tabletop } from "../../foundry/tabletop.ts";
import {
  findActor,
  findMatch,
  isPlayerCharacter,
  proposedTables,
  type RefereeRequest,
  type UserDoc,
} from "../../referee/queries.ts";
import { entrantOf, isWithholding, type ProposedTable, type Tournament } from "../../storage/tournament.ts";
import { t } from "../../text/localize.ts";
import { cutTieText, roundName, roundText, tableText } from "../../text/tournament.ts";
import {
  findTieOnCut,
  isBetweenRounds,
  isByeUnearned,
  isFinal,
  isOver,
  repeatsIn,
} from "../../tournament/schedule.ts";
import { seatsOf, TABLE_RESULTS } from "../../tournament/types.ts";
import { showOnStage } from "../card/showing.ts";
import { resignRequest } from "../kit/card-state.ts";
import type { Actions, Dataset } from "../kit/controls.ts";
import { askToConfirm } from "../kit/open.ts";
import { optionsOf, type OptionView } from "../kit/views.ts";
import {
  studentsFor,
  type RoundChoiceView,
  tableWatcherViews,
  watchTableRequest,
} from "../study/table-watching.ts";
import type { TournamentEdits } from "./edits.ts";
import {
  faceOf,
  type FaceView,
  type TableView,
  tableViews,
  type ToolsView,
  toolsView,
} from "./tables-view.ts";

interface SeatChoice {
  id: string;
  face: FaceView;
  picked: boolean;
}

interface ProposedTableView {
  index: number;
  number: number;
  seats: SeatChoice[];
  isBye: boolean;
  hasPlayer: boolean;
  getsCard: boolean;
  warning: string | null;
}

export interface TablesPageView {
  preview: { title: string; rows: ProposedTableView[] } | null;
  tie: { text: string; level: SeatChoice[] } | null;
  withholds: boolean;
  watchers: RoundChoiceView[];
  /** For each player who has no game in the next round, the seats that they could be lent. */
  loans: RoundChoiceView[];
  round: number;
  rounds: OptionView[];
  rows: (TableView & { tools: ToolsView | null })[];
}

export function awaitsRound(tournament: Tournament): boolean {
  return isBetweenRounds(tournament) && !isOver(tournament);
}

/** A final is played in view unless the GM says otherwise. A macro's isn't, since it would wait for clicks. */
function tablesToStart(tournament: Tournament): ProposedTable[] {
  const byDefault = isFinal(tournament, tournament.rounds.length);
  return proposedTables(tournament).map((table) => ({ ...table, getsCard: table.getsCard ?? byDefault }));
}

function loanViews(tournament: Tournament): RoundChoiceView[] {
  const seated = proposedTables(tournament).flatMap((table) =>
    table.b === null ? [] : seatsOf(table).map((id) => entrantOf(tournament, id)),
  );
  const npcs = seated.flatMap((entrant) => (isPlayerCharacter(tabletop, entrant) ? [] : entrant.id));
  const hasGame = (user: UserDoc): boolean =>
    seated.some(({ actor }) => findActor(tabletop, actor)?.testUserPermission(user, "OWNER"));
  const loanOf = (id: string): string => tournament.loans.find(({ user }) => user === id)?.entrant ?? "";
  const idle = tabletop
    .users()
    .filter((user) => !user.isGM && (loanOf(user.id) || (user.active && !hasGame(user))));
  return (npcs.length > 0 ? idle : []).map(({ id, name }) => ({
    who: id,
    label: t("tournament.plays", { name }),
    options: optionsOf(["", ...npcs], loanOf(id), (each) =>
      each ? entrantOf(tournament, each).name : t("card.nobody"),
    ),
  }));
}

export class TablesPage {
  /** Null follows the latest round. */
  private round: number | null = null;
  /** The entrant who was clicked first, of two to swap. */
  private picked: string | null = null;
  /** The results that are picked and not given yet, by the id of the table's game. */
  private chosen = new Map<string, string>();

  constructor(private edits: TournamentEdits) {}

  view(): TablesPageView {
    const { tournament, viewId } = this.edits;
    const { isGM } = game.user;
    const round = this.round ?? tournament.rounds.length - 1;
    const rows = tableViews(tournament, round, viewId).map((view) => {
      const options = { round, viewId, chosen: this.chosen.get(view.table.game) };
      return { ...view, tools: isGM && view.table.b !== null ? toolsView(tournament, view, options) : null };
    });
    const tie = isGM ? findTieOnCut(tournament) : null;
    const choosesTable = awaitsRound(tournament) && studentsFor(tournament).length > 0;
    return {
      preview: isGM && awaitsRound(tournament) ? this.previewView(tournament) : null,
      tie: tie && {
        text: cutTieText(tournament) ?? "",
        level: tie.level.map((id) => ({
          id,
          face: faceOf(tournament, id),
          picked: tie.chosen.includes(id),
        })),
      },
      withholds: isGM && isWithholding(tournament),
      watchers: choosesTable ? tableWatcherViews(tournament, proposedTables(tournament)) : [],
      loans: isGM && awaitsRound(tournament) ? loanViews(tournament) : [],
      round,
      rounds: optionsOf([...tournament.rounds.keys()], round, (each) => roundName(tournament, each)),
      rows: rows.sort((a, b) => Number(b.mine) - Number(a.mine)),
    };
  }

  private previewView(tournament: Tournament): TablesPageView["preview"] {
    const tables = tablesToStart(tournament);
    const repeats = repeatsIn(tournament, tables);
    const warningOf = (table: ProposedTable): string | null => {
      if (repeats.includes(table)) return t(table.b === null ? "tournament.secondBye" : "tournament.rematch");
      return table.b === null && isByeUnearned(tournament, tables) ? t("tournament.highBye") : null;
    };
    const rows = tables.map((table, index) => {
      const seats = seatsOf(table).map((id) => ({
        id,
        face: faceOf(tournament, id),
        picked: id === this.picked,
      }));
      return {
        index,
        number: index + 1,
        seats,
        isBye: table.b === null,
        hasPlayer: seats.some(
          ({ id, face }) => face.isPlayers || tournament.loans.some(({ entrant }) => entrant === id),
        ),
        getsCard: table.getsCard === true,
        warning: warningOf(table),
      };
    });
    return { rows, title: roundText(tournament, tournament.rounds.length, "pairings") };
  }

  field(name: string, value: string, dataset: Dataset, isCommitted: boolean): unknown {
    if (name === "result") this.chosen.set(dataset.game ?? "", value);
    if (!isCommitted) return undefined;
    const { edits } = this;
    const { tournament } = edits;
    const round = tournament.rounds.length;
    if (name === "round") this.round = Number(value) === round - 1 ? null : Number(value);
    if (name === "watch") return this.ask(watchTableRequest(tournament, dataset.who ?? "", value));
    if (name === "lend")
      return edits.request({
        type: "lend-seat",
        round,
        user: dataset.who ?? "",
        entrant: value || undefined,
      });
    if (name !== "getsCard") return undefined;
    const { a, b } = at(proposedTables(tournament), Number(dataset.table));
    return edits.request({ type: "play-in-view", round, players: [a, b ?? a], getsCard: Boolean(value) });
  }

  actions(): Actions {
    const { edits } = this;
    return {
      swap: ({ value = "" }) => this.pick(value),
      chooseForCut: ({ value = "" }) => edits.request({ type: "choose-for-cut", entrant: value }),
      reveal: () => edits.request({ type: "reveal", round: edits.tournament.rounds.length - 1 }),
      rule: (dataset) => this.rule(dataset),
      playOut: async ({ game: card = "" }) =>
        (await askToConfirm(t("button.playOut"), t("confirm.playOutTable"))) &&
        this.ask({ type: "playOut", card }),
      forfeit: async ({ game: card = "", seat }) =>
        (await askToConfirm(t("tournament.forfeitTitle"), t("confirm.forfeit"))) &&
        this.ask(resignRequest(card, Number(seat))),
      replayTable: (dataset) =>
        edits.request(
          { type: "replay", ...tableAt(dataset) },
          t("tournament.replayTable"),
          t("confirm.replayTable"),
        ),
      stage: ({ game: id = "" }) => edits.inTurn(() => showOnStage(id), id),
    };
  }

  private ask(request: RefereeRequest): Promise<void> {
    return this.edits.inTurn(() => askReferee(request), JSON.stringify(request));
  }

  private pick(id: string): unknown {
    const first = this.picked;
    this.picked = first === null ? id : null;
    if (first === null || first === id) return undefined;
    return this.edits.request({
      type: "swap",
      round: this.edits.tournament.rounds.length,
      players: [first, id],
    });
  }

  /** `round` is the one that the button was drawn for, so that a second click starts no other. */
  startRound(round: number): Promise<void> {
    const { edits } = this;
    this.round = null;
    this.picked = null;
    return edits.inTurn(
      () => edits.send({ type: "start-round", round, tables: tablesToStart(edits.tournament) }),
      "start",
    );
  }

  private async rule(dataset: Dataset): Promise<void> {
    const { tournament } = this.edits;
    const target = tableAt(dataset);
    const table = at(at(tournament.rounds, target.round), target.table);
    const result = TABLE_RESULTS.find((each) => each === this.chosen.get(target.game));
    if (!result || result === table.result) throw new Refusal("pick-result");
    const isLive = findMatch(tabletop, table.game)?.stage === "playing";
    const question = t(isLive ? "confirm.ruleOnLive" : "confirm.rule", {
      result: tableText(tournament, { ...table, result }),
    });
    await this.edits
      .request({ type: "rule", ...target, result }, t("tournament.rule"), question)
      .finally(() => this.chosen.delete(target.game));
  }
}

/** A request names the game that its control was drawn for, so a table that has moved on refuses it. */
function tableAt({ round, table, game: id = "" }: Dataset): { round: number; table: number; game: string } {
  return { round: Number(round), table: Number(table), game: id };
}
