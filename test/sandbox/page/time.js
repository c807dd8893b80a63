import { settings } from "./settings.js";
import { strict } from "./strict.js";

const DAY = 24 * 60 * 60;

export const GREGORIAN = { name: "Simplified Gregorian" };

/** A calendar without leap years. Months and their days count from 0. */
function calendarOf(config) {
  const timeToComponents = (seconds) => {
    const lengths = config.months.values.map(({ days }) => days);
    const daysInYear = lengths.reduce((sum, days) => sum + days);
    const year = Math.floor(seconds / DAY / daysInYear);
    let [month, dayOfMonth] = [0, Math.floor(seconds / DAY) - year * daysInYear];
    while (dayOfMonth >= lengths[month]) dayOfMonth -= lengths[month++];
    return { year, month, dayOfMonth };
  };
  return strict("game.time.calendar", { ...config, timeToComponents });
}

settings.register("core", "time", { scope: "world", type: Number, default: 0 });

export const time = strict("game.time", {
  get worldTime() {
    return settings.get("core", "time");
  },
  advance: (seconds) => settings.set("core", "time", time.worldTime + seconds),
  calendar: calendarOf(GREGORIAN),
});

/** As a calendar module would. */
export function useCalendar(config) {
  time.calendar = calendarOf(config);
}
