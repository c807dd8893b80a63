// Dates in the story.

import { t } from "../text/localize.ts";

/** A date in the world's own calendar. Null if it has only Foundry's, which begins in the year 0. */
export function storyDateText(seconds: number | null | undefined): string | null {
  if (typeof seconds !== "number") return null;
  const { calendar } = game.time;
  if (calendar.name === foundry.data.SIMPLIFIED_GREGORIAN_CALENDAR_CONFIG.name) return null;
  const { year, month, dayOfMonth } = calendar.timeToComponents(seconds);
  const { name: monthName, days } = calendar.months?.values[month] ?? {};
  if (!monthName) return null;
  // A festival is a month of one day.
  return t(days === 1 ? "record.festivalDate" : "record.storyDate", {
    day: dayOfMonth + 1,
    month: game.i18n.localize(monthName),
    year: year + (calendar.years?.yearZero ?? 0),
  });
}
