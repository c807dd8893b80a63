// The windows that show one game: its card by itself, and the stage.

import { tabletop } from "../../foundry/tabletop.ts";
import { findMatch, findTournament, readCard } from "../../referee/queries.ts";
import { type Match, narrowToRow } from "../../storage/match.ts";
import { entrantOf } from "../../storage/tournament.ts";
import { joinDetails, t } from "../../text/localize.ts";
import { headlineOf, stakesText } from "../../text/match.ts";
import { tableRulingText } from "../../text/tournament.ts";
import { isOver, placingsOf } from "../../tournament/schedule.ts";
import { winnerOf } from "../../tournament/types.ts";
import { presenterOf } from "../games/index.ts";
import { BaseWindow } from "../kit/base-window.ts";
import type { Actions, Dataset } from "../kit/controls.ts";
import { gamesInWindows, type Placement } from "../kit/open.ts";
import { redraw, type Topic } from "../kit/redraw.ts";
import { template } from "../kit/templates.ts";
import { portraitOf, type PortraitView } from "../kit/views.ts";
import { type CardView, fullCardView } from "./card-view.ts";
import { gameHandlers } from "./commands.ts";
import { matchBeforeDice } from "./rolling.ts";
import { tableTalk } from "./table-talk.ts";
import { gameViewOf } from "./seats-view.ts";

/** A window that shows one game, and takes its card's clicks. */
export abstract class BaseGameWindow<View extends object> extends BaseWindow<View> {
  protected override topics = ["cards", "local", "users", "actors", "settings", "tournaments"] as const;

  constructor(
    protected card: string,
    key = `game-${card}`,
  ) {
    super(key);
  }

  override async show(where?: Placement): Promise<void> {
    await super.show(where);
    gamesInWindows.set(this.id, this.card);
    redraw("local", this.card);
  }

  protected override actions(): Actions {
    return gameHandlers(this.card).actions();
  }

  /** A rematch takes the place of the game that it follows. */
  protected override hear(topic: Topic, id = ""): void {
    const match = topic === "cards" ? findMatch(tabletop, id) : null;
    if (match?.rematchOf !== this.card || match.revision > 0) return;
    this.card = id;
    gamesInWindows.set(this.id, id);
    redraw("local", id);
  }

  protected override field(name: string, value: string, dataset: Dataset, isCommitted: boolean): unknown {
    return gameHandlers(this.card).field?.(name, value, dataset, isCommitted);
  }

  protected override _onClose(options: object): void {
    super._onClose(options);
    gamesInWindows.delete(this.id);
    redraw("local", this.card);
  }
}

/** A game's card in a window of its own, where the chat log can't carry it off. */
export class GameWindow extends BaseGameWindow<CardView> {
  static override DEFAULT_OPTIONS = BaseWindow.frameOptions("title", "fa-solid fa-chess-board", 380);
  protected override template = template<CardView>("card/window");

  protected override context(): CardView {
    return fullCardView(readCard(tabletop, this.card), "window");
  }
}

interface StageView extends CardView {
  /** Markup. */
  board: string;
  /** The path of the GM's own picture, if any. */
  backdrop: string;
  /** What has just happened, for those who watch the board. */
  caption: string;
  /** What stands beside the title. */
  subtitle: string;
  champion: ChampionView | null;
  isGM: boolean;
}

interface ChampionView {
  portrait: PortraitView;
  name: string;
  tournament: string;
  prize: string;
}

/** For the game with which someone won a tournament outright. */
function championView({ tournament: link, stage }: Match): ChampionView | null {
  const tournament = link && stage === "finished" ? findTournament(tabletop, link.id) : null;
  if (!link || !tournament || !isOver(tournament) || link.round !== tournament.rounds.length - 1) return null;
  const [first, second] = placingsOf(tournament);
  const table = tournament.rounds[link.round]?.[link.table];
  if (!first || second?.place === 1 || !table || winnerOf(table) !== first.id) return null;
  const entrant = entrantOf(tournament, first.id);
  return {
    portrait: portraitOf(entrant),
    name: entrant.name,
    tournament: t("tournament.championOf", { tournament: tournament.name }),
    prize: tournament.prizes[0] ?? "",
  };
}

/** The sidebar stays in sight, where the screen is wide enough. */
const WIDTH = Math.min(1500, Math.max(940, window.innerWidth - 330));

/** A game laid out for watching. It is drawn from the card's own view, and so keeps the same secrets. */
export class StageWindow extends BaseGameWindow<StageView> {
  static override DEFAULT_OPTIONS = BaseWindow.frameOptions(
    "onStage.title",
    "fa-solid fa-masks-theater",
    WIDTH,
  );
  protected override template = template<StageView>("card/stage");

  /** The messages that have been posted since it opened, each with the revision that the game was at. */
  private heard = new Map<string, number | undefined>();

  /** There is one stage, so a game that is shown takes the place of the last. */
  constructor(card: string) {
    super(card, "stage");
  }

  protected override context(): StageView {
    const stored = readCard(tabletop, this.card);
    const match = matchBeforeDice(this.card) ?? stored.match;
    const view = fullCardView(stored, "stage");
    const said = tableTalk(match.seats, [...this.heard.keys()]);
    const sinceLastMove = [...this.heard].flatMap(([id, revision]) =>
      revision === match.revision ? id : [],
    );
    const narration = tableTalk(match.seats, sinceLastMove).some(Boolean)
      ? view.names
      : view.lines.at(-1)?.text;
    return {
      ...view,
      seats: view.seats.map((seat) => ({ ...seat, speech: said[seat.index] })),
      board: presenterOf(match.game).board(narrowToRow(match, 0).match, gameViewOf(match)),
      backdrop: String(tabletop.setting("backdrop") ?? ""),
      caption: tableRulingText(tabletop, match) || (view.ending?.verdict ?? narration ?? view.names),
      title: headlineOf(match),
      subtitle: joinDetails(match.title && view.title, view.tournament, stakesText(match)),
      champion: championView(match),
      isGM: game.user.isGM,
    };
  }

  protected override async _onFirstRender(context: object, options: object): Promise<void> {
    await super._onFirstRender(context, options);
    this.listenTo("createChatMessage", ({ id }) => {
      if (id) this.heard.set(id, findMatch(tabletop, this.card)?.revision);
      this.refresh();
    });
    this.listenTo("deleteChatMessage", ({ id }) => id && this.heard.delete(id) && this.refresh());
  }
}
