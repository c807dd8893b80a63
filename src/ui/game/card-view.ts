// All that a game's card shows to this user. It holds no secret that they may not see.

import type { GameEvent } from "../../core/events.ts";
import { at } from "../../core/lists.ts";
import { lastRolls } from "../../core/play.ts";
import { tabletop } from "../../foundry/tabletop.ts";
import { type GameId, getGame } from "../../games/index.ts";
import {
  awaitedSeats,
  isPaused,
  minutesPlayed,
  readLog,
  refereeOf,
  type StoredCard,
} from "../../referee/queries.ts";
import { isOpen, type Match } from "../../storage/match.ts";
import { listText, minutesText, t } from "../../text/localize.ts";
import { namesOf, stakesText, titleOf, verdictOf } from "../../text/match.ts";
import { tableLabel, tableRulingText } from "../../text/tournament.ts";
import { presenterOf } from "../games/index.ts";
import type { ButtonView } from "../games/prompt.ts";
import { isCardBusy } from "../kit/card-requests.ts";
import { isPanelOpen } from "../kit/panels.ts";
import { template } from "../kit/templates.ts";
import { seenSeats } from "../kit/viewer.ts";
import { type WatchingView, watchingView } from "../study/card-watching.ts";
import { type BackingView, backingView } from "./backing-view.ts";
import { type EndingView, endingView } from "./ending-view.ts";
import { chapterViews, type LineView, lineViews, type LogView, logView, passedText } from "./log-view.ts";
import { hasFailedToSettle, mainButtonsOf, type MenuView, menuView } from "./menu-view.ts";
import { type PromptView, promptViews } from "./prompts.ts";
import { matchBeforeDice } from "./rolling.ts";
import { gameViewOf, otherChanceText, type SeatView, seatViews } from "./seats-view.ts";

interface CardHead {
  id: string;
  game: GameId;
  stage: Match["stage"];
  revision: number;
  title: string;
  /** The title that the game was given, if any. */
  headline: string;
  names: string;
  unverified: boolean;
}

/** A log full of old games must stay quick, so those are drawn short until they are opened. */
export interface ShortCardView extends CardHead {
  verdict: string;
}

export interface CardView extends CardHead {
  busy: boolean;
  inWindow: boolean;
  onStage?: true;
  private: boolean;
  tournament: string | null;
  stakes: string;
  progress: string;
  seats: SeatView[];
  /** The chance that is left when each seat has its own. */
  otherChance: string | null;
  backing: BackingView;
  watching: WatchingView | null;
  /** Markup. */
  picture: string | null;
  downtime: { played: number; games: number; label: string } | null;
  /** What came before the rounds that passed. */
  earlier: LineView[];
  passed: string;
  lines: LineView[];
  ending: EndingView | null;
  status: string;
  prompts: PromptView[];
  mainButtons: ButtonView[];
  menu: MenuView | null;
  log: LogView | null;
}

function headOf(match: Match, isVerified: boolean): CardHead {
  const { id, game, stage, revision } = match;
  return {
    id,
    game,
    stage,
    revision,
    title: titleOf(match),
    headline: match.title,
    names: namesOf(match),
    unverified: !isVerified,
  };
}

const [drawCard, drawShortCard] = [template<CardView>("game/card"), template<ShortCardView>("game/short")];

/** A card in the chat log. */
export function cardHtml(stored: StoredCard): string {
  const match = matchBeforeDice(stored.card.id) ?? stored.match;
  if (!match.settled || isPanelOpen(match.id, "full")) return drawCard(fullCardView(stored, false));
  const verdict = tableRulingText(tabletop, match) || verdictOf(match);
  return drawShortCard({ ...headOf(match, stored.isVerified), verdict });
}

export function fullCardView(stored: StoredCard, inWindow: boolean): CardView {
  const { card, isVerified } = stored;
  const held = matchBeforeDice(card.id);
  const match = held ?? stored.match;
  const { id, stage, downtime } = match;
  const view = gameViewOf(match);
  const takesClicks = isVerified && !held;
  const prompts = takesClicks ? promptViews(match, view) : [];
  const mainButtons = takesClicks ? mainButtonsOf(match, prompts.length > 0) : [];
  const [lines, passed] = [lineViews(match, eventsShown(match), seenSeats(match)), passedText(match)];
  const passedAfter = (passed && match.passed?.after) || 0;
  return {
    ...headOf(match, isVerified),
    busy: isCardBusy(id),
    inWindow,
    private: card.whisper.length > 0,
    tournament: tableLabel(tabletop, match),
    stakes: stakesText(match),
    progress: view
      ? presenterOf(match.game).progress(view)
      : downtime?.gamesPlayed
        ? minutesText(minutesPlayed(match))
        : "",
    seats: seatViews(match, view),
    otherChance: otherChanceText(match),
    backing: backingView(match, isVerified),
    watching: takesClicks ? watchingView(match) : null,
    picture: view && stage !== "cancelled" ? presenterOf(match.game).picture(view) : null,
    downtime: downtimeView(match),
    earlier: lines.slice(0, passedAfter),
    passed,
    lines: lines.slice(passedAfter),
    ending: isOpen(match) ? null : endingView(match, isVerified),
    status: held ? t("status.rolling") : statusText(stored, prompts.length > 0),
    prompts: mainButtons.some(({ primary }) => primary) ? prompts.map(withoutMainButton) : prompts,
    mainButtons,
    menu: isVerified ? menuView(match) : null,
    log:
      match.entries > 0
        ? logView(isPanelOpen(id, "log"), () => chapterViews(match, readLog(card, match)))
        : null,
  };
}

function withoutMainButton(prompt: PromptView): PromptView {
  return { ...prompt, buttons: prompt.buttons.map((button) => ({ ...button, primary: false })) };
}

function downtimeView(match: Match): CardView["downtime"] {
  if (!match.downtime || !isOpen(match)) return null;
  const counts = { played: match.downtime.gamesPlayed, games: match.downtime.games };
  return { ...counts, label: t("downtime.progress", counts) };
}

/** A finished card makes room for its ending, and keeps only the rolls that decided it. */
function eventsShown({ stage, recent, game: gameId }: Match): GameEvent[] {
  if (stage !== "finished") return stage === "playing" ? recent : [];
  return lastRolls(getGame(gameId), recent, presenterOf(gameId).decidingRolls);
}

function statusText({ card, match, isVerified }: StoredCard, isPrompted: boolean): string {
  if (!isVerified) return t("status.unverified");
  if (match.settled) return tableRulingText(tabletop, match);
  if (!refereeOf(tabletop, card)) return t("status.noGM");
  if (!isOpen(match)) return hasFailedToSettle(match) ? t("status.recording") : "";
  if (isPaused(match)) return t("status.paused");
  if (match.stage === "challenge" && match.downtime?.approved === false) return t("status.approval");
  if (match.restarted && !match.position?.rolled.every(Boolean)) return t("status.restarted");
  const names = awaitedSeats(match).map((seat) => at(match.seats, seat).name);
  return isPrompted || names.length === 0 ? "" : t("status.waiting", { names: listText(names) });
}
