// All that a game's card shows to this user.

import type { GameEvent } from "../../core/events.ts";
import { at } from "../../core/lists.ts";
import { lastRolls } from "../../core/play.ts";
import { tabletop } from "../../foundry/tabletop.ts";
import { type GameId, getGame } from "../../games/index.ts";
import {
  awaitedSeats,
  findRivalry,
  isPaused,
  readLog,
  refereeOf,
  type StoredCard,
} from "../../referee/queries.ts";
import { isOpen, isTimedInWeeks, type Match } from "../../storage/match.ts";
import { joinDetails, listText, t } from "../../text/localize.ts";
import { namesOf, rivalryText, stakesText, titleOf, verdictOf } from "../../text/match.ts";
import { tableLabel, tableRulingText } from "../../text/tournament.ts";
import { presenterOf } from "../games/index.ts";
import type { SelectView } from "../games/prompt.ts";
import { isFoldOpen, stateOf } from "../kit/card-state.ts";
import { template } from "../kit/templates.ts";
import { isMineToPlay, ownedSeats } from "../kit/viewer.ts";
import type { ButtonView } from "../kit/views.ts";
import { type WatchingView, watchingView } from "../study/watching.ts";
import { buttonsAt, hasFailedToSettle, seatSelects } from "./commands.ts";
import {
  chapterViews,
  type LineView,
  lineViews,
  type LogView,
  logView,
  passedText,
  shortenLines,
  swingView,
} from "./log-view.ts";
import { type BackingView, backingView, type EndingView, endingView } from "./outcome-view.ts";
import { type PromptView, promptView } from "./prompts.ts";
import { matchBeforeDice } from "./rolling.ts";
import { gameViewOf, type SeatView, seatViews } from "./seats-view.ts";
import { downtimeLengthText, trainingView, type TrainingView } from "./training.ts";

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

const drawCard = template<CardView>("card/card");
const drawShortCard = template<ShortCardView>("card/short");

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
  if (isFoldOpen(match.id, "full") || (!match.settled && !isOthersTable(match)))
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
  const mainButtons = held ? [] : buttonsAt("card", { ...stored, isPrompted: prompt !== null });
  return {
    ...headOf(match, isVerified),
    ...storyOf(match, place === "stage", prompt?.seat),
    busy: stateOf(id).requests.isBusy,
    inChat: place === "chat",
    onStage: place === "stage",
    offersStage: place !== "stage" && !isTimedInWeeks(match),
    private: card.whisper.length > 0,
    tournament: tableLabel(tabletop, match),
    terms: joinDetails(match.title, stakesText(match)),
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
    menu: isVerified ? menuView({ ...stored, match }) : null,
    log: match.entries > 0 ? cardLogView(match) : null,
  };
}

/** What has just happened. The stage has room for all of it, and a card for the last two rolls, with no flavour beside a question. */
function storyOf(
  match: Match,
  isWhole: boolean,
  asked: number | undefined,
): Pick<CardView, "earlier" | "passed" | "lines"> {
  const { stage, recent } = match;
  const rivalry = stage === "challenge" && findRivalry(tabletop, match);
  if (rivalry)
    return {
      earlier: [],
      passed: "",
      lines: [{ type: "rivalry", seat: -1, text: rivalryText(match, rivalry) }],
    };
  const definition = getGame(match.game);
  const passed = passedText(match);
  const linesOf = (events: GameEvent[]): LineView[] => lineViews(match, events);
  const passedAfter = (passed && match.passed?.after) || 0;
  const rolls =
    stage === "finished" && match.position
      ? presenterOf(match.game).decidingRolls(match.position)
      : isWhole
        ? Infinity
        : ROLLS_ON_CARD;
  const latest =
    stage === "playing" || stage === "finished"
      ? lastRolls(definition, recent.slice(passedAfter), rolls)
      : [];
  const earlier = linesOf(recent.slice(0, passedAfter));
  const lines = linesOf(latest);
  if (isWhole) return { earlier, passed, lines };
  const isPrompted = asked !== undefined;
  const shown = shortenLines(lines, !passed && !isPrompted && stage === "playing").slice(
    isPrompted ? -presenterOf(match.game).linesBesideQuestion : 0,
  );
  // The built-in player answers at once, which must not hide how a player's own roll went.
  const isOwnRoll = ({ seat, roll }: LineView): boolean => seat === asked && roll !== undefined;
  const own = passed || shown.some(isOwnRoll) ? [] : linesOf(recent).filter(isOwnRoll).slice(-1);
  const outcomes = own.map((line) => ({ ...line, roll: line.roll && { ...line.roll, dice: [] } }));
  return { earlier: shortenLines([...earlier, ...outcomes], false), passed, lines: shown };
}

function cardLogView(match: Match): LogView {
  const log = logView(isFoldOpen(match.id, "log"), () => chapterViews(match, readLog(tabletop, match)));
  const showsSwing = log.open && match.stage === "finished";
  return { ...log, swing: showsSwing && match.swing ? swingView(match, match.swing) : null };
}

function withoutMainButton(prompt: PromptView): PromptView {
  return { ...prompt, buttons: prompt.buttons.map((button) => ({ ...button, primary: false })) };
}

function downtimeView(match: Match): CardView["downtime"] {
  if (!match.downtime || !isOpen(match) || (isTimedInWeeks(match) && match.stage === "challenge"))
    return null;
  const counts = { played: match.downtime.gamesPlayed, games: match.downtime.games };
  return { ...counts, label: t("downtime.progress", counts) };
}

function statusText({ card, match, isVerified, isOutdated }: StoredCard, isPrompted: boolean): string {
  if (!isVerified) return t(isOutdated ? "refusal.outdated-card" : "status.unverified");
  if (match.settled) return tableRulingText(tabletop, match);
  if (!refereeOf(tabletop, card)) return t("status.noGM");
  if (!isOpen(match)) return hasFailedToSettle(match) ? t("status.recording") : "";
  if (isPaused(match)) return t("status.paused");
  if (match.stage === "challenge" && match.downtime?.approved === false) return t("status.approval");
  const names = awaitedSeats(match).map((seat) => at(match.seats, seat).name);
  return isPrompted || names.length === 0 ? "" : t("status.waiting", { names: listText(names) });
}

/** The less common things, under More. */
interface MenuView {
  open: boolean;
  seats: {
    seat: number;
    name: string;
    buttons: ButtonView[];
    selects: SelectView[];
    training: TrainingView | null;
  }[];
  buttons: ButtonView[];
}

function menuView(stored: StoredCard): MenuView | null {
  const { match } = stored;
  const isOut = (seat: number): boolean => isOpen(match) && Boolean(match.position?.exits[seat]);
  const own = match.stage === "cancelled" ? [] : ownedSeats(match).filter((seat) => !isOut(seat));
  const general = buttonsAt("menu", stored);
  const seats = own
    .map((seat, index) => ({
      seat,
      name: at(match.seats, seat).name,
      // The rest is headed as the GM's, so a player's share of it goes with their first seat.
      buttons: [
        ...buttonsAt("seat", { ...stored, seat }),
        ...(index === 0 && !game.user.isGM ? general : []),
      ],
      selects: seatSelects(match, seat),
      training: isOpen(match) || match.settled ? trainingView(match, seat) : null,
    }))
    .filter(({ buttons, training }) => buttons.length > 0 || training);
  const buttons = game.user.isGM ? general : [];
  return seats.length + buttons.length > 0 ? { open: isFoldOpen(match.id, "menu"), seats, buttons } : null;
}
