// All that a game's card shows to this user. It holds no secret that they may not see.

import type { GameEvent } from "../../core/events.ts";
import { at } from "../../core/lists.ts";
import { lastRolls } from "../../core/play.ts";
import { tabletop } from "../../foundry/tabletop.ts";
import { type GameId, getGame } from "../../games/index.ts";
import {
  awaitedSeats,
  findRivalry,
  isPaused,
  type MessageDoc,
  readLog,
  refereeOf,
  type StoredCard,
} from "../../referee/queries.ts";
import { isOpen, isSeason, type Match } from "../../storage/match.ts";
import { listText, t } from "../../text/localize.ts";
import { namesOf, stakesText, titleOf, verdictOf } from "../../text/match.ts";
import { rivalryText } from "../../text/rivalry.ts";
import { tableLabel, tableRulingText } from "../../text/tournament.ts";
import { presenterOf } from "../games/index.ts";
import type { ButtonView } from "../games/prompt.ts";
import { isCardBusy } from "../kit/card-requests.ts";
import { isPanelOpen } from "../kit/panels.ts";
import { template } from "../kit/templates.ts";
import { isMineToPlay, seenSeats, seesOdds } from "../kit/viewer.ts";
import { type WatchingView, watchingView } from "../study/card-watching.ts";
import { type BackingView, backingView } from "./backing-view.ts";
import { type EndingView, endingView } from "./ending-view.ts";
import {
  chapterViews,
  type LineView,
  lineViews,
  type LogView,
  logView,
  passedText,
  shortenLines,
} from "./log-view.ts";
import { adoptButtons, hasFailedToSettle, mainButtonsOf, type MenuView, menuView } from "./menu-view.ts";
import { type PromptView, promptView } from "./prompts.ts";
import { matchBeforeDice } from "./rolling.ts";
import { gameViewOf, type SeatView, seatViews } from "./seats-view.ts";
import { swingView } from "./swing-view.ts";
import { downtimeLengthText } from "./training-view.ts";

const ROLLS_ON_CARD = 2;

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

/** Old games, and other people's tables, are drawn short until they are opened. */
export interface ShortCardView extends CardHead {
  verdict: string;
}

