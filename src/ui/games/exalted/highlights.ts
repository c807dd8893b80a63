import { thresholdOf } from "../../../core/dice/exalted.ts";
import type { GameEvent } from "../../../core/events.ts";
import { isExaltedRoll } from "../../../games/exalted/roll.ts";
import type { Match } from "../../../storage/match.ts";
import { t } from "../../../text/localize.ts";
import type { GameHighlight } from "../../../text/write-up/highlights.ts";
import { namesIn, unquoted } from "../narration.ts";

/** The players' own words for their stunts. Those of rolls that were made are kept first. */
export function stuntLines(match: Match, events: GameEvent[]): GameHighlight[] {
  return events.flatMap((event, index): GameHighlight[] => {
    if (!isExaltedRoll(event) || !event.line) return [];
    const text = t("writeUp.quote", {
      ...namesIn(match, event),
      round: event.round,
      line: unquoted(event.line),
    });
    return [
      { at: index - 0.5, text, rank: thresholdOf(event, event.difficulty) === null ? 1 : 2, isQuote: true },
    ];
  });
}
