import { at } from "../../engine/at.ts";
import { type GameEvent, lastRolls } from "../../engine/events.ts";
import type { Position } from "../../engine/games.ts";
import { positionView } from "../../engine/view.ts";
import { logOf } from "../../table/match/cards.ts";
import { isOpen, minutesPlayed } from "../../table/match/match.ts";
import { namesOf, titleOf, verdictOf } from "../../table/match/summary.ts";
import { withVoidOnHand } from "../../table/match/void.ts";
import { refereeOf } from "../../table/referee.ts";
import { orRefusal, Refusal } from "../../table/refusal.ts";
import type { Match } from "../../table/schemas/match.ts";
import { listText, minutesText, t } from "../../table/text.ts";
import { tournamentAt } from "../../table/tournament/store.ts";
import { tableText } from "../../table/tournament/texts.ts";
import { pictureOf } from "../pictures/picture.ts";
import { swingGraph } from "../pictures/swing.ts";
import { matchToShow } from "./dice-so-nice.ts";
import { draftOf } from "./drafts.ts";
import { chaptersOf } from "./log-view.ts";
import { pressingButtons, seatMenus, tableButtons } from "./menu-view.ts";
import { linesOf } from "./narration.ts";
import { promptViews } from "./prompts-view.ts";
import { seatViews } from "./seats-view.ts";
import { trainingView } from "./training-view.ts";
import { awaitedSeats, ownedSeats, seenSeats, seesOdds } from "./viewer.ts";

export function livePosition(match: Match): Position | null {
  return match.position && match.stage === "playing" ? withVoidOnHand(match, match.position) : match.position;
}

/** All that the game's template shows to this user. It holds no secret that they may not see. */
export function gameView(card: ChatMessage, current: Match, inWindow: boolean): object {
  const { match, rolling } = matchToShow(card, current);
  const { id, stage, settled, tournament, downtime } = match;
  const { open, sending } = draftOf(id);
  // A log full of old games must stay quick, so those are drawn short until they are opened.
  if (isOpen(match) || !settled) open.add("full");
  const head = {
    id,
    game: match.game,
    stage,
    revision: match.revision,
    title: titleOf(match),
    names: namesOf(match),
  };
  if (!inWindow && !open.has("full")) return { ...head, short: true, verdict: verdictOf(match) };

  const seen = seenSeats(match);
  const whole = livePosition(match);
  const position = whole && positionView(whole, seen);
  const prompts = rolling ? [] : promptViews(match, whole);
  const menu = { seats: seatMenus(match), buttons: tableButtons(match) };
  const isOver = stage === "finished";
  const owned = ownedSeats(match);
  const [trains, foldsTraining] = [isOver && settled, owned.length > 2];
  return {
    ...head,
    busy: sending !== null,
    inWindow,
    prompts,
    tournament:
      tournament &&
      t("card.tournament", { ...tournament, round: tournament.round + 1, table: tournament.table + 1 }),
    progress: progressOf(match),
    private: card.whisper.length > 0,
    seats: seatViews(match, position),
    picture: position && stage !== "cancelled" && pictureOf(match, position),
    downtime: downtime &&
      isOpen(match) && {
        ...downtime,
        label: t("downtime.progress", { played: downtime.played, games: downtime.games }),
      },
    lines: linesOf(match, eventsShown(match), seen),
    verdict: !isOpen(match) && verdictOf(match),
    embarrassing: position?.result?.ending === "embarrassment",
    swing: isOver && match.swing && seesOdds(match.game, true) && swingGraph(match, match.swing),
    // A GM owns every seat, and six lines of training would fill the sidebar.
    training:
      trains && (!foldsTraining || open.has("training"))
        ? owned.flatMap((seat) => trainingView(match, seat) ?? [])
        : [],
    trainingFold: trains && foldsTraining && { open: open.has("training") },
    status: rolling ? t("status.rolling") : statusOf(card, match, prompts.length > 0),
    pressing: rolling ? [] : [...pressingButtons(match, prompts.length > 0), ...(isOver ? menu.buttons : [])],
    menu: isOpen(match) && menu.seats.length + menu.buttons.length > 0 && { ...menu, open: open.has("menu") },
    log: match.entries > 0 && (open.has("log") ? openLog(card, match) : { open: false }),
  };
}

/** A finished card makes room for its ending, and keeps only the rolls that decided it. */
function eventsShown({ stage, recent, game: played }: Match): GameEvent[] {
  if (stage !== "finished") return stage === "playing" ? recent : [];
  return lastRolls(recent, played === "spirit-frog" ? 1 : 2);
}

function progressOf(match: Match): string {
  const { position } = match;
  if (position?.kind === "go") return t(`phase.${position.phase}`);
  const time = minutesText(minutesPlayed(match));
  if (match.downtime) return match.downtime.played > 0 ? time : "";
  return position?.round ? t("card.progress", { round: position.round, time }) : "";
}

function statusOf(card: ChatMessage, match: Match, isPrompted: boolean): string {
  if (match.settled) return rulingOn(match);
  if (!refereeOf(card)) return t("status.noGM");
  if (!isOpen(match)) return t("status.recording");
  if (match.stage === "challenge" && match.downtime?.approved === false) return t("status.approval");
  const names = awaitedSeats(match).map((seat) => at(match.seats, seat).name);
  return isPrompted || names.length === 0 ? "" : t("status.waiting", { names: listText(names) });
}

function rulingOn({ id, tournament: link }: Match): string {
  const tournament = link && tournamentAt(link.id);
  const board = link && tournament?.rounds[link.round]?.[link.table];
  return tournament && board?.ruled && board.game === id
    ? t("status.ruled", { result: tableText(tournament, board) })
    : "";
}

function openLog(card: ChatMessage, match: Match): object {
  const chapters = orRefusal(() => chaptersOf(match, logOf(card, match)));
  return chapters instanceof Refusal ? { open: true, fault: chapters.message } : { open: true, chapters };
}
