import { settings } from "./settings.js";
import { strict } from "./strict.js";

const DAYS = {
  values: [..."MTWTFSS"].map((name) => ({ name })),
  hoursPerDay: 24,
  minutesPerHour: 60,
  secondsPerMinute: 60,
};

export const GREGORIAN = { name: "Simplified Gregorian" };

/** A calendar without leap years. Months and their days count from 0. */
function calendarOf(config) {
  const days = { ...DAYS, ...config.days };
  const DAY = days.hoursPerDay * days.minutesPerHour * days.secondsPerMinute;
  const timeToComponents = (seconds) => {
    const lengths = config.months.values.map((month) => month.days);
    const daysInYear = lengths.reduce((sum, length) => sum + length);
    const year = Math.floor(seconds / DAY / daysInYear);
    let [month, dayOfMonth] = [0, Math.floor(seconds / DAY) - year * daysInYear];
    while (dayOfMonth >= lengths[month]) dayOfMonth -= lengths[month++];
    return { year, month, dayOfMonth };
  };
  return strict("game.time.calendar", { ...config, days, timeToComponents });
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
