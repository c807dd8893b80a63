// A tournament's one window, from its draft to its champion. The GM directs it here, and players follow it.

import { keysOf } from "../../core/lists.ts";
import { Refusal } from "../../core/refusal.ts";
import { sendSignal } from "../../foundry/connection.ts";
import { reportErrors } from "../../foundry/errors.ts";
import { areTablesOut, clearTables, setOutTables } from "../../foundry/scene/tables.ts";
import { tabletop } from "../../foundry/tabletop.ts";
import { dailyBalances } from "../../games/catalogue.ts";
import { type GameId, getGame } from "../../games/index.ts";
import {
  allTournaments,
  findTournament,
  isBehind,
  restedBalances,
  seatEntrant,
} from "../../referee/queries.ts";
import { currentTables, type Entrant, takesBackers, type Tournament } from "../../storage/tournament.ts";
import { t } from "../../text/localize.ts";
import { amountsText } from "../../text/modifiers.ts";
import { standingsRows, standingsTableOf } from "../../text/standings.ts";
import { championText, offeredPrizeLines, prizeLines, roundText, subtitleOf } from "../../text/tournament.ts";
import { toCsv } from "../../tournament/csv.ts";
import {
  isBetweenRounds,
  isOver,
  knockoutOf,
  placingsOf,
  settledKnockoutOf,
} from "../../tournament/schedule.ts";
import { writeUpButtons, writeUpTournament } from "../card/write-up.ts";
import { BaseWindow } from "../kit/base-window.ts";
import { isFoldOpen, toggleFold } from "../kit/card-state.ts";
import type { Actions, Dataset } from "../kit/controls.ts";
import { askToConfirm, openWindow } from "../kit/open.ts";
import { coalesce } from "../kit/redraw.ts";
import { template } from "../kit/templates.ts";
import { type ButtonView, optionsOf, type OptionView } from "../kit/views.ts";
import { createDraft } from "./adding.ts";
import { TournamentEdits } from "./edits.ts";
import { bindSeedDragging, EntrantsPage, type EntrantsPageView } from "./entrants-page.ts";
import { type BracketRoundView, bracketView, type StandingsView, standingsView } from "./standings-view.ts";
import { awaitsRound, TablesPage, type TablesPageView } from "./tables-page.ts";
import { faceOf, type FaceView, isMyTable, resourcesText } from "./tables-view.ts";
import { WagersPage, type WagersPageView } from "./wagers-page.ts";

type Page = "entrants" | "tables" | "standings" | "bracket" | "wagers";

interface TournamentView {
  isGM: boolean;
  name: string;
  game: GameId;
  subtitle: string;
  champion: { text: string; faces: FaceView[] } | null;
  prizes: string[];
  unfinished: boolean;
  /** The GM's other events that aren't over. */
  others: ButtonView[];
  buttons: ButtonView[];
  pages: OptionView[];
  entrants?: EntrantsPageView;
  tables?: TablesPageView;
  standings?: StandingsView;
  bracket?: BracketRoundView[];
  wagers?: WagersPageView;
}

/** So that a double click on the trophy makes one draft. */
let drafting: Promise<string> | null = null;

/** With no id: the event under way, and failing that the GM's draft or a new one, or for a player the latest. */
export async function createTournamentWindow(id?: string): Promise<TournamentWindow> {
  const all = allTournaments(tabletop);
  const underWay =
    all.findLast((each) => !each.isDraft && !isOver(each)) ?? all.findLast(({ isDraft }) => isDraft);
  const shown =
    id ??
    underWay?.id ??
    (game.user.isGM ? await (drafting ??= createDraft().finally(() => (drafting = null))) : all.at(-1)?.id);
  if (!shown) throw new Refusal("no-tournaments");
  return new TournamentWindow(shown);
}

function hasBracket(tournament: Tournament): boolean {
  return (game.user.isGM ? knockoutOf(tournament) : settledKnockoutOf(tournament)) !== null;
}

function pagesOf(tournament: Tournament): Page[] {
  const { isGM } = game.user;
  const hasBegun = tournament.rounds.length > 0;
  return [
    ...(isGM && !hasBegun ? (["entrants"] as const) : []),
    ...(tournament.format === "knockout" ? (["bracket", "tables"] as const) : (["tables"] as const)),
    ...(tournament.format !== "knockout" && !tournament.isDraft ? (["standings"] as const) : []),
    ...(tournament.format !== "knockout" && hasBracket(tournament) ? (["bracket"] as const) : []),
    ...(takesBackers(tournament) || tournament.backers.length > 0 ? (["wagers"] as const) : []),
    ...(isGM && hasBegun ? (["entrants"] as const) : []),
  ];
}

function firstPageOf(tournament: Tournament): Page {
  if (tournament.isDraft) return "entrants";
  if (tournament.format === "knockout") return "bracket";
  if (game.user.isGM ? !isOver(tournament) : tournament.rounds.length === 0) return "tables";
  return hasBracket(tournament) ? "bracket" : isBetweenRounds(tournament) ? "standings" : "tables";
}

