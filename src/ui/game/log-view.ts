import { addsAnything } from "../../core/bonus.ts";
import { eventView, type GameEvent } from "../../core/events.ts";
import { type InterventionEvent, isIntervention } from "../../core/intervention.ts";
import { at } from "../../core/lists.ts";
import { orRefusal, Refusal } from "../../core/refusal.ts";
import { getGame } from "../../games/index.ts";
import type { LogEntry, Match } from "../../storage/match.ts";
import { t, tCount } from "../../text/localize.ts";
import { bonusText } from "../../text/modifiers.ts";
import { refusalText } from "../../text/refusals.ts";
import { presenterOf } from "../games/index.ts";
import type { Narration } from "../games/presenter.ts";
import { observesSeat, seenSeats } from "../kit/viewer.ts";
import type { SwingView } from "./swing-view.ts";

export interface LineView extends Narration {
  type: string;
  seat: number;
  byHand?: boolean | undefined;
}

export interface ChapterView {
  heading: string;
  /** Struck out by a take-back. */
  undone: boolean;
  lines: LineView[];
}

export interface LogView {
  open: boolean;
  chapters?: ChapterView[];
  swing?: SwingView | null;
  fault?: string;
}

/** A line for each event, as it is known to someone who sees these seats' secrets. */
export function lineViews(match: Match, events: GameEvent[], seen: number[]): LineView[] {
  const presenter = presenterOf(match.game);
  return events.map((event) => ({
    type: event.type,
    seat: event.seat,
    byHand: event.byHand,
    ...(isIntervention(event)
      ? { text: interventionText(match, event) }
      : presenter.narrate(match, eventView(event, seen))),
  }));
}

/** The line for the rounds that were rolled through. */
export function passedText({ stage, passed }: Match): string {
  if (stage !== "playing" || !passed) return "";
  const { from, to, points } = passed;
  if (points === null) return t("passed.plain", { from, to });
  return points > 0 ? tCount("passed.points", points, { from, to }) : t("passed.quiet", { from, to });
}

/** The log is read from the card only while its fold is open. */
export function logView(open: boolean, readChapters: () => ChapterView[]): LogView {
  if (!open) return { open };
  const chapters = orRefusal(readChapters);
  return chapters instanceof Refusal ? { open, fault: refusalText(chapters) } : { open, chapters };
}

/** A whole game, round by round, with what was taken back. */
export function chapterViews(match: Match, log: Pick<LogEntry, "events" | "undoes">[]): ChapterView[] {
  const seen = seenSeats(match);
  const takenBack = new Set(log.map(({ undoes }) => undoes));
  const chapters: ChapterView[] = [];
  log.forEach(({ events, undoes }, index) => {
    if (undoes !== null) chapters.push({ heading: t("log.takeBack"), undone: false, lines: [] });
    const undone = takenBack.has(index);
    for (const event of events) {
      const last = chapters.at(-1);
      const current = last && last.lines.length > 0 ? last : undefined;
      const opened = isIntervention(event) ? null : presenterOf(match.game).heading(event);
      const heading = opened ?? current?.heading ?? "";
      const lines = lineViews(match, [event], seen);
      if (current?.heading === heading && current.undone === undone) current.lines.push(...lines);
      else chapters.push({ heading, undone, lines });
    }
  });
  return chapters;
}

/** What the GM did, with the reason if this user may know it. */
function interventionText(match: Match, event: InterventionEvent): string {
  const { reason, isReasonSecret, waits } = event;
  const why = isReasonSecret
    ? game.user.isGM && t("intervention.secretReason", { reason })
    : t("intervention.reason", { reason });
  return [actText(match, event), waits && t("intervention.waits"), reason && why].filter(Boolean).join(" ");
}

function actText({ game: gameId, seats }: Match, { act, seat }: InterventionEvent): string {
  const { name } = at(seats, seat);
  if (act.type === "call") return t("intervention.say.call");
  if (act.type === "bonus") {
    if (!observesSeat(at(seats, seat))) return t("intervention.say.hiddenBonus", { name });
    const bonus = bonusText(act.bonus, getGame(gameId).bonusParts.includes("kept"));
    return addsAnything(act.bonus)
      ? t("intervention.say.bonus", { name, bonus })
      : t("intervention.say.noBonus", { name });
  }
  // Between two players, a Point against one is the other's.
  if (seats.length === 2)
    return t(act.change > 0 ? "intervention.say.give" : "intervention.say.take", {
      name: at(seats, 1 - seat).name,
    });
  return t(act.change > 0 ? "intervention.say.addAgainst" : "intervention.say.removeAgainst", { name });
}

const LINES_ON_CARD = 4;

/** What a card has room for: its last rolls without their pools, and a sentence for the latest alone. */
export function shortenLines(lines: LineView[], narratesLast: boolean): LineView[] {
  const last = narratesLast ? lines.findLast(({ roll }) => roll) : undefined;
  return lines
    .filter(({ isShownBySeats }) => !isShownBySeats)
    .slice(-LINES_ON_CARD)
    .map((line) => ({
      ...line,
      byHand: false,
      text: line === last ? line.text : (line.brief ?? line.text),
      roll: line.roll && { ...line.roll, pool: "" },
    }));
}
