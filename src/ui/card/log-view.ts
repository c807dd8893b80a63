// A game in words: its latest lines, its whole log, and the graph of its odds.

import { addsAnything } from "../../core/bonus.ts";
import type { GameEvent } from "../../core/events.ts";
import { type InterventionEvent, isIntervention } from "../../core/intervention.ts";
import { at } from "../../core/lists.ts";
import { isTurningPoint, type Swing } from "../../core/odds/swing.ts";
import { orRefusal, Refusal } from "../../core/refusal.ts";
import { getGame } from "../../games/index.ts";
import type { VisibleEntry } from "../../referee/queries.ts";
import type { Match } from "../../storage/match.ts";
import { percentText, t, tCount } from "../../text/localize.ts";
import { bonusText } from "../../text/modifiers.ts";
import { refusalText } from "../../text/refusals.ts";
import { presenterOf } from "../games/index.ts";
import type { Narration } from "../games/presenter.ts";
import { observesSeat } from "../kit/viewer.ts";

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

export function lineViews(match: Match, events: GameEvent[]): LineView[] {
  const presenter = presenterOf(match.game);
  return events.map((event) => ({
    type: event.type,
    seat: event.seat,
    byHand: event.byHand,
    ...(isIntervention(event) ? { text: interventionText(match, event) } : presenter.narrate(match, event)),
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
export function chapterViews(match: Match, log: VisibleEntry[]): ChapterView[] {
  const takenBack = new Set(log.map(({ undoes }) => undoes));
  const chapters: ChapterView[] = [];
  log.forEach(({ events, undoes }, index) => {
    // What this user was never shown isn't seen to be taken back.
    if (undoes !== null && log[undoes]?.events.length)
      chapters.push({ heading: t("log.takeBack"), undone: false, lines: [] });
    const undone = takenBack.has(index);
    for (const event of events) {
      const last = chapters.at(-1);
      const current = last && last.lines.length > 0 ? last : undefined;
      const opened = isIntervention(event) ? null : presenterOf(match.game).heading(event);
      const heading = opened ?? current?.heading ?? "";
      const lines = lineViews(match, [event]);
      if (current?.heading === heading && current.undone === undone) current.lines.push(...lines);
      else chapters.push({ heading, undone, lines });
    }
  });
  return chapters;
}

/** What the GM did. */
function interventionText(match: Match, event: InterventionEvent): string {
  const { reason, isReasonSecret, waits } = event;
  const why = t(isReasonSecret ? "intervention.secretReason" : "intervention.reason", { reason });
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

const LEFT = 42;
const WIDTH = 232;
const TOP = 8;
const HEIGHT = 60;

export interface SwingView {
  curves: { seat: number; name: string; points: string }[];
  turn: { x: number; y: number } | null;
  /** The labels of the axes: the chance at the top and the foot, and the first and last move. */
  axes: Record<"top" | "foot" | "first" | "last", string>;
  caption: string;
}

/** A line for each seat's chances, from the first move to the last, with the turning point marked. */
export function swingView(
  { game: gameId, seats, position, chances }: Match,
  { moments, turningPoint }: Swing,
): SwingView | null {
  const before = moments[turningPoint - 1];
  const after = moments[turningPoint];
  if (!before || !after) return null;
  // The index is added so that the moments of one round don't overlap.
  const steps = moments.map(({ round }, index) => round + index);
  const span = at(steps, steps.length - 1) - at(steps, 0);
  const spot = (index: number, seat: number): { x: number; y: number } => ({
    x: Math.round(LEFT + (WIDTH * (at(steps, index) - at(steps, 0))) / span),
    y: Math.round(TOP + HEIGHT * (1 - (at(moments, index).win[seat] ?? 0))),
  });
  const shifts = seats.map((_, seat) => Math.abs((after.win[seat] ?? 0) - (before.win[seat] ?? 0)));
  const featured = position?.result?.winner ?? shifts.indexOf(Math.max(...shifts));
  const [from, to] = [before, after].map(({ win }) => percentText(win[featured] ?? 0)) as [string, string];
  const hasTurned = isTurningPoint(before.win[featured] ?? 0, after.win[featured] ?? 0);
  const data = { name: at(seats, featured).name, round: after.round, from, to };
  return {
    curves: seats.map(({ name }, seat) => ({
      seat,
      name,
      points: moments.map((_, index) => Object.values(spot(index, seat)).join()).join(" "),
    })),
    turn: hasTurned ? spot(turningPoint, featured) : null,
    axes: { top: percentText(1), foot: percentText(0), first: t("odds.start"), last: t("odds.end") },
    caption: [
      hasTurned && presenterOf(gameId).turningPointText(data),
      chances?.exact === false && t("odds.estimate"),
    ]
      .filter(Boolean)
      .join(" "),
  };
}