/** The one thing to do next, if there is one: start a round, go to a game that is being played, or write it all up. */
function mainButtons(tournament: Tournament): ButtonView[] {
  const round = tournament.rounds.length;
  if (isOver(tournament))
    return writeUpButtons()
      .map((button, index) => ({ ...button, primary: index === 0 }))
      .reverse();
  if (awaitsRound(tournament))
    return game.user.isGM
      ? [
          {
            action: "start",
            value: String(round),
            label: roundText(tournament, round, "start"),
            primary: true,
          },
        ]
      : [];
  const live = currentTables(tournament).filter(
    ([, table]) => !table.result && game.messages.has(table.game),
  );
  const [index, table] = live.find(([, each]) => isMyTable(tournament, each)) ?? live[0] ?? [0];
  return table
    ? [
        {
          action: "game",
          value: table.game,
          label: t("tournament.goToTable", { table: index + 1 }),
          primary: true,
        },
      ]
    : [];
}

function gmButtons(tournament: Tournament): ButtonView[] {
  const { id, isDraft, rounds } = tournament;
  const isRestTime = rounds.length > 0 && isBetweenRounds(tournament);
  const hasNights = getGame(tournament.game).study !== null;
  const resources = isRestTime && !hasNights && resourcesText(tournament);
  const offered: [boolean, string, string][] = [
    [isDraft, "discard", t("tournament.discard")],
    [Boolean(game.scenes.current) && !isOver(tournament), "setOutTables", t("scene.setOut")],
    [areTablesOut(id), "clearTables", t("scene.clear")],
    [isRestTime && hasNights, "night", t("tournament.night")],
    [Boolean(resources), "restore", t("tournament.restoreNamed", { resources: resources || "" })],
    [isDraft, "announce", t("tournament.announce")],
    [!isDraft && isBetweenRounds(tournament), "show", t("tournament.show")],
  ];
  return offered.flatMap(([isOffered, action, label]) => (isOffered ? { action, label } : []));
}

export class TournamentWindow extends BaseWindow<TournamentView> {
  static override DEFAULT_OPTIONS = BaseWindow.frameOptions("tournament.title", "fa-solid fa-trophy", 800);
  protected override template = template<TournamentView>("tournament/window");
  protected override topics = ["tournaments", "cards", "actors", "settings", "users"] as const;
  private page?: Page;
  private edits: TournamentEdits;
  private tablesPage: TablesPage;
  private entrantsPage: EntrantsPage;
  private wagersPage: WagersPage;

  constructor(id: string) {
    super(`tournament-${id}`);
    this.edits = new TournamentEdits(id, this.id, (job, key) => this.whileBusy(job, key));
    this.tablesPage = new TablesPage(this.edits);
    this.entrantsPage = new EntrantsPage(this.edits);
    this.wagersPage = new WagersPage(this.edits);
  }

  protected override syncWithWorld(): void {
    const { tournament } = this.edits;
    if (!this.page || !pagesOf(tournament).includes(this.page)) this.page = firstPageOf(tournament);
  }

  protected override context(): TournamentView {
    const { page, edits } = this;
    const { tournament } = edits;
    const { isGM } = game.user;
    const champion = championText(tournament);
    const winners = champion ? placingsOf(tournament).filter(({ place }) => place === 1) : [];
    const others = isGM
      ? allTournaments(tabletop).filter((each) => each.id !== edits.id && !isOver(each))
      : [];
    const pageName = (each: Page): string =>
      t(
        each === "tables" && tournament.rounds.length === 0
          ? "tournament.preview"
          : `tournament.page.${each}`,
      );
    return {
      isGM,
      name: tournament.name,
      game: tournament.game,
      subtitle: subtitleOf(tournament),
      champion: champion ? { text: champion, faces: winners.map(({ id }) => faceOf(tournament, id)) } : null,
      prizes: champion ? prizeLines(tournament) : page === "entrants" ? [] : offeredPrizeLines(tournament),
      unfinished: isGM && !this.busy && isBehind(tabletop, tournament),
      others: others.map(({ id, name }) => ({ action: "resume", value: id, label: name })),
      buttons: [...(isGM ? gmButtons(tournament) : []), ...mainButtons(tournament)].map((button) => ({
        ...button,
        key: button.primary ? "main" : button.action,
      })),
      pages: optionsOf(pagesOf(tournament), page, pageName),
      ...(page === "entrants" && { entrants: this.entrantsPage.view(this.searches) }),
      ...(page === "tables" && { tables: this.tablesPage.view() }),
      ...(page === "standings" && { standings: standingsView(tournament, isFoldOpen(this.id, "more")) }),
      ...(page === "wagers" && { wagers: this.wagersPage.view() }),
      ...(page === "bracket" && { bracket: bracketView(tournament) }),
    };
  }

  protected override drop(uuid: string): unknown {
    return game.user.isGM && this.entrantsPage.adding.drop(uuid);
  }

