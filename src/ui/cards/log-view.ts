import { type GameEvent, isExaltedRoll } from "../../engine/events.ts";
import type { LogEntry, Match } from "../../table/schemas/match.ts";
import { t } from "../../table/text.ts";
import { type Line, linesOf } from "./narration.ts";
import { seenSeats } from "./viewer.ts";

export interface Chapter {
  heading: string;
  /** Struck out by a take-back. */
  undone: boolean;
  lines: Line[];
}

/** The heading that an event opens, if it belongs to a round or a step of Go. */
function headingOf(event: GameEvent): string | null {
  if (isExaltedRoll(event)) return t("card.round", { round: event.round });
  if (event.type === "opening" || event.type === "endgame") return t(`phase.${event.type}`);
  return event.type === "focus" || event.type === "pass" ? t("phase.middle-game") : null;
}

/** A whole game, round by round, with what was taken back. */
export function chaptersOf(match: Match, log: Pick<LogEntry, "events" | "undoes">[]): Chapter[] {
  const seen = seenSeats(match);
  const takenBack = new Set(log.map(({ undoes }) => undoes));
  const chapters: Chapter[] = [];
  log.forEach(({ events, undoes }, index) => {
    if (undoes !== null) chapters.push({ heading: t("log.takeBack"), undone: false, lines: [] });
    const undone = takenBack.has(index);
    for (const event of events) {
      const last = chapters.at(-1);
      const goesOn = last && last.lines.length > 0 ? last : undefined;
      const heading = headingOf(event) ?? goesOn?.heading ?? "";
      const lines = linesOf(match, [event], seen);
      if (goesOn?.heading === heading && goesOn.undone === undone) goesOn.lines.push(...lines);
      else chapters.push({ heading, undone, lines });
    }
  });
  return chapters;
}
