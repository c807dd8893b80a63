import { askReferee } from "../../../foundry/refereeing.ts";
import { areTablesOut, clearTables, setOutTables } from "../../../foundry/scene/tables.ts";
import { tabletop } from "../../../foundry/tabletop.ts";
import type { GameId } from "../../../games/index.ts";
import { isBehind, type RefereeRequest, requireTournament, seatEntrant } from "../../../referee/queries.ts";
import type { RuleSettings } from "../../../storage/stats.ts";
import { entrantOf, type Tournament } from "../../../storage/tournament.ts";
import { t } from "../../../text/localize.ts";
import { standingsRows, standingsTableOf } from "../../../text/standings.ts";
import { championText, prizeLines, subtitleOf } from "../../../text/tournament.ts";
import { toCsv } from "../../../tournament/csv.ts";
import { isOver, knockoutOf } from "../../../tournament/schedule.ts";
import { writeUpButtons, writeUpTournament } from "../../card/write-up.ts";
import { BaseWindow } from "../../kit/base-window.ts";
import { isFoldOpen, toggleFold } from "../../kit/card-state.ts";
import type { Actions, Dataset } from "../../kit/controls.ts";
import { askToConfirm, openWindow } from "../../kit/open.ts";
import { template } from "../../kit/templates.ts";
import { type ButtonView, optionsOf, type OptionView } from "../../kit/views.ts";
import { actorDraft } from "../entrants/entrant-draft.ts";
import type { EditedEntrant } from "../entrants/entrant-editor.ts";
import { EntrantsWindow, type ListedEntrant } from "../entrants/entrants-window.ts";
import { EntrantsPage, type EntrantsPageView } from "./entrants-page.ts";
import type { PageHost } from "./page-host.ts";
import { type BracketRoundView, bracketView, type StandingsView, standingsView } from "./standings-view.ts";
import { TablesPage, type TablesPageView } from "./tables-page.ts";

type Page = "tables" | "standings" | "bracket" | "entrants";

interface TournamentView {
  isGM: boolean;
  name: string;
  game: GameId;
  subtitle: string;
  champion: string | null;
  prizes: string[];
  unfinished: boolean;
  buttons: ButtonView[];
  pages: OptionView[];
  tables?: TablesPageView;
  standings?: StandingsView;
  bracket?: BracketRoundView[];
  entrants?: EntrantsPageView;
}

/** A tournament under way: the GM directs it here, and players follow it. */
export class TournamentWindow extends EntrantsWindow<TournamentView> {
  static override DEFAULT_OPTIONS = BaseWindow.frameOptions("tournament.title", "fa-solid fa-trophy", 680);
  protected override template = template<TournamentView>("tournament/run/window");
  protected override topics = ["tournaments", "cards", "actors"] as const;

  private page: Page = "tables";
  private tablesPage: TablesPage;
  private entrantsPage: EntrantsPage;

  constructor(private tournamentId: string) {
    super(`tournament-${tournamentId}`);
    const host: PageHost = {
      viewId: () => this.id,
      tournament: () => this.tournament,
      refresh: () => this.refresh(),
      whileBusy: (job, key) => this.whileBusy(job, key),
      request: (request) => this.request(request),
      confirmAndRequest: async (title, question, request) => {
        if (question === null || (await askToConfirm(title, question))) await this.request(request);
      },
    };
    this.tablesPage = new TablesPage(host);
    this.entrantsPage = new EntrantsPage(host);
  }

  private get tournament(): Tournament {
    return requireTournament(tabletop, this.tournamentId);
  }

  protected override get gameId(): GameId {
    return this.tournament.game;
  }

  protected override get rules(): RuleSettings["rules"] {
    return this.tournament.settings.rules;
  }

  protected override listed(): ListedEntrant[] {
    const { tournament } = this;
    return tournament.entrants.map((entrant) => ({
      ...entrant,
      uuid: entrant.actor,
      stats: entrant.actor ? seatEntrant(tabletop, tournament, entrant).stats : entrant.stats,
    }));
  }

  protected override roundLimit(): number | null {
    return this.tournament.roundLimit;
  }