  protected override field(name: string, value: string, dataset: Dataset, isCommitted: boolean): unknown {
    if (this.page === "wagers") return this.wagersPage.field(name, value);
    return (this.page === "entrants" ? this.entrantsPage : this.tablesPage).field(
      name,
      value,
      dataset,
      isCommitted,
    );
  }

  protected override actions(): Actions {
    const { edits } = this;
    const { id } = edits;
    const switchTo = async (other: string): Promise<void> => {
      await openWindow.tournament(other);
      await this.close();
    };
    return {
      ...this.tablesPage.actions(),
      ...this.entrantsPage.actions(),
      ...this.wagersPage.actions(),
      page: async ({ value }) => {
        if (this.page === "entrants") await this.entrantsPage.saveTyped();
        this.page = value as Page;
      },
      start: async ({ value }) => {
        const { page } = this;
        await this.finishSetUp();
        await this.tablesPage.startRound(Number(value));
        // The GM may have turned to another page meanwhile.
        if (this.page === page && page !== "bracket")
          this.page = edits.tournament.format === "knockout" && value === "0" ? "bracket" : "tables";
      },
      announce: () => this.finishSetUp().then(() => edits.request({ type: "announce" })),
      discard: async () => {
        if (!(await askToConfirm(t("tournament.discard"), t("confirm.discard")))) return;
        edits.forget(() => true);
        await this.close();
        await edits.request({ type: "discard-draft" });
      },
      show: () => {
        sendSignal({ kind: "show-tournament", tournament: id });
        ui.notifications.info(t("tournament.shown"));
      },
      night: () => this.passNight(),
      restore: () => this.restore(),
      toggle: ({ value = "" }) => toggleFold(this.id, value),
      game: ({ value = "" }) => openWindow.game(value),
      resume: ({ value = "" }) => switchTo(value),
      another: () => this.whileBusy(() => createDraft().then(switchTo), "another"),
      retry: () => edits.request({ type: "retry-tournament" }),
      rules: () => openWindow.rules(edits.tournament.game),
      writeUp: ({ value }) => this.whileBusy(() => writeUpTournament(id, value), value),
      setOutTables: () => edits.inTurn(() => setOutTables(id), "setOut"),
      clearTables: () => edits.inTurn(() => clearTables(id), "clear"),
      csv: () => downloadStandings(edits.tournament),
    };
  }

  private async finishSetUp(): Promise<void> {
    await this.entrantsPage.saveTyped();
    if (this.edits.tournament.rounds.length === 0) this.entrantsPage.adding.requireNonePasted();
  }

  private async passNight(): Promise<void> {
    const { tournament } = this.edits;
    const gains = tournament.entrants.flatMap((entrant) => nightGains(tournament, entrant));
    if (await askToConfirm(t("tournament.night"), t("confirm.night"), gains)) await this.refill("night");
  }

  private async restore(): Promise<void> {
    const resources = resourcesText(this.edits.tournament) ?? "";
    if (await askToConfirm(t("tournament.restoreNamed", { resources }), t("confirm.restore", { resources })))
      await this.refill("restore");
  }

  private async refill(type: "night" | "restore"): Promise<void> {
    const { edits } = this;
    const resources = resourcesText(edits.tournament) ?? "";
    await edits.request({ type });
    // An actor that couldn't be written catches up later, and the GM has been told so.
    if (edits.tournament.restoring === null)
      ui.notifications.info(t("tournament.restoredNamed", { resources }));
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    bindSeedDragging(this.element, (id, to) => reportErrors(() => this.entrantsPage.move(id, () => to)));
    await super._onFirstRender(context, options);
    // A button adds the selected tokens, and says how many.
    this.listenTo(
      "controlToken",
      coalesce(() => this.refresh()),
    );
  }

  /** A field that still has the focus has yet to be saved. */
  protected override _onClose(options: object): void {
    super._onClose(options);
    if (game.user.isGM && findTournament(tabletop, this.edits.id))
      void reportErrors(() => this.entrantsPage.saveTyped());
  }
}

/** What a night would give one entrant, if anything. */
function nightGains(tournament: Tournament, entrant: Entrant): string[] {
  const { stats } = seatEntrant(tabletop, tournament, entrant);
  const rested = restedBalances(tabletop, tournament, entrant);
  const gains = keysOf(rested).flatMap((stat) => {
    const from = Number(stats[stat] ?? 0);
    const to = Number(rested[stat]);
    return to > from ? t("tournament.gain", { stat: t(`stat.${stat}`), from, to }) : [];
  });
  const text = [...gains, amountsText(dailyBalances(tournament.game, stats, {}))].filter(Boolean).join(", ");
  return text ? [t("card.line", { name: entrant.name, text })] : [];
}

function downloadStandings(tournament: Tournament): void {
  const name = tournament.name.replace(/[^\p{L}\p{N}]+/gu, "-").replace(/^-|-$/g, "") || "standings";
  const rows = standingsRows(tournament, standingsTableOf(tournament));
  foundry.utils.saveDataToFile(toCsv(rows), "text/csv", `${name}.csv`);
}