export interface CardView extends CardHead {
  busy: boolean;
  inChat: boolean;
  onStage: boolean;
  offersStage: boolean;
  private: boolean;
  tournament: string | null;
  /** The title that the game was given, and its stakes. */
  terms: string;
  progress: string;
  seats: SeatView[];
  isCrowded: boolean;
  downtime: { played: number; games: number; label: string } | null;
  /** What came before the rounds that passed. */
  earlier: LineView[];
  passed: string;
  lines: LineView[];
  ending: EndingView | null;
  status: string;
  prompt: PromptView | null;
  mainButtons: ButtonView[];
  backing: BackingView | null;
  watching: WatchingView | null;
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

/** A tournament's table at which this user has nothing to play. */
export function isOthersTable({ tournament, seats }: Match): boolean {
  return (
    tournament !== null &&
    !seats.some((seat) => isMineToPlay(seat) && (!game.user.isGM || seat.control !== "built-in"))
  );
}

/** A card in the chat log. */
export function cardHtml(stored: StoredCard): string {
  const match = matchBeforeDice(stored.card.id) ?? stored.match;
  if (isPanelOpen(match.id, "full") || (!match.settled && !isOthersTable(match)))
    return drawCard(fullCardView(stored, "chat"));
  const verdict = tableRulingText(tabletop, match) || (isOpen(match) ? t("card.playing") : verdictOf(match));
  return drawShortCard({ ...headOf(match, stored.isVerified), verdict });
}

export function fullCardView(stored: StoredCard, place: "chat" | "window" | "stage"): CardView {
  const { card, isVerified } = stored;
  const held = matchBeforeDice(card.id);
  const match = held ?? stored.match;
  const { id, downtime } = match;
  const view = gameViewOf(match);
  const takesClicks = isVerified && !held;
  const prompt = takesClicks ? promptView(match, view) : null;
  const mainButtons = takesClicks ? mainButtonsOf(match, prompt !== null) : adoptButtons(isVerified);
  return {
    ...headOf(match, isVerified),
    ...storyOf(match, place === "stage"),
    busy: isCardBusy(id),
    inChat: place === "chat",
    onStage: place === "stage",
    offersStage: place !== "stage" && !isSeason(match),
    private: card.whisper.length > 0,
    tournament: tableLabel(tabletop, match),
    terms: [match.title, stakesText(match)].filter(Boolean).join(" · "),
    progress: view
      ? presenterOf(match.game).progress(view)
      : downtime
        ? downtimeLengthText(match, downtime)
        : "",
    seats: seatViews(match, view),
    isCrowded: match.seats.length > 2,
    downtime: downtimeView(match),
    ending: isOpen(match) ? null : endingView(match, view, isVerified),
    status: held ? t("status.rolling") : statusText(stored, prompt !== null),
    prompt: prompt && mainButtons.some(({ primary }) => primary) ? withoutMainButton(prompt) : prompt,
    mainButtons,
    backing: backingView(match, isVerified),
    watching: takesClicks ? watchingView(match) : null,
    menu: isVerified ? menuView(match) : null,
    log: match.entries > 0 ? cardLogView(card, match) : null,
  };
}

/** What has just happened. The stage has room for all of it, and a card for the last two rolls. */
function storyOf(match: Match, isWhole: boolean): Pick<CardView, "earlier" | "passed" | "lines"> {
  const { stage, recent } = match;
  const rivalry = stage === "challenge" && findRivalry(tabletop, match);
  if (rivalry)
    return {
      earlier: [],
      passed: "",
      lines: [{ type: "rivalry", seat: -1, text: rivalryText(match, rivalry) }],
    };
  const [definition, passed] = [getGame(match.game), passedText(match)];
  const linesOf = (events: GameEvent[]): LineView[] => lineViews(match, events, seenSeats(match));
  const passedAfter = (passed && match.passed?.after) || 0;
  const rolls =
    stage === "finished" ? presenterOf(match.game).decidingRolls : isWhole ? Infinity : ROLLS_ON_CARD;
  const latest =
    stage === "playing" || stage === "finished"
      ? lastRolls(definition, recent.slice(passedAfter), rolls)
      : [];
  const [earlier, lines] = [linesOf(recent.slice(0, passedAfter)), linesOf(latest)];
  if (isWhole) return { earlier, passed, lines };
  return {
    earlier: shortenLines(earlier, false),
    passed,
    lines: shortenLines(lines, !passed && stage === "playing"),
  };
}

function cardLogView(card: MessageDoc, match: Match): LogView {
  const log = logView(isPanelOpen(match.id, "log"), () => chapterViews(match, readLog(card, match)));
  const showsSwing = log.open && match.stage === "finished" && seesOdds(match.game, true);
  return { ...log, swing: showsSwing && match.swing ? swingView(match, match.swing) : null };
}

function withoutMainButton(prompt: PromptView): PromptView {
  return { ...prompt, buttons: prompt.buttons.map((button) => ({ ...button, primary: false })) };
}

function downtimeView(match: Match): CardView["downtime"] {
  if (!match.downtime || !isOpen(match) || (isSeason(match) && match.stage === "challenge")) return null;
  const counts = { played: match.downtime.gamesPlayed, games: match.downtime.games };
  return { ...counts, label: t("downtime.progress", counts) };
}

function statusText({ card, match, isVerified }: StoredCard, isPrompted: boolean): string {
  if (!isVerified) return t("status.unverified");
  if (match.settled) return tableRulingText(tabletop, match);
  if (!refereeOf(tabletop, card)) return t("status.noGM");
  if (!isOpen(match)) return hasFailedToSettle(match) ? t("status.recording") : "";
  if (isPaused(match)) return t("status.paused");
  if (match.stage === "challenge" && match.downtime?.approved === false) return t("status.approval");
  const names = awaitedSeats(match).map((seat) => at(match.seats, seat).name);
  return isPrompted || names.length === 0 ? "" : t("status.waiting", { names: listText(names) });
}