  protected override seed(order: string[]): Promise<void> {
    return this.request({ type: "seed", tournament: this.tournamentId, order });
  }

  protected override saveEntrant(entrant: string, edited: EditedEntrant): Promise<void> {
    const { name, img, stats, bonus, startScore } = edited;
    const { tournament } = this;
    const guest = entrantOf(tournament, entrant).actor ? undefined : { name, img, stats };
    return this.request({
      type: "edit-entrant",
      tournament: tournament.id,
      entrant,
      bonus,
      startScore,
      guest,
    });
  }

  protected override context(): TournamentView {
    const { tournament, page } = this;
    const { isGM } = game.user;
    const pages: Page[] = ["tables", "standings"];
    if (knockoutOf(tournament)) pages.push("bracket");
    if (isGM && !tournament.isDraft) pages.push("entrants");
    return {
      isGM,
      name: tournament.name,
      game: tournament.game,
      subtitle: subtitleOf(tournament),
      champion: championText(tournament),
      prizes: prizeLines(tournament),
      unfinished: isGM && !this.busy && isBehind(tabletop, tournament),
      buttons: [...(isOver(tournament) ? writeUpButtons() : []), ...(isGM ? sceneButtons(tournament) : [])],
      pages: optionsOf(pages, page, (each) => t(`tournament.page.${each}`)),
      ...(page === "tables" && { tables: this.tablesPage.view() }),
      ...(page === "standings" && { standings: standingsView(tournament, isFoldOpen(this.id, "details")) }),
      ...(page === "bracket" && { bracket: bracketView(tournament) }),
      ...(page === "entrants" &&
        isGM && { entrants: this.entrantsPage.view(this.entrantRows(), this.searches) }),
    };
  }

  protected override drop(uuid: string): unknown {
    return game.user.isGM && this.entrantsPage.enter(actorDraft(uuid));
  }

  protected override field(name: string, value: string, dataset: Dataset, isCommitted: boolean): unknown {
    this.editorField(name, value, dataset);
    if (this.page === "entrants") return this.entrantsPage.field(name, value);
    return this.tablesPage.field(name, value, dataset, isCommitted);
  }

  protected override actions(): Actions {
    return {
      ...this.entrantActions(this.tournament.format === "mcmahon"),
      ...this.tablesPage.actions(),
      ...this.entrantsPage.actions(),
      page: async ({ value }) => {
        await this.finishEditing();
        await this.entrantsPage.saveTyped();
        this.page = value as Page;
      },
      toggle: ({ value = "" }) => toggleFold(this.id, value),
      game: ({ value = "" }) => openWindow.game(value),
      setUp: () => openWindow.newTournament(this.tournamentId).then(() => this.close()),
      another: () => openWindow.newTournament().then(() => this.close()),
      retry: () => this.request({ type: "retry-tournament", tournament: this.tournamentId }),
      rules: () => openWindow.rules(this.gameId),
      writeUp: ({ value }) => this.whileBusy(() => writeUpTournament(this.tournamentId, value), value),
      setOutTables: () => this.whileBusy(() => setOutTables(this.tournamentId), "setOut"),
      clearTables: () => this.whileBusy(() => clearTables(this.tournamentId), "clear"),
      csv: () => downloadStandings(this.tournament),
    };
  }

  private request(request: RefereeRequest): Promise<void> {
    return this.whileBusy(() => askReferee(request), JSON.stringify(request));
  }
}

function sceneButtons(tournament: Tournament): ButtonView[] {
  return [
    ...(game.scenes.current && !isOver(tournament)
      ? [{ action: "setOutTables", label: t("scene.setOut") }]
      : []),
    ...(areTablesOut(tournament.id) ? [{ action: "clearTables", label: t("scene.clear") }] : []),
  ];
}

function downloadStandings(tournament: Tournament): void {
  const name = tournament.name.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "") || "standings";
  const rows = standingsRows(tournament, standingsTableOf(tournament));
  foundry.utils.saveDataToFile(toCsv(rows), "text/csv", `${name}.csv`);
}
